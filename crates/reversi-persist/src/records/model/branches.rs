//! Storage for the moves that are not on the main line, and a way to walk the whole tree.

use std::collections::BTreeMap;

use reversi_core::{Color, Game, Placement, Square};

use super::{Note, Record};

/// A move that is not on the main line.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub square: Square,
    pub color: Color,
    pub note: Note,
}

impl From<Placement> for Branch {
    fn from(placed: Placement) -> Self {
        Self { square: placed.square(), color: placed.color(), note: Note::new() }
    }
}

/// The moves that are not on the main line, listed in order under the path that leads to them.
///
/// A flat map takes no memory while it is empty, and no recursion to clone, compare or drop. No
/// list in it is empty, so equal trees are equal maps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branches {
    by_path: BTreeMap<Vec<Square>, Vec<Branch>>,
    count: usize,
}

impl Branches {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn after(&self, path: &[Square]) -> &[Branch] {
        self.by_path.get(path).map_or(&[], Vec::as_slice)
    }

    /// The branch that is the last move of `path`.
    pub fn get(&self, path: &[Square]) -> Option<&Branch> {
        let (last, before) = path.split_last()?;
        self.after(before).iter().find(|branch| branch.square == *last)
    }

    pub fn get_mut(&mut self, path: &[Square]) -> Option<&mut Branch> {
        let (last, before) = path.split_last()?;
        self.by_path.get_mut(before)?.iter_mut().find(|branch| branch.square == *last)
    }

    /// Every move, with the path before it.
    pub fn iter(&self) -> impl Iterator<Item = (&[Square], &Branch)> {
        self.by_path.iter().flat_map(|(path, all)| all.iter().map(|branch| (&path[..], branch)))
    }

    pub fn push_back(&mut self, before: &[Square], branch: Branch) {
        self.make_room(before).push(branch);
    }

    pub fn push_front(&mut self, before: &[Square], branch: Branch) {
        self.make_room(before).insert(0, branch);
    }

    fn make_room(&mut self, before: &[Square]) -> &mut Vec<Branch> {
        self.count += 1;
        // Most moves have no sibling.
        self.by_path.entry(before.into()).or_insert_with(|| Vec::with_capacity(1))
    }

    /// Takes out the last move of `path`, and leaves the moves that follow it.
    pub fn take(&mut self, path: &[Square]) -> Option<Branch> {
        let (last, before) = path.split_last()?;
        let siblings = self.by_path.get_mut(before)?;
        let taken = siblings.remove(siblings.iter().position(|branch| branch.square == *last)?);
        if siblings.is_empty() {
            self.by_path.remove(before);
        }
        self.count -= 1;
        Some(taken)
    }

    /// Removes all the moves that follow `path`, however far.
    pub fn clear_after(&mut self, path: &[Square]) {
        while let Some((next, _)) = self.by_path.range(path.to_vec()..).next()
            && next.starts_with(path)
        {
            self.count -= self.by_path.remove(&next.clone()).map_or(0, |removed| removed.len());
        }
    }
}

/// The squares played in `game`.
pub fn path_of(game: &Game) -> Vec<Square> {
    game.placements().map(Placement::square).collect()
}

/// A move of the tree, on the main line or beside it. No path is longer than a game, so a walk
/// may recurse.
pub struct Node<'a> {
    record: &'a Record,
    pub path: Vec<Square>,
    pub square: Square,
    pub color: Color,
    pub note: Option<&'a Note>,
    pub is_main: bool,
    /// How many moves come before it, counting passes.
    pub ply: usize,
}

impl<'a> Node<'a> {
    /// How many discs were placed before it.
    pub fn index(&self) -> usize {
        self.path.len() - 1
    }

    pub fn children(&self) -> Vec<Node<'a>> {
        let mut children = self.record.nodes_after(&self.path, self.is_main);
        children
            .iter_mut()
            .for_each(|it| it.ply = self.ply + 1 + usize::from(it.color == self.color));
        children
    }
}

impl Record {
    pub(crate) fn first_nodes(&self) -> Vec<Node<'_>> {
        self.nodes_after(&[], true)
    }

    fn nodes_after(&self, path: &[Square], is_main: bool) -> Vec<Node<'_>> {
        let node = |square, color, note, is_main| Node {
            record: self,
            path: [path, &[square]].concat(),
            square,
            color,
            note,
            is_main,
            ply: 0,
        };
        let main = self.game.placements().nth(path.len()).filter(|_| is_main);
        let main = main.map(|it| node(it.square(), it.color(), self.note(path.len()), true));
        let others = self.branches.after(path).iter();
        let others = others.map(|it| node(it.square, it.color, it.note.unless_empty(), false));
        main.into_iter().chain(others).collect()
    }
}
