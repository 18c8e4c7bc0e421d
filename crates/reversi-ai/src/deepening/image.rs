//! A position has eight images: its rotations and reflections. Pruning depends on the order of the
//! moves, which differs between images, so all eight get the same answer only if the search is
//! always given the same one.

use alloc::vec::Vec;

use reversi_core::{Bitboard, Move, Position, Square, Symmetry};

use crate::board::Board;

/// The image of a position that is searched in its place.
#[derive(Clone, Copy)]
pub(crate) struct Image {
    pub position: Position,
    /// Leads back to the position that was asked about.
    back: Symmetry,
}

impl Image {
    /// The image that is most like the `previous` one, so that the table stays useful through a
    /// game. After an empty board that is the canonical image. The holes come first, so that they are
    /// in the same place for the whole game.
    pub fn nearest(position: Position, previous: Board) -> Self {
        let images = Symmetry::ALL
            .map(|turn| Self { position: position.transform(turn), back: turn.inverse() });
        let distance = |image: &Self| {
            let board = Board::from(image.position);
            let changed = (board.discs() ^ previous.discs()).count_ones();
            (image.position.holes(), changed, board.own, board.other)
        };
        images.into_iter().min_by_key(distance).unwrap_or(images[0])
    }

    /// The image's legal moves that are among `squares` of the original.
    pub(super) fn moves_among(self, squares: Bitboard) -> Bitboard {
        let moves = self.position.legal_moves().iter();
        moves.filter(|&square| squares.contains(self.original(square))).collect()
    }

    /// Where a square of the image is in the original.
    pub(super) fn original(self, square: Square) -> Square {
        self.position.transform_square(square, self.back)
    }

    pub(super) fn original_line(self, line: &[Move]) -> Vec<Move> {
        transform_line(self.position, line, self.back)
    }
}

/// A `line` of play from `position`, as it is in one of its images.
pub(super) fn transform_line(position: Position, line: &[Move], symmetry: Symmetry) -> Vec<Move> {
    let image = |square| position.transform_square(square, symmetry).into();
    line.iter().map(|played| played.square().map_or(Move::Pass, image)).collect()
}
