use alloc::vec::Vec;

use reversi_core::Color;

use super::{grade::Grade, reviewed_move::ReviewedMove};
use crate::Score;

/// A move that loses this many discs earns half the marks of the best.
const HALF_MARKS: f32 = 4.0;

/// The engine's opinion of every move of a game. [`Review::new`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub(super) moves: Vec<ReviewedMove>,
}

impl Review {
    /// One for each disc placed, in order.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The evaluation graph: black's score before each move, and after the last.
    /// A game with no moves has none.
    pub fn scores(&self) -> Vec<Score> {
        let for_black = |reviewed: &ReviewedMove, score: Score| match reviewed.color() {
            Color::Black => score,
            Color::White => -score,
        };
        let before = self.moves.iter().map(|reviewed| for_black(reviewed, reviewed.best_score()));
        before.chain(self.moves.last().map(|last| for_black(last, last.score()))).collect()
    }

    /// From 0 to 100: the mean marks of the moves in which `color` had a choice, if it had any.
    /// A best move earns 100, and the marks halve with every 4 discs lost.
    pub fn accuracy(&self, color: Color) -> Option<f32> {
        let choices =
            self.moves.iter().filter(|it| it.color() == color && it.grade() != Grade::Forced);
        let marks = choices.clone().map(|it| libm::exp2f(-it.loss().discs() / HALF_MARKS));
        let count = choices.count();
        (count > 0).then(|| 100.0 * (marks.sum::<f32>() / count as f32))
    }

    /// The index of the move after which the game was heading for its last result, and stayed so.
    /// `None` if no slip changed where it was heading.
    pub fn turning_point(&self) -> Option<usize> {
        let leads = Vec::from_iter(self.scores().iter().map(|score| score.round().signum()));
        let end = *leads.last()?;
        let last_in_doubt = leads.iter().rposition(|&lead| lead != end)?;
        let victim = if leads[last_in_doubt] > end { Color::Black } else { Color::White };
        // Estimates can drift across zero between moves, so the slip may come a little later.
        (last_in_doubt..self.moves.len()).find(|&index| {
            self.moves[index].color() == victim && self.moves[index].grade() > Grade::Best
        })
    }
}
