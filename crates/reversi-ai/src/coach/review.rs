use alloc::vec::Vec;
use core::ops::Range;

use reversi_core::{Color, Grade};
use reversi_openings::Book;

use super::reviewed_move::ReviewedMove;
use crate::Score;

/// A move that loses this many discs earns half the marks of the best.
const HALF_MARKS: f32 = 4.0;
/// An estimate of fewer discs than this does not say who is winning.
const CLEAR_LEAD: f32 = 2.0;

/// The engine's assessment of every move of a game. Create one with [`Review::new`], or a step at a
/// time with a [`Reviewer`](super::Reviewer).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub(super) moves: Vec<ReviewedMove>,
}

impl Review {
    /// The reviewed moves, in the order in which they were played. Passes are not included.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The points of the evaluation graph: black's score before each move, and after the last one.
    /// The list is empty for a game with no moves.
    pub fn scores(&self) -> Vec<Score> {
        let for_black = |reviewed: &ReviewedMove, score: Score| match reviewed.color() {
            Color::Black => score,
            Color::White => -score,
        };
        let before = self.moves.iter().map(|reviewed| for_black(reviewed, reviewed.best_score()));
        before.chain(self.moves.last().map(|last| for_black(last, last.score()))).collect()
    }

    /// How accurately `color` played, from 0 to 100, or `None` if it never had a choice of moves.
    ///
    /// This is the mean over the moves that were neither forced nor imposed. A best move counts as
    /// 100, and the value halves for every 4 discs that a move loses.
    pub fn accuracy(&self, color: Color) -> Option<f32> {
        let choices = self.moves.iter().filter(|it| it.color() == color && it.grade().is_choice());
        let marks = choices.clone().map(|it| libm::exp2f(-it.loss().discs() / HALF_MARKS));
        let count = choices.count();
        (count > 0).then(|| 100.0 * (marks.sum::<f32>() / count as f32))
    }

    /// The [errors](Grade::is_error) of `color`, as indices into [`moves`](Self::moves), the
    /// largest loss first.
    pub fn worst_moves(&self, color: Color) -> Vec<usize> {
        let mut errors = Vec::from_iter(self.errors(color, 0..self.moves.len()));
        errors.sort_by_key(|&index| -self.moves[index].loss());
        errors
    }

    /// The index of the error that decided the game: after it, the expected result no longer
    /// changed. An estimate of less than two discs either way counts as even. Returns `None` if no
    /// error is to blame.
    pub fn turning_point(&self) -> Option<usize> {
        let proofs = self.moves.iter().chain(self.moves.last()).map(ReviewedMove::is_exact);
        let leads =
            Vec::from_iter(self.scores().into_iter().zip(proofs).map(|(score, is_exact)| {
                if is_exact || score.discs().abs() >= CLEAR_LEAD {
                    score.round().signum()
                } else {
                    0
                }
            }));
        let end = *leads.last()?;
        let crossing = leads.iter().rposition(|&lead| lead != end)?;
        if self.moves[crossing].grade().is_error() {
            return Some(crossing);
        }
        // A small loss tipped the balance, but an error just before may have done most of the work.
        let victim = if leads[crossing] > end { Color::Black } else { Color::White };
        let near = self.errors(victim, crossing.saturating_sub(4)..crossing);
        near.max_by_key(|&index| self.moves[index].loss())
    }

    /// The index of the first move that is not a [book move](ReviewedMove::is_book). Returns `None`
    /// if the game never left the opening book, did not start in it, or left it with an imposed
    /// move.
    pub fn book_exit(&self) -> Option<usize> {
        let exit = self.moves.iter().position(|it| !it.is_book())?;
        let was_in_book = Book::new().contains(self.moves[0].position());
        (was_in_book && self.moves[exit].grade() != Grade::Imposed).then_some(exit)
    }

    fn errors(&self, color: Color, among: Range<usize>) -> impl Iterator<Item = usize> {
        among.filter(move |&index| {
            self.moves[index].color() == color && self.moves[index].grade().is_error()
        })
    }
}
