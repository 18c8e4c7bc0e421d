use std::fmt;

use reversi_core::{Bitboard, Position, Square};

/// The legal moves of a position, each with the discs that it flips.
///
/// It prints as a line of the protocol of [`Check`](crate::Check), or as `-` if there is no move.
/// In a program's line, the moves and the discs may be in any order, and the commas are optional.
///
/// ```
/// # use reversi_arena::Answer;
/// # use reversi_core::Position;
/// assert_eq!(Answer::of(Position::START).to_string(), "d3=d4 c4=d4 f5=e5 e6=e5");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(Vec<(Square, Bitboard)>);

impl Answer {
    /// The right answer for `position`.
    pub fn of(position: Position) -> Self {
        position.legal_moves().iter().map(|square| (square, position.flips(square))).collect()
    }

    /// The moves, from a1 to h8.
    pub fn moves(&self) -> &[(Square, Bitboard)] {
        &self.0
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let read_move = |word: &str| {
            let (square, discs) = word.split_once('=')?;
            let discs = discs.replace(',', "");
            let discs = discs
                .as_bytes()
                .chunks(2)
                .map(|name| str::from_utf8(name).ok()?.parse::<Square>().ok());
            Some((square.parse().ok()?, discs.collect::<Option<_>>()?))
        };
        match line {
            "" => None,
            "-" => Some(Self(Vec::new())),
            _ => line.split_whitespace().map(read_move).collect(),
        }
    }
}

/// A move that is given twice stays twice, since that is a fault too.
impl FromIterator<(Square, Bitboard)> for Answer {
    fn from_iter<I: IntoIterator<Item = (Square, Bitboard)>>(moves: I) -> Self {
        let mut moves = Vec::from_iter(moves);
        moves.sort_unstable();
        Self(moves)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names =
            |discs: Bitboard| Vec::from_iter(discs.iter().map(|it| it.to_string())).join(",");
        let moves = self.0.iter().map(|&(square, discs)| format!("{square}={}", names(discs)));
        if self.0.is_empty() {
            f.write_str("-")
        } else {
            f.write_str(&Vec::from_iter(moves).join(" "))
        }
    }
}
