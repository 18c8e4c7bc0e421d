use core::{
    fmt,
    iter::FusedIterator,
    ops::{self, Range},
};

use crate::{Square, kernel};

/// A set of squares, stored as one bit for each square.
///
/// `&`, `|`, `^`, `-` and `!` are intersection, union, symmetric difference, difference and
/// complement. `<<` and `>>` shift the bits, so `<< 8` moves every square down a row. A bitboard
/// prints as eight rows of `X` and `-`, or as a number with `{:x}` and `{:b}`.
///
/// ```
/// use reversi_core::{Bitboard, Position, Square};
///
/// let moves = Position::START.legal_moves();
/// assert_eq!(moves.len(), 4);
/// assert!(moves.contains(Square::F5));
/// assert!((moves & Bitboard::CORNERS).is_empty());
/// assert_eq!(moves.iter().next(), Some(Square::D3));
///
/// let sides = Bitboard::EDGES - Bitboard::CORNERS;
/// assert!(sides.to_string().starts_with("-XXXXXX-\nX------X\n"));
/// assert_eq!(format!("{:x}", Bitboard::CORNERS >> 56), "81");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Bitboard(u64);

impl Bitboard {
    /// No squares.
    pub const EMPTY: Self = Self(0);
    /// All 64 squares.
    pub const FULL: Self = Self(!0);
    /// a1, h1, a8 and h8. Another board has [its own corners](crate::Position::corners).
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);
    /// The 28 squares on the edges of the board, including the corners.
    pub const EDGES: Self = Self(0xff81_8181_8181_81ff);

    /// The set with these bits, numbered as by [`Square::index`].
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The bits, numbered as by [`Square::index`].
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many squares it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `square`.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 == 1
    }

    /// The squares that are next to any square of this set, horizontally, vertically or diagonally.
    ///
    /// ```
    /// # use reversi_core::{Bitboard, Square};
    /// let beside_a1 = Bitboard::from(Square::A1).neighbors();
    /// assert!(beside_a1.iter().eq([Square::B1, Square::A2, Square::B2]));
    /// ```
    #[must_use]
    #[inline]
    pub const fn neighbors(self) -> Self {
        Self(kernel::neighbors(self.0))
    }

    /// The columns and the rows of the smallest rectangle that holds all its squares. Use it to draw
    /// a small board without the holes around it.
    ///
    /// ```
    /// # use reversi_core::{Bitboard, Square};
    /// assert_eq!(Bitboard::from_iter([Square::B1, Square::D2]).span(), (1..4, 0..2));
    /// ```
    pub const fn span(self) -> (Range<usize>, Range<usize>) {
        if self.is_empty() {
            return (0..0, 0..0);
        }
        let folded = self.0 | self.0 >> 32;
        let folded = folded | folded >> 16;
        let columns = (folded | folded >> 8) as u8;
        (
            columns.trailing_zeros() as usize..columns.ilog2() as usize + 1,
            self.0.trailing_zeros() as usize / 8..self.0.ilog2() as usize / 8 + 1,
        )
    }

    /// Iterates over the squares in reading order: a1, b1, … h8.
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self.0)
    }
}

macro_rules! set_operators {
    ($($Op:ident $op:ident $OpAssign:ident $op_assign:ident,)*) => {$(
        impl ops::$Op for Bitboard {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                Self(self.0.$op(other.0))
            }
        }

        impl ops::$OpAssign for Bitboard {
            #[inline]
            fn $op_assign(&mut self, other: Self) {
                self.0.$op_assign(other.0);
            }
        }
    )*};
}

set_operators! {
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign,
}

macro_rules! shift_operators {
    ($($Op:ident $op:ident $OpAssign:ident $op_assign:ident $unbounded:ident,)*) => {$(
        /// Bits that leave the board are lost, so a shift of 64 or more gives the empty set.
        impl ops::$Op<u32> for Bitboard {
            type Output = Self;

            #[inline]
            fn $op(self, bits: u32) -> Self {
                Self(self.0.$unbounded(bits))
            }
        }

        impl ops::$OpAssign<u32> for Bitboard {
            #[inline]
            fn $op_assign(&mut self, bits: u32) {
                self.0 = self.0.$unbounded(bits);
            }
        }
    )*};
}

shift_operators! {
    Shl shl ShlAssign shl_assign unbounded_shl,
    Shr shr ShrAssign shr_assign unbounded_shr,
}

impl ops::Sub for Bitboard {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl ops::SubAssign for Bitboard {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl From<Square> for Bitboard {
    #[inline]
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl Extend<Square> for Bitboard {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        *self |= Self::from_iter(squares);
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Square::ALL.into_iter().try_for_each(|square| {
            let line_break = if square.column() == 0 && square.row() > 0 { "\n" } else { "" };
            write!(f, "{line_break}{}", if self.contains(square) { 'X' } else { '-' })
        })
    }
}

macro_rules! as_number {
    ($($Format:ident)*) => {$(
        impl fmt::$Format for Bitboard {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::$Format::fmt(&self.0, f)
            }
        }
    )*};
}

as_number!(Binary LowerHex UpperHex);

/// The squares of a [`Bitboard`], in reading order.
#[derive(Clone, Debug)]
pub struct Squares(u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let index = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Square::from_index(index)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = Bitboard(self.0).len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}
