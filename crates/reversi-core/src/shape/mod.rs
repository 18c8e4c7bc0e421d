mod designs;

use core::{fmt, str::FromStr};

use self::designs::DESIGNS;
use crate::{Bitboard, Color, Position, PositionBuilder, Square};

/// A board that a player can choose by its name: a rectangle such as `6x6`, or a design such as
/// `octagon`. For a board of your own, use [`Position::with_holes`].
///
/// ```
/// use reversi_core::{Game, Goal, Shape, Square};
///
/// let mut game = Game::from_position("6x6".parse::<Shape>()?.start().with_goal(Goal::Fewest));
/// game.play(Square::C2)?;
/// assert_eq!(game.position().empties().len(), 31);
/// assert_eq!(Shape::of(game.position()), Shape::rectangle(6, 6).ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct Shape(Bitboard);

/// The reason why there is no such [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// This width or this height is not from 4 to 8.
    #[error("a board is from 4x4 to 8x8, not {0}x{1}")]
    Size(usize, usize),
    /// The text is neither a size nor the name of a design.
    #[error(fmt = list_names)]
    UnknownName,
}

fn list_names(f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("expected a size from 4x4 to 8x8, or one of")?;
    let separators = [" "].into_iter().chain(core::iter::repeat(", "));
    separators.zip(DESIGNS).try_for_each(|(separator, (name, _))| write!(f, "{separator}{name}"))
}

impl Shape {
    /// The usual board, of eight squares by eight.
    pub const USUAL: Self = Self(Bitboard::FULL);

    /// A board of `width` columns and `height` rows, whose top left corner is a1.
    ///
    /// # Errors
    ///
    /// Fails unless both are from 4 to 8.
    pub const fn rectangle(width: usize, height: usize) -> Result<Self, ShapeError> {
        if !matches!((width, height), (4..=8, 4..=8)) {
            return Err(ShapeError::Size(width, height));
        }
        let (row, column) = (0xff >> (8 - width), 0x0101_0101_0101_0101 >> (8 * (8 - height)));
        Ok(Self(Bitboard::from_bits(row * column)))
    }

    /// The boards to offer in a menu: the usual one, some smaller ones, and then every design.
    pub fn choices() -> impl Iterator<Item = Self> + Clone {
        let sizes = [(8, 8), (8, 6), (7, 7), (6, 6), (5, 5), (6, 4), (4, 4)];
        let rectangles =
            sizes.into_iter().flat_map(|(width, height)| Self::rectangle(width, height));
        rectangles.chain(DESIGNS.map(|(_, squares)| Self(squares)))
    }

    /// The board of `position`, if it has a name.
    pub fn of(position: Position) -> Option<Self> {
        let shape = Self(!position.holes());
        (shape.design().is_some() || shape.size().is_some()).then_some(shape)
    }

    /// The squares of the board.
    pub const fn squares(self) -> Bitboard {
        self.0
    }

    /// The width and the height, if the board is a rectangle.
    pub fn size(self) -> Option<(usize, usize)> {
        let (width, height) = self.extent();
        (Self::rectangle(width, height) == Ok(self)).then_some((width, height))
    }

    /// The position in which a game on this board starts. Four discs stand in the middle, or as
    /// near to it as they can on the side of a1. White has the top left and the bottom right one.
    pub fn start(self) -> Position {
        let (width, height) = self.extent();
        let middle = |right, down| Square::new(width / 2 - 1 + right, height / 2 - 1 + down);
        PositionBuilder::new()
            .holes(!self.0)
            .place(Color::White, middle(0, 0).into_iter().chain(middle(1, 1)))
            .place(Color::Black, middle(1, 0).into_iter().chain(middle(0, 1)))
            .build()
    }

    fn extent(self) -> (usize, usize) {
        let (columns, rows) = self.0.span();
        (columns.end, rows.end)
    }

    fn design(self) -> Option<&'static str> {
        DESIGNS.into_iter().find_map(|(name, squares)| (squares == self.0).then_some(name))
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::USUAL
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = self.extent();
        let size = [b'0' + width as u8, b'x', b'0' + height as u8];
        f.pad(self.design().or(str::from_utf8(&size).ok()).ok_or(fmt::Error)?)
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let design = DESIGNS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        if let Some((_, squares)) = design {
            return Ok(Self(squares));
        }
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(ShapeError::UnknownName)?;
        let number = |text: &str| text.trim().parse().or(Err(ShapeError::UnknownName));
        Self::rectangle(number(width)?, number(height)?)
    }
}
