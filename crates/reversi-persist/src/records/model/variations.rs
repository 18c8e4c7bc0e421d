//! Reading and editing a record's tree of variations.

use reversi_core::{Game, IllegalMove, Placement, Square};

use super::{
    Mark, Note, Record, Tag,
    branches::{Branch, Branches, path_of},
};
use crate::Loss;

/// Why a change to a record's tree of variations was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The path is not in the tree.
    #[error("the record has no such line")]
    NoSuchLine,
    /// The move breaks the rules.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The path is empty, and only a move can have a mark or a note.
    #[error("no move has been played yet")]
    NoMove,
    /// The path is on the main line, which cannot be deleted.
    #[error("the main line cannot be deleted")]
    MainLine,
    /// The tree has [`Record::MAX_MOVES`] moves already.
    #[error("the record has reached the limit of {} moves", Record::MAX_MOVES)]
    Full,
}

/// # Variations
///
/// A record's moves form a tree, of which [`game`](Self::game) is the main line. A place in the
/// tree is named by its path: the squares played from the start, without passes. The empty path
/// is the start. Only [`promote`](Self::promote) changes the main line.
///
/// ```
/// use reversi_core::Square::*;
/// use reversi_persist::{Format, Mark, Record};
///
/// let mut record: Record = "f5d6c3".parse()?;
/// record.add_move(&[F5], F6)?;
/// record.add_move(&[F5, F6], E6)?;
/// record.set_mark(&[F5, F6], Some(Mark::Interesting))?;
///
/// assert_eq!(record.continuations(&[F5]), [D6, F6]);
/// assert_eq!(record.line(&[F5, F6]).unwrap().to_string(), "f5f6e6");
/// assert_eq!(record.branch_point(&[F5, F6, E6]), Some(1));
/// assert!(record.to_text(Format::Pgn)?.contains("1. f5 d6 (1... f6!? 2. e6) 2. c3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Record {
    /// The most moves that a record holds, on the main line and in its variations together.
    pub const MAX_MOVES: usize = 50_000;

    /// The squares played on the main line, which are also the path of its last move.
    pub fn main_line(&self) -> Vec<Square> {
        path_of(&self.game)
    }

    /// Whether the record has any move that is not on the main line.
    pub fn has_variations(&self) -> bool {
        self.branches.count() > 0
    }

    /// Whether `path` is in the tree.
    pub fn contains(&self, path: &[Square]) -> bool {
        self.branch_point(path).is_none() || self.branches.get(path).is_some()
    }

    /// How many moves `path` shares with the main line before it leaves it, or `None` if the whole
    /// path is on the main line.
    #[doc(hidden)]
    pub fn branch_point(&self, path: &[Square]) -> Option<usize> {
        let pairs = self.game.placements().zip(path);
        let shared = pairs.take_while(|(placed, square)| placed.square() == **square).count();
        (shared < path.len()).then_some(shared)
    }

    /// The moves that the tree has after `path`. The move that continues the same line comes first,
    /// and then the others in the order in which they were added. After the main line's last move,
    /// every continuation is a variation.
    pub fn continuations(&self, path: &[Square]) -> Vec<Square> {
        let main = self.game.placements().nth(path.len());
        let main = main.filter(|_| self.branch_point(path).is_none()).map(Placement::square);
        main.into_iter().chain(self.branches.after(path).iter().map(|it| it.square)).collect()
    }

    /// The whole line through `path`, played to its end, or `None` if the path is not in the tree.
    ///
    /// A variation is followed through the first continuation of each move. For a path on the main
    /// line this is [`game`](Self::game), without any moves that were added after its end.
    pub fn line(&self, path: &[Square]) -> Option<Game> {
        if self.branch_point(path).is_none() {
            return Some(self.game.clone());
        }
        self.branches.get(path)?;
        let mut whole = path.to_vec();
        while let Some(next) = self.branches.after(&whole).first() {
            whole.push(next.square);
        }
        self.replay(&whole)
    }

    /// Adds a move after `path`, unless the tree has it already, and returns the move's own path.
    ///
    /// The main line stays as it is: even a move after its end becomes a variation.
    ///
    /// # Errors
    ///
    /// If the path is not in the tree, the move is illegal, or the tree is full.
    pub fn add_move(&mut self, path: &[Square], square: Square) -> Result<Vec<Square>, TreeError> {
        let game = self.replay(path).filter(|_| self.contains(path));
        let placed = game.ok_or(TreeError::NoSuchLine)?.play(square)?;
        let added = [path, &[square]].concat();
        self.insert(&added, placed)?;
        Ok(added)
    }

    /// Makes the [`line`](Self::line) through `path` the main line. The old main line becomes the
    /// first variation at the point where the two differ, and includes any moves that were added
    /// after its end. Every move keeps its note. A path on the main line changes nothing.
    ///
    /// What the file stated about the old line's end does not hold for the new one, so the
    /// [result](Self::result), the [ending](Self::ending) and all stated scores are removed. So
    /// are GGF's notes on the old line's passes, for which a variation has no place.
    ///
    /// ```
    /// # use reversi_core::Square::*;
    /// # use reversi_persist::Record;
    /// let mut record: Record = "[Event \"Lesson\"] 1. f5 d6 (1... f6 2. e6) 20-44".parse()?;
    /// record.promote(&[F5, F6])?;
    /// assert_eq!(record.game().to_string(), "f5f6e6");
    /// assert_eq!((record.continuations(&[F5]), record.result()), (vec![F6, D6], None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the path is not in the tree.
    pub fn promote(&mut self, path: &[Square]) -> Result<(), TreeError> {
        let Some(fork) = self.branch_point(path) else { return Ok(()) };
        let promoted = self.line(path).ok_or(TreeError::NoSuchLine)?;
        let demoted = std::mem::replace(&mut self.game, promoted);
        let (old_path, new_path) = (path_of(&demoted), self.main_line());
        for (index, placed) in demoted.placements().enumerate().skip(fork) {
            let note = self.notes.remove(&index).unwrap_or_default();
            self.branches.push_front(&old_path[..index], Branch { note, ..placed.into() });
        }
        for index in fork..new_path.len() {
            let branch = self.branches.take(&new_path[..=index]);
            self.set_note(index, branch.map(|branch| branch.note).unwrap_or_default());
        }
        if !self.pass_notes.split_off(&(fork + 1)).is_empty() {
            self.unread.add(Loss::NotesOnPasses);
        }
        (self.result, self.ending, self.theoretical, self.stated_score) = (None, None, None, None);
        (self.move_scores, self.pass_pending) = (Vec::new(), false);
        Ok(())
    }

    /// Removes the last move of `path`, and all that follows it.
    ///
    /// # Errors
    ///
    /// If the path is on the main line, or not in the tree.
    pub fn delete_branch(&mut self, path: &[Square]) -> Result<(), TreeError> {
        self.branch_point(path).ok_or(TreeError::MainLine)?;
        self.branches.take(path).ok_or(TreeError::NoSuchLine)?;
        self.branches.clear_after(path);
        Ok(())
    }

    /// The note on the last move of `path`. On the main line it is the one that
    /// [`note`](Self::note) gives.
    pub fn note_at(&self, path: &[Square]) -> Option<&Note> {
        match self.branch_point(path) {
            None => self.note(path.len().checked_sub(1)?),
            Some(_) => self.branches.get(path)?.note.unless_empty(),
        }
    }

    /// The comment on the last move of `path`. For the empty path it is the game's
    /// [`Tag::Comment`].
    pub fn comment(&self, path: &[Square]) -> Option<&str> {
        if path.is_empty() { self.tag(Tag::Comment) } else { self.note_at(path)?.comment() }
    }

    /// Sets the [`comment`](Self::comment) at `path`, or removes it if `text` is blank.
    ///
    /// # Errors
    ///
    /// If the path is not in the tree.
    pub fn set_comment(&mut self, path: &[Square], text: &str) -> Result<(), TreeError> {
        if path.is_empty() {
            self.set_tag(Tag::Comment, text);
            return Ok(());
        }
        self.edit_note_at(path, |note| note.with_comment(text))
    }

    /// The mark on the last move of `path`.
    pub fn mark(&self, path: &[Square]) -> Option<Mark> {
        self.note_at(path)?.mark()
    }

    /// Sets or removes the mark on the last move of `path`.
    ///
    /// # Errors
    ///
    /// If the path is empty, or not in the tree.
    pub fn set_mark(&mut self, path: &[Square], mark: Option<Mark>) -> Result<(), TreeError> {
        self.edit_note_at(path, |note| note.with_mark(mark))
    }

    fn edit_note_at(
        &mut self,
        path: &[Square],
        edit: impl FnOnce(Note) -> Note,
    ) -> Result<(), TreeError> {
        if self.branch_point(path).is_none() {
            self.edit_note(path.len().checked_sub(1).ok_or(TreeError::NoMove)?, edit);
        } else {
            let branch = self.branches.get_mut(path).ok_or(TreeError::NoSuchLine)?;
            branch.note = edit(std::mem::take(&mut branch.note));
        }
        Ok(())
    }

    /// The game that `path` makes from this record's start, if it is legal.
    pub(crate) fn replay(&self, path: &[Square]) -> Option<Game> {
        let mut game = Game::from_position(self.game.start());
        game.play_moves(path.iter().copied()).ok().and(Some(game))
    }

    /// Adds the main line of `line` and its notes, after its first `fork` moves, which the tree
    /// must have. A move that is there already gets the note added to its own.
    pub(crate) fn graft(&mut self, mut line: Record, fork: usize) -> Result<(), TreeError> {
        let path = line.main_line();
        for (index, placed) in line.game.placements().enumerate().skip(fork) {
            self.insert(&path[..=index], placed)?;
            if let Some(later) = line.notes.remove(&index) {
                self.edit_note_at(&path[..=index], |note| note.merged_with(later))?;
            }
        }
        Ok(())
    }

    /// Adds `placed`, the last move of `path`, unless the tree has it.
    fn insert(&mut self, path: &[Square], placed: Placement) -> Result<(), TreeError> {
        if self.contains(path) {
            return Ok(());
        } else if self.game.placements().len() + self.branches.count() >= Self::MAX_MOVES {
            return Err(TreeError::Full);
        }
        self.branches.push_back(&path[..path.len() - 1], placed.into());
        Ok(())
    }

    /// The variations that are alternatives to one of the main line's first `placements` moves.
    pub(super) fn branches_before(&self, placements: usize) -> Branches {
        let mut branches = self.branches.clone();
        branches.clear_after(&self.main_line()[..placements]);
        branches
    }
}
