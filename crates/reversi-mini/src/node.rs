//! The search of one position: which moves are left, and which of them to try next.

use reversi_core::{Bitboard, Position, Square};

use crate::{network::Network, search::INFINITE};

/// With fewer empty squares, counting the replies to each move costs more than it saves.
const COUNTED_FROM: usize = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub untried: Bitboard,
    /// The move with the greatest appeal is tried first.
    appeals: [i8; 64],
    /// The score of the best move so far.
    pub best: i32,
}

impl Node {
    pub const FINISHED: Self = Self { untried: Bitboard::EMPTY, appeals: [0; 64], best: -INFINITE };

    /// A node whose `moves` are to be searched `depth` moves ahead.
    pub fn new(position: Position, moves: Bitboard, depth: usize) -> Self {
        let mut node = Self { untried: moves, ..Self::FINISHED };
        if depth < position.empties().len() {
            node.appeals = Network::of(position).appeals(position, moves);
        } else {
            let landmarks = [position.corners(), position.edges()];
            for square in moves {
                node.appeals[square.index()] = appeal_in_ending(position, square, landmarks);
            }
        }
        node
    }

    pub fn put_first(&mut self, square: Square) {
        self.appeals = self.appeals.map(|appeal| appeal.min(i8::MAX - 1));
        self.appeals[square.index()] = i8::MAX;
    }

    /// The next move to try, and the position after it.
    pub fn most_promising(&self, position: Position) -> Option<(Square, Position)> {
        let square = self.untried.iter().max_by_key(|square| self.appeals[square.index()])?;
        Some((square, position.play(square).ok()?))
    }

    pub fn record(&mut self, square: Square, score: i32) {
        self.untried -= square.into();
        self.best = self.best.max(score);
    }
}

/// In a search to the end, a move that leaves few replies is both good and quick to search
/// (fastest-first, from Andersson's Zebra). So are the last move in a region and one on an edge,
/// unless fewer discs win.
fn appeal_in_ending(position: Position, square: Square, [corners, edges]: [Bitboard; 2]) -> i8 {
    let empties = position.empties();
    let is_last_in_region = !empties.neighbors().contains(square);
    let replies = match empties.len() {
        ..COUNTED_FROM => Bitboard::EMPTY,
        _ => position.play(square).map_or(Bitboard::EMPTY, Position::legal_moves),
    };
    let gain = 2 * i8::from(is_last_in_region) + i8::from(edges.contains(square))
        - 2 * (replies & corners).len() as i8;
    position.goal().sign() as i8 * gain - 2 * replies.len() as i8
}
