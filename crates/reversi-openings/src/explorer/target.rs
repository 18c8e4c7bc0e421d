//! Checks whether, and how, a game reaches the position that is being explored.

use alloc::collections::BTreeMap;

use reversi_core::{Move, Position, Square, Symmetry};

use super::stored_game::StoredGame;

/// How a game reaches a position.
#[derive(Clone, Copy)]
pub struct Visit {
    /// The number of discs placed before it.
    pub placements: u8,
    /// The symmetry that maps the game to the orientation of the explored position.
    pub symmetry: Symmetry,
    /// The game's next move, in that orientation, or `None` if the game stops there.
    pub next: Option<Move>,
}

pub struct Target<'a> {
    position: Position,
    must_pass: bool,
    /// The result for each sequence of moves so far. Many games share one, and it is replayed only
    /// once.
    routes: BTreeMap<(Position, &'a [Square]), Option<Symmetry>>,
}

impl<'a> Target<'a> {
    pub fn new(position: Position) -> Self {
        Self { position, must_pass: position.must_pass(), routes: BTreeMap::new() }
    }

    pub fn visit_by(&mut self, game: &'a StoredGame) -> Option<Visit> {
        let placements = game.start.empties().len().checked_sub(self.position.empties().len())?;
        let (route, rest) = game.squares().split_at_checked(placements)?;
        let follow = || symmetry_between(replay(game.start, route)?, self.position);
        let symmetry = (*self.routes.entry((game.start, route)).or_insert_with(follow))?;
        let next = match self.must_pass {
            true => Some(Move::Pass),
            false => {
                rest.first().map(|&square| game.start.transform_square(square, symmetry).into())
            }
        };
        Some(Visit { placements: placements as u8, symmetry, next })
    }
}

/// The position after the last square, before any pass that it forces.
fn replay(start: Position, squares: &[Square]) -> Option<Position> {
    squares.iter().try_fold(start, |position, &square| {
        position.play(square).or_else(|_| position.play(Move::Pass)?.play(square)).ok()
    })
}

/// The first symmetry that maps `reached` to `sought`. If the side to move in `reached` has no
/// legal move, the position after its pass matches too.
fn symmetry_between(reached: Position, sought: Position) -> Option<Symmetry> {
    let is_stuck = reached.legal_moves().is_empty();
    let passed = is_stuck.then(|| reached.with_turn(!reached.turn()));
    let reached = passed.filter(|passed| passed.turn() == sought.turn()).unwrap_or(reached);
    Symmetry::ALL.into_iter().find(|&symmetry| reached.transform(symmetry) == sought)
}
