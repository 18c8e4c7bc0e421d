use std::{fmt, path::Path, str::FromStr};

use reversi_core::{ParseNameError, parse_name};

/// A file format for games and positions.
///
/// ```
/// use reversi_persist::Format;
///
/// let format: Format = "WTHOR".parse()?;
/// assert_eq!((format.name(), format.extension()), ("wthor", "wtb"));
/// # Ok::<(), reversi_core::ParseNameError>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// One game on each line, as the squares played. A custom start is written first, as `BOARD;`.
    Transcript,
    /// A game's last position: 64 characters, each `X`, `O`, `-` or `H`, and then the side to move.
    Board,
    /// A board with the scores of its moves, as in sets of endgame problems.
    Obf,
    /// The Generic Game Format of the GGS server and NBoard.
    Ggf,
    /// The Smart Game Format.
    Sgf,
    /// Chess's Portable Game Notation, as Othello programs adapt it.
    Pgn,
    /// The binary format of the French Othello federation's database.
    Wthor,
    /// A game as Othello Quest or Egaroucid saves it. This format can be read but not written.
    Json,
    /// A table with a column of moves, such as eOthello's. This format can be read but not written.
    Csv,
}

impl Format {
    /// Every format that can be written as well as read.
    pub const ALL: &[Self] =
        &[Self::Transcript, Self::Board, Self::Obf, Self::Ggf, Self::Sgf, Self::Pgn, Self::Wthor];

    /// The format's name in lower case, which is how it prints and parses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Transcript => "transcript",
            Self::Board => "board",
            Self::Obf => "obf",
            Self::Ggf => "ggf",
            Self::Sgf => "sgf",
            Self::Pgn => "pgn",
            Self::Wthor => "wthor",
            Self::Json => "json",
            Self::Csv => "csv",
        }
    }

    /// The usual file extension, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Transcript | Self::Board => "txt",
            Self::Wthor => "wtb",
            _ => self.name(),
        }
    }

    /// The format in [`ALL`](Self::ALL) that a path's extension implies. A `.txt` file is taken to
    /// be a transcript.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?;
        Self::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Parses the name of a format in [`Format::ALL`], ignoring case.
impl FromStr for Format {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, Self::ALL, Self::name, "transcript, board, obf, ggf, sgf, pgn or wthor")
    }
}
