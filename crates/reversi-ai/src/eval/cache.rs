use alloc::boxed::Box;

use bytemuck::Zeroable;

use crate::{board::Board, memory};

/// One thread's latest evaluations. ProbCut's probes, the iterations and transpositions make a
/// search ask for many of them again. They depend only on the weights and the rules.
pub(crate) struct Estimates(Box<[Slot]>);

/// The opponent's discs and a board's hash determine the board, so a hit is never false. The hash's
/// top bits are known from the slot's place, which makes room for the score.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(16))]
struct Slot {
    other: u64,
    hash_and_score: u64,
}

/// The bits of a slot's index, which are also enough to hold a score. The slots then take a quarter
/// of a megabyte, and more of them save no time.
const BITS: u32 = 14;
const SHIFT: u32 = u64::BITS - BITS;

impl Estimates {
    /// An engine that was asked for a tiny table gets no cache.
    pub fn beside_table(table_bytes: usize) -> Self {
        let is_affordable = table_bytes >= size_of::<Slot>() << BITS;
        Self(bytemuck::zeroed_slice_box(usize::from(is_affordable) << BITS))
    }

    pub fn clear(&mut self) {
        self.0.fill(Slot::zeroed());
    }

    #[inline(always)]
    pub fn prefetch(&self, board: Board) {
        memory::prefetch(self.0.as_ptr().wrapping_add((board.hash() >> SHIFT) as usize));
    }

    #[inline(always)]
    pub fn get_or_insert_with(&mut self, board: Board, evaluate: impl FnOnce() -> i32) -> i32 {
        let (hash, mut spare) = (board.hash(), Slot { other: !board.other, hash_and_score: 0 });
        let slot = self.0.get_mut((hash >> SHIFT) as usize).unwrap_or(&mut spare);
        if (slot.other ^ board.other) | (slot.hash_and_score ^ hash) << BITS == 0 {
            return (slot.hash_and_score.cast_signed() >> SHIFT) as i32;
        }
        let score = evaluate();
        let hash_and_score = (score as u64) << SHIFT | hash << BITS >> BITS;
        *slot = Slot { other: board.other, hash_and_score };
        score
    }
}
