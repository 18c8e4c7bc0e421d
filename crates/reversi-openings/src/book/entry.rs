//! One move of the book, and its ten bytes in the file.

use core::cmp::Reverse;

use reversi_core::{Position, Square, Symmetry};

/// Scores are kept in sixteenths of a disc.
const DISC: f32 = 16.0;
/// The stored share of a move that is played in every game.
const FULL_SHARE: f32 = u16::MAX as f32;

/// A move of the [`Book`](crate::Book).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    square: Square,
    score: i16,
    share: u16,
}

impl BookMove {
    #[doc(hidden)]
    pub fn new(square: Square, score: f32, share: f32) -> Self {
        let score = (score * DISC + 0.5_f32.copysign(score)) as i16;
        Self { square, score, share: (share * FULL_SHARE + 0.5) as u16 }
    }

    /// The move's square, in the orientation of the position that was looked up.
    pub const fn square(self) -> Square {
        self.square
    }

    /// The engine's estimate of the final margin for the side that plays the move, in discs.
    pub fn score(self) -> f32 {
        f32::from(self.score) / DISC
    }

    /// The fraction of tournament games in this position that continue with the move, from 0 to 1.
    pub fn share(self) -> f32 {
        f32::from(self.share) / FULL_SHARE
    }

    pub(super) const fn transform(self, symmetry: Symmetry) -> Self {
        Self { square: self.square.transform(symmetry), ..self }
    }
}

/// Forty bits of the hash of a canonical position.
type Key = [u8; 5];

pub fn key(canonical: Position) -> Key {
    let [key @ .., _, _, _] = canonical.stable_hash().to_le_bytes();
    key
}

pub struct Entry {
    pub key: Key,
    pub book_move: BookMove,
}

impl Entry {
    pub const BYTES: usize = 10;

    pub fn read(bytes: &[u8; Self::BYTES]) -> Self {
        let [key @ .., square, score_low, score_high, share_low, share_high] = *bytes;
        let book_move = BookMove {
            square: Square::ALL[usize::from(square) % Square::ALL.len()],
            score: i16::from_le_bytes([score_low, score_high]),
            share: u16::from_le_bytes([share_low, share_high]),
        };
        Self { key, book_move }
    }

    pub fn bytes(self) -> impl Iterator<Item = u8> {
        let BookMove { square, score, share } = self.book_move;
        let numbers = [score.to_le_bytes(), share.to_le_bytes()].into_iter().flatten();
        self.key.into_iter().chain([square as u8]).chain(numbers)
    }

    /// The key that the file is sorted by: the position first, and then the best and most played
    /// moves.
    pub fn rank(&self) -> impl Ord + use<> {
        let BookMove { square, score, share } = self.book_move;
        (self.key, Reverse(score), Reverse(share), square)
    }
}
