//! Every kernel against the ray-walking oracle.

use proptest::prelude::*;
use reversi_core::{
    Square,
    kernel::{self, Kernel, Portable, Routine},
};
use reversi_oracle::{Board, Cell, strategies::*};

fn bits(squares: Vec<usize>) -> u64 {
    squares.into_iter().map(|square| 1 << square).sum()
}

fn compare_every_kernel(board: Board) {
    Compare(board).run(Portable);
    kernel::run(Compare(board));
}

struct Compare(Board);

impl Routine for Compare {
    type Output = ();

    fn run<K: Kernel>(self, kernel: K) {
        let board = self.0;
        let (own, other) = (board.bits(board.sides().0), board.bits(board.sides().1));
        let (empty, holes) = (board.bits(Cell::Empty), board.bits(Cell::Hole));
        assert_eq!(kernel.moves(own, other, empty), bits(board.moves()), "{}", K::NAME);
        let (held_own, held_other) = (kernel.hold(own), kernel.hold(other));
        assert_eq!(kernel.held_moves(held_own, held_other, holes), bits(board.moves()));
        for square in Square::ALL.into_iter().filter(|s| board.cells[s.index()] == Cell::Empty) {
            let expected = bits(board.flips(square.index()));
            assert_eq!(kernel.flips(own, other, square), expected, "{} {square}", K::NAME);
            assert_eq!(kernel.held_flips(held_own, held_other, square).into(), expected);
            if board.count(Cell::Empty) == 1 && holes == 0 {
                assert_eq!(kernel.last_flip_count(own, square), expected.count_ones());
            }
        }
        for rounds in 0..8 {
            let expected = Portable.stable_within(own, other, holes, rounds);
            assert_eq!(kernel.stable_within(held_own, held_other, holes, rounds), expected);
        }
        let stable = bits(board.stable(board.sides().0));
        assert_eq!(kernel.stable_within(held_own, held_other, holes, 64), stable);
        assert_eq!(kernel::stable(own, other, holes), stable);
    }
}

/// The squares that change colour anywhere in the game tree.
fn ever_flipped(board: Board) -> u64 {
    let board = if board.moves().is_empty() { board.pass() } else { board };
    let below = |square| bits(board.flips(square)) | ever_flipped(board.play(square));
    board.moves().into_iter().map(below).fold(0, |all, some| all | some)
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_avx512_kernel_matches() {
    use std::io::Write;

    let Some(avx512) = kernel::Avx2::detect().and_then(kernel::Avx512::detect) else {
        // The harness would hide the output of `eprintln!`.
        return writeln!(std::io::stderr(), "skipped: this processor has no AVX-512").unwrap();
    };
    let boards =
        prop_oneof![scattered(0..=62), scattered(0..=12), scattered(1..=1), variants(0..=40)];
    proptest!(seeded(1500), |(board in boards)| Compare(board).run(avx512));
}

#[cfg(target_arch = "x86_64")]
#[test]
fn detection_agrees_with_the_standard_library() {
    use std::arch::is_x86_feature_detected as has;

    let avx2 = kernel::Avx2::detect();
    let has_bit_instructions = has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
    assert_eq!(avx2.is_some(), has!("avx2") && has!("fma") && has_bit_instructions);
    assert_eq!(
        avx2.and_then(kernel::Avx512::detect).is_some(),
        avx2.is_some() && has!("avx512f") && has!("avx512cd") && has!("avx512vl")
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn moves_and_flips_match(board in scattered(0..=62)) {
        compare_every_kernel(board);
    }

    #[test]
    fn kernels_agree_on_crowded_boards(board in scattered(0..=12)) {
        compare_every_kernel(board);
    }

    #[test]
    fn last_flip_counts_match(board in scattered(1..=1)) {
        compare_every_kernel(board);
    }

    #[test]
    fn kernels_agree_on_boards_with_holes(board in prop_oneof![variants(0..=50), variants(0..=8)]) {
        compare_every_kernel(board);
    }

    #[test]
    fn stable_discs_never_flip(board in prop_oneof![scattered(0..=4), variants(0..=4)]) {
        let holes = board.bits(Cell::Hole);
        let (black, white) = (board.bits(Cell::Black), board.bits(Cell::White));
        let stable = kernel::stable(black, white, holes) | kernel::stable(white, black, holes);
        prop_assert_eq!(stable & (ever_flipped(board) | ever_flipped(board.pass())), 0);
        if board.count(Cell::Empty) == 0 {
            prop_assert_eq!(stable, !holes);
        }
    }
}
