use reversi_core::{Square, kernel::Kernel};

use crate::{board::Board, rules::Rules};

/// The bit of each square. Loading it into a vector register is quicker than computing it.
static BITS: [u64; 64] = {
    let (mut table, mut square) = ([0; 64], 0);
    while square < 64 {
        table[square] = 1 << square;
        square += 1;
    }
    table
};

/// A board that stays in the kernel's own registers from one move to the next. The solver mostly
/// waits for one flip to finish before it can start another, so this is much of its speed.
#[derive(Clone, Copy)]
pub(crate) struct HeldBoard<K: Kernel> {
    kernel: K,
    own: K::Held,
    other: K::Held,
}

impl<K: Kernel> HeldBoard<K> {
    #[inline(always)]
    pub fn new(kernel: K, board: Board) -> Self {
        Self { kernel, own: kernel.hold(board.own), other: kernel.hold(board.other) }
    }

    #[inline(always)]
    pub fn release(self) -> Board {
        Board { own: self.own.into(), other: self.other.into() }
    }

    #[inline(always)]
    pub fn moves(self, rules: impl Rules) -> u64 {
        self.kernel.held_moves(self.own, self.other, rules.holes())
    }

    #[inline(always)]
    pub fn flips(self, square: Square) -> K::Held {
        self.kernel.held_flips(self.own, self.other, square)
    }

    #[inline(always)]
    pub fn play(self, square: Square, flipped: K::Held) -> Self {
        let placed = self.own ^ self.kernel.hold(BITS[square.index()]);
        Self { own: self.other ^ flipped, other: placed ^ flipped, ..self }
    }

    #[inline(always)]
    pub fn pass(self) -> Self {
        Self { own: self.other, other: self.own, ..self }
    }

    #[inline(always)]
    pub fn opponents_stable_discs(self, rules: impl Rules, rounds: u32) -> u64 {
        self.kernel.stable_within(self.other, self.own, rules.holes(), rounds)
    }
}
