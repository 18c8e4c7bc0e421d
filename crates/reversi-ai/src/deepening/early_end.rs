//! A game can end with squares still empty, so a search that stops short of the last square may
//! have found an exact score all the same.

use reversi_core::{Color, Move, Position};

use crate::{
    Score,
    rules::{AnyRules, Rules},
    score::DISC,
};

/// Enough for the endings that are forced within a few moves, and never a noticeable wait.
const MOST_NODES: u32 = 2000;

/// Whether `score`, which a search of `position` found at `depth` with this `line`, is proven.
pub(super) fn is_proven(position: Position, depth: u32, line: &[Move], score: Score) -> bool {
    // Neither the evaluation nor ProbCut ever claims a wipe-out.
    if score.0.abs() == AnyRules::of(position).best() {
        return true;
    }
    let horizon = position.empties().len().saturating_sub(depth as usize);
    // A search to the last square has its own proof.
    if horizon == 0 || score.0 % DISC != 0 {
        return false;
    }
    let end = line.iter().copied().try_fold(position, Position::play);
    end.is_ok_and(|end| {
        let mut prover = Prover { horizon, nodes_left: MOST_NODES };
        end.is_over()
            && score == Score::from_discs(end.final_score(position.turn()))
            && Color::ALL.iter().all(|&side| prover.forces(position, side, end.final_score(side)))
    })
}

struct Prover {
    /// A game that is still going with this many empty squares counts against the claim.
    horizon: usize,
    nodes_left: u32,
}

impl Prover {
    /// Whether `side` can be shown to end the game with a margin of at least `discs`.
    fn forces(&mut self, position: Position, side: Color, discs: i32) -> bool {
        if position.is_over() {
            return position.final_score(side) >= discs;
        }
        if position.empties().len() <= self.horizon || self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;
        let moves = position.legal_moves().iter().map(Move::Place).chain([Move::Pass]);
        let mut children = moves.flat_map(|played| position.play(played));
        let holds = |child| self.forces(child, side, discs);
        if position.turn() == side { children.any(holds) } else { children.all(holds) }
    }
}
