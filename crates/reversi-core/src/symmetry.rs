use crate::{Bitboard, Move, Position, Square};

/// One of the eight ways to rotate or reflect the board.
///
/// A square, a move or a bitboard turns with the 8×8 board. A position or a game turns with its own
/// board, which may be smaller. [`Position::transform_square`] follows a square of such a board.
///
/// ```
/// use reversi_core::{Position, Square, Symmetry};
///
/// assert_eq!(Square::A1.transform(Symmetry::RotateClockwise), Square::H1);
/// assert_eq!(Position::START.transform(Symmetry::Transpose), Position::START);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// A quarter turn that takes a1 to h1.
    RotateClockwise,
    /// A half turn.
    RotateHalf,
    /// A quarter turn that takes a1 to a8.
    RotateCounterclockwise,
    /// Swaps left and right.
    MirrorColumns,
    /// Swaps top and bottom.
    MirrorRows,
    /// Reflects the board in the diagonal from a1 to h8.
    Transpose,
    /// Reflects the board in the diagonal from h1 to a8.
    AntiTranspose,
}

impl Symmetry {
    /// All eight symmetries: the four rotations, clockwise from the identity, and then the four
    /// reflections.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::RotateClockwise,
        Self::RotateHalf,
        Self::RotateCounterclockwise,
        Self::MirrorColumns,
        Self::MirrorRows,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::RotateClockwise => Self::RotateCounterclockwise,
            Self::RotateCounterclockwise => Self::RotateClockwise,
            own_inverse => own_inverse,
        }
    }

    #[inline]
    const fn apply(self, bits: u64) -> u64 {
        match self {
            Self::Identity => bits,
            Self::RotateClockwise => transpose(bits.swap_bytes()),
            Self::RotateHalf => bits.reverse_bits(),
            Self::RotateCounterclockwise => transpose(bits).swap_bytes(),
            Self::MirrorColumns => bits.reverse_bits().swap_bytes(),
            Self::MirrorRows => bits.swap_bytes(),
            Self::Transpose => transpose(bits),
            Self::AntiTranspose => transpose(bits).reverse_bits(),
        }
    }

    /// Like `apply`, and then slides the bits so that the board with these `holes` is as far from
    /// column a and row 1 as it was. The two distances change places if its sides do.
    const fn apply_around(self, holes: u64, bits: u64) -> u64 {
        const fn top_left(holes: u64) -> u32 {
            let (columns, rows) = Bitboard::from_bits(!holes).span();
            (8 * rows.start + columns.start) as u32
        }
        let keeps_rows = matches!(
            self,
            Self::Identity | Self::RotateHalf | Self::MirrorColumns | Self::MirrorRows
        );
        let place = top_left(if keeps_rows { holes } else { transpose(holes) });
        self.apply(bits).rotate_right(top_left(self.apply(holes))).rotate_left(place)
    }
}

/// Exchanges the off-diagonal parts of every 2×2 block, then of every 4×4, then of the board.
#[inline]
const fn transpose(bits: u64) -> u64 {
    const fn exchange(bits: u64, mask: u64, distance: u32) -> u64 {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    }
    let bits = exchange(bits, 0x00aa_00aa_00aa_00aa, 7);
    let bits = exchange(bits, 0x0000_cccc_0000_cccc, 14);
    exchange(bits, 0x0000_0000_f0f0_f0f0, 28)
}

impl Square {
    /// The square that this one moves to when the board is rotated or reflected.
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        Self::ALL[symmetry.apply(1 << self.index()).trailing_zeros() as usize]
    }
}

impl Move {
    /// The same move on a rotated or reflected board. A pass stays a pass.
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        match self {
            Self::Place(square) => Self::Place(square.transform(symmetry)),
            Self::Pass => Self::Pass,
        }
    }
}

impl Bitboard {
    /// The same squares on a rotated or reflected board.
    #[must_use]
    #[inline]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        Self::from_bits(symmetry.apply(self.bits()))
    }
}

impl Position {
    /// The same position on a rotated or reflected board. A small board stays in its corner.
    #[must_use]
    #[inline]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        let (Self { own, other, empty, .. }, holes) = (self, self.holes().bits());
        if holes == 0 {
            let (own, other) = (symmetry.apply(own), symmetry.apply(other));
            return Self { own, other, empty: !(own | other), ..self };
        }
        Self {
            own: symmetry.apply_around(holes, own),
            other: symmetry.apply_around(holes, other),
            empty: symmetry.apply_around(holes, empty),
            ..self
        }
    }

    /// Where a square of this position's board lies after [`transform`](Self::transform).
    ///
    /// ```
    /// # use reversi_core::{Shape, Square, Symmetry};
    /// let small = Shape::rectangle(6, 6)?.start();
    /// assert_eq!(small.transform_square(Square::A1, Symmetry::RotateHalf), Square::F6);
    /// # Ok::<(), reversi_core::ShapeError>(())
    /// ```
    #[must_use]
    pub const fn transform_square(self, square: Square, symmetry: Symmetry) -> Square {
        let bit = symmetry.apply_around(self.holes().bits(), 1 << square.index());
        Square::ALL[bit.trailing_zeros() as usize]
    }

    /// The canonical form of the position, which is the same for all its rotations and reflections.
    /// Use it to find duplicates.
    ///
    /// ```
    /// # use reversi_core::{Position, Square};
    /// let [f5, d3] = [Square::F5, Square::D3].map(|first| Position::START.play(first).unwrap());
    /// assert_eq!(f5.canonical(), d3.canonical());
    /// ```
    #[must_use]
    pub fn canonical(self) -> Self {
        self.canonical_with_symmetry().0
    }

    /// The [`canonical`](Self::canonical) form, and the symmetry that transforms this position into
    /// it. If several symmetries do, the first in [`Symmetry::ALL`] is returned.
    ///
    /// Use the symmetry's [inverse](Symmetry::inverse) to map a move that was stored for the
    /// canonical form back to this board.
    ///
    /// ```
    /// # use reversi_core::{Position, Square};
    /// let position = Position::START.play(Square::F5)?;
    /// let (canonical, symmetry) = position.canonical_with_symmetry();
    /// let stored = canonical.move_list().next().unwrap();
    /// assert!(position.play(stored.transform(symmetry.inverse())).is_ok());
    /// # Ok::<(), reversi_core::IllegalMove>(())
    /// ```
    #[inline]
    pub fn canonical_with_symmetry(self) -> (Self, Symmetry) {
        let forms = Symmetry::ALL.into_iter().map(|symmetry| (self.transform(symmetry), symmetry));
        forms
            .min_by_key(|(form, _)| (form.own, form.other, form.empty))
            .unwrap_or((self, Symmetry::Identity))
    }
}
