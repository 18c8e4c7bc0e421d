use core::{
    fmt::{self, Write},
    str::FromStr,
};

use crate::{Color, Goal, Position, Square};

/// The word that follows the side to move if fewer discs win.
const ANTI: &str = "anti";

/// The reason why text could not be parsed as a board string. [`Position`] describes the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// A square holds a character that is not a disc, an empty square or a hole.
    #[error(
        "{1:?} on {0} is not a disc: write X for black, O for white, - for empty and H for a hole"
    )]
    UnknownCell(Square, char),
    /// A square holds the digit 0, which means black in some programs and white in others.
    #[error("the digit 0 on {0} is black to some programs and white to others: write X or O")]
    AmbiguousZero(Square),
    /// The text ends after this many squares.
    #[error("the board has {0} squares, not 64")]
    TooShort(usize),
    /// Nothing follows the 64 squares.
    #[error("the board does not say whose move it is: add X or O after its 64 squares")]
    MissingTurn,
    /// The character after the 64 squares is not a colour.
    #[error("expected X or O for the side to move after 64 squares, found {0:?}")]
    UnknownTurn(char),
    /// There is more text after the side to move, starting with this character.
    #[error("unexpected {0:?} after 64 squares and the side to move")]
    TooLong(char),
}

fn symbol(disc: Option<Color>) -> char {
    match disc {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '-',
    }
}

fn color_of(symbol: char) -> Option<Color> {
    match symbol.to_ascii_uppercase() {
        'X' | 'B' | '*' | '@' => Some(Color::Black),
        'O' | 'W' => Some(Color::White),
        _ => None,
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Square::ALL {
            let is_hole = self.holes().contains(square);
            f.write_char(if is_hole { 'H' } else { symbol(self.color_at(square)) })?;
        }
        write!(f, " {}", symbol(Some(self.turn())))?;
        if self.goal() == Goal::Fewest { write!(f, " {ANTI}") } else { Ok(()) }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// Reads black as `X`, `B`, `*` or `@`, white as `O` or `W`, empty as `-`, `.` or `_`, and a hole as
/// `H`, in either case and with white space anywhere. A final `;` is allowed.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_end();
        let text = text.strip_suffix(';').unwrap_or(text).trim_end();
        let (text, goal) = match text.split_at_checked(text.len().wrapping_sub(ANTI.len())) {
            Some((board, word)) if word.eq_ignore_ascii_case(ANTI) => (board, Goal::Fewest),
            _ => (text, Goal::Most),
        };
        let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        let (mut black, mut white, mut holes) = (0, 0, 0);
        for square in Square::ALL {
            let symbol = symbols.next().ok_or(ParsePositionError::TooShort(square.index()))?;
            match (color_of(symbol), symbol) {
                (Some(Color::Black), _) => black |= 1 << square.index(),
                (Some(Color::White), _) => white |= 1 << square.index(),
                (None, '-' | '.' | '_') => {}
                (None, 'H' | 'h') => holes |= 1 << square.index(),
                (None, '0') => return Err(ParsePositionError::AmbiguousZero(square)),
                (None, _) => return Err(ParsePositionError::UnknownCell(square, symbol)),
            }
        }
        let symbol = symbols.next().ok_or(ParsePositionError::MissingTurn)?;
        let turn = color_of(symbol).ok_or(ParsePositionError::UnknownTurn(symbol))?;
        match symbols.next() {
            Some(extra) => Err(ParsePositionError::TooLong(extra)),
            None => Ok(Self::from_bits([black, white], holes, turn).with_goal(goal)),
        }
    }
}
