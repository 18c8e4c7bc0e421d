use crate::{
    Bitboard, Position,
    kernel::{self, Kernel, Routine},
};

/// Counts the leaves of the game tree `depth` plies below `position`, to check a move generator.
///
/// A pass is a ply, and a game that ends early is one leaf.
///
/// ```
/// use reversi_core::{Position, perft};
///
/// assert_eq!(perft(Position::START, 6), 8200);
/// ```
pub fn perft(position: Position, depth: u32) -> u64 {
    let Position { own, other, empty, .. } = position;
    kernel::run(Perft { own, other, empty, depth })
}

struct Perft {
    own: u64,
    other: u64,
    empty: u64,
    depth: u32,
}

impl Routine for Perft {
    type Output = u64;

    fn run<K: Kernel>(self, kernel: K) -> u64 {
        let Self { own, other, empty, depth } = self;
        kernel.enter(
            #[inline(always)]
            move || match depth {
                0 => 1,
                1 => leaves(kernel.moves(own, other, empty)),
                _ => count(kernel, own, other, empty, depth),
            },
        )
    }
}

#[inline(always)]
fn count<K: Kernel>(kernel: K, own: u64, other: u64, empty: u64, depth: u32) -> u64 {
    let moves = kernel.moves(own, other, empty);
    if moves == 0 {
        let over = kernel.moves(other, own, empty) == 0;
        return if over {
            1
        } else {
            Perft { own: other, other: own, empty, depth: depth - 1 }.run(kernel)
        };
    }
    let mut total = 0;
    for square in Bitboard::from_bits(moves) {
        let flipped = kernel.flips(own, other, square);
        let placed = 1 << square.index();
        let (own, other, empty) = (other ^ flipped, own ^ flipped ^ placed, empty ^ placed);
        total += match depth {
            2 => leaves(kernel.moves(own, other, empty)),
            _ => Perft { own, other, empty, depth: depth - 1 }.run(kernel),
        };
    }
    total
}

/// With no moves there is still one leaf: the pass, or the finished game.
#[inline(always)]
fn leaves(moves: u64) -> u64 {
    u64::from(moves.count_ones().max(1))
}
