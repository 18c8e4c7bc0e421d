//! Compares a reviewed move with what people of some rating would play in its place.

use reversi_core::{
    Rating, Square,
    coach::{Comment, Remark},
};

use crate::Likelihoods;

/// A move is natural from this share of players, in percent.
const MANY: u8 = 25;
/// A move is rare below this share.
const FEW: u8 = 8;

/// The shares of players, in percent, who would choose the played and the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shares {
    pub rating: Rating,
    pub played: u8,
    pub best: u8,
    /// The best move was played, and every other is known to be an error.
    pub is_only_good_move: bool,
}

impl Shares {
    pub fn percent(likelihoods: &Likelihoods, square: Square) -> u8 {
        libm::roundf(100.0 * likelihoods.of(square)) as u8
    }

    pub fn remarks(self, is_error: bool) -> impl Iterator<Item = Remark> {
        let remarks = [
            (Remark::NaturalSlip, is_error && self.played >= MANY),
            (Remark::CarelessSlip, is_error && self.played < FEW && self.best >= MANY),
            (Remark::HardToFind, (is_error || self.is_only_good_move) && self.best < FEW),
        ];
        remarks.into_iter().filter_map(|(remark, applies)| applies.then_some(remark))
    }

    pub fn comment(self, remark: Remark, best: Square) -> Comment {
        let percent = if remark == Remark::HardToFind { self.best } else { self.played };
        Comment::Remark { remark, percent, rating: self.rating, best }
    }
}
