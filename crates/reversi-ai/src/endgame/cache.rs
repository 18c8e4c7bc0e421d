use alloc::boxed::Box;

use bytemuck::Zeroable;

use crate::board::Board;

/// Small enough to stay in a core's own cache beside the network's busiest rows.
const SLOTS: usize = 1 << 12;

/// One thread's memory of the small endgames that it has just solved.
pub(crate) struct Cache(Box<[Slot; SLOTS]>);

#[derive(Clone, Copy, Zeroable)]
struct Slot {
    own: u64,
    other: u64,
    lower: i8,
    upper: i8,
}

impl Cache {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    #[inline(always)]
    pub(super) fn cutoff(&self, board: Board, alpha: i32) -> Option<i32> {
        let slot = &self.0[index(board)];
        if (slot.own ^ board.own) | (slot.other ^ board.other) != 0 {
            None
        } else if i32::from(slot.lower) > alpha {
            Some(slot.lower.into())
        } else {
            (i32::from(slot.upper) <= alpha).then_some(slot.upper.into())
        }
    }

    #[inline(always)]
    pub(super) fn store(&mut self, board: Board, alpha: i32, score: i32) {
        let (lower, upper) = if score > alpha { (score as i8, 64) } else { (-64, score as i8) };
        self.0[index(board)] = Slot { own: board.own, other: board.other, lower, upper };
    }
}

#[inline(always)]
fn index(board: Board) -> usize {
    (board.hash() >> (64 - SLOTS.ilog2())) as usize
}
