//! Every kernel against the ray-walking oracle, on any arrangement of discs and holes.
#![no_main]

use reversi_core::{
    Square,
    kernel::{self, Kernel, Portable, Routine},
};
use reversi_oracle::{Board, Cell};

#[derive(Clone, Copy)]
struct Compare<'a> {
    own: u64,
    other: u64,
    holes: u64,
    /// What a move on each square flips, by the oracle.
    flips: &'a [u64; 64],
    last: LastMove,
}

/// A move on the only empty square, and how many discs it flips by the oracle.
#[derive(Clone, Copy)]
struct LastMove {
    own: u64,
    square: Square,
    flips: usize,
}

impl Routine for Compare<'_> {
    type Output = ();

    fn run<K: Kernel>(self, kernel: K) {
        let Self { own, other, holes, flips, .. } = self;
        let (moves, held) = (
            kernel.moves(own, other, !(own | other | holes)),
            (kernel.hold(own), kernel.hold(other)),
        );
        assert_eq!(kernel.held_moves(held.0, held.1, holes), moves);
        assert_eq!(
            kernel.stable_within(held.0, held.1, holes, 64),
            kernel::stable(own, other, holes)
        );
        for (square, &expected) in Square::ALL.into_iter().zip(flips) {
            let has = |bits: u64| bits >> square.index() & 1 == 1;
            assert_eq!(has(moves), expected != 0, "{} {square}", K::NAME);
            if !has(own | other | holes) {
                assert_eq!(kernel.flips(own, other, square), expected, "{} {square}", K::NAME);
                assert_eq!(kernel.held_flips(held.0, held.1, square).into(), expected);
            }
        }

        let LastMove { own, square, flips } = self.last;
        assert_eq!(kernel.last_flip_count(own, square) as usize, flips, "{} {square}", K::NAME);
    }
}

libfuzzer_sys::fuzz_target!(|input: (u64, u64, Option<u64>, u8)| {
    let (own, other, holes, last) = input;
    let board = Board::from_bits(own, other, true).with_holes(holes.unwrap_or(0));
    let [own, other, holes] = [Cell::Black, Cell::White, Cell::Hole].map(|cell| board.bits(cell));
    let flips = &std::array::from_fn(|square| board.flips(square).iter().map(|at| 1 << at).sum());

    let square = Square::ALL[usize::from(last % 64)];
    let filled = !(1 << square.index());
    let count = Board::from_bits(own & filled, filled, true).flips(square.index()).len();
    let last = LastMove { own: own & filled, square, flips: count };

    let compare = Compare { own, other, holes, flips, last };
    compare.run(Portable);
    kernel::run(compare);
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = kernel::Avx2::detect().and_then(kernel::Avx512::detect) {
        compare.run(avx512);
    }

    let flippable = flips.iter().fold(0, |all, some| all | some);
    assert_eq!(kernel::stable(other, own, holes) & flippable, 0);
});
