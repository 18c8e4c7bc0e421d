use reversi_core::{Bitboard, Position, Square, kernel::Kernel};

/// A position as the search sees it: colours do not matter, only who is to move. The search
/// keeps the holes and the goal apart, as its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The discs of the side to move.
    pub own: u64,
    /// Its opponent's discs.
    pub other: u64,
}

impl Board {
    #[inline(always)]
    pub(crate) fn flips(self, kernel: impl Kernel, square: Square) -> u64 {
        kernel.flips(self.own, self.other, square)
    }

    #[inline(always)]
    pub(crate) fn play(self, square: Square, flipped: u64) -> Self {
        Self { own: self.other ^ flipped, other: self.own ^ flipped ^ bit(square) }
    }

    #[inline(always)]
    pub(crate) fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    #[inline(always)]
    pub(crate) fn discs(self) -> u64 {
        self.own | self.other
    }

    /// A hash that is well mixed in its high bits. Two boards with the same `other` never have the
    /// same hash, as the multipliers are odd.
    #[inline(always)]
    pub(crate) fn hash(self) -> u64 {
        let own = self.own.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let other = self.other.swap_bytes().wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        own.wrapping_add(other)
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        let discs = |color| position.discs(color).bits();
        Self { own: discs(position.turn()), other: discs(!position.turn()) }
    }
}

/// The four quadrants, clockwise from a1's.
pub(crate) const QUADRANTS: [u64; 4] =
    [0x0f0f_0f0f, 0xf0f0_f0f0, 0xf0f0_f0f0 << 32, 0x0f0f_0f0f << 32];

#[inline(always)]
pub(crate) const fn bit(square: Square) -> u64 {
    1 << square.index()
}

#[inline(always)]
pub(crate) fn squares(bits: u64) -> impl Iterator<Item = Square> {
    Bitboard::from_bits(bits).iter()
}

/// The lowest of some squares.
#[inline(always)]
pub(crate) fn first(bits: u64) -> Square {
    Square::from_index(bits.trailing_zeros() as usize % 64).unwrap_or(Square::A1)
}

/// The squares that can be reached from `square` through neighbours that are `among` these.
pub(crate) fn group(among: Bitboard, square: Square) -> Bitboard {
    let mut group = Bitboard::from(square);
    loop {
        let grown = group | group.neighbors() & among;
        if grown == group {
            return group;
        }
        group = grown;
    }
}
