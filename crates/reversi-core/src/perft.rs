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
    kernel::run(Perft { own: position.own, other: position.other, depth })
}

struct Perft {
    own: u64,
    other: u64,
    depth: u32,
}

impl Routine for Perft {
    type Output = u64;

    fn run<K: Kernel>(self, kernel: K) -> u64 {
        let Self { own, other, depth } = self;
        kernel.enter(
            #[inline(always)]
            move || match depth {
                0 => 1,
                1 => leaves(kernel.moves(own, other)),
                _ => count(kernel, own, other, depth),
            },
        )
    }
}

#[inline(always)]
fn count<K: Kernel>(kernel: K, own: u64, other: u64, depth: u32) -> u64 {
    let moves = kernel.moves(own, other);
    if moves == 0 {
        let over = kernel.moves(other, own) == 0;
        return if over {
            1
        } else {
            Perft { own: other, other: own, depth: depth - 1 }.run(kernel)
        };
    }
    let mut total = 0;
    for square in Bitboard::from_bits(moves) {
        let flipped = kernel.flips(own, other, square);
        let (own, other) = (other ^ flipped, own ^ flipped ^ 1 << square.index());
        total += match depth {
            2 => leaves(kernel.moves(own, other)),
            _ => Perft { own, other, depth: depth - 1 }.run(kernel),
        };
    }
    total
}

/// With no moves there is still one leaf: the pass, or the finished game.
#[inline(always)]
fn leaves(moves: u64) -> u64 {
    u64::from(moves.count_ones().max(1))
}
