use std::{fmt, io};

use reversi_core::{Color, IllegalMove, Move, ParsePositionError, Shape};

use super::{format::Format, model::Record, text::Encoding};

/// The most text that one record may take. The longest real ones take a few thousand bytes.
pub const MAX_RECORD_BYTES: usize = 1 << 20;
/// How deeply variations may nest. A game that forks at every ply needs about 120.
pub const MAX_NESTING: usize = 1000;

pub const ENCODING_ADVICE: &str = "save it as UTF-8, or give its --encoding";

/// Which record could not be read, where, and why.
///
/// ```
/// use reversi_persist::{Location, ReadErrorKind, RecordReader};
///
/// let mut records = RecordReader::new("f5d6\nd3d4d5\n".as_bytes());
/// let error = records.nth(1).unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "record 2, line 2: move 2: d4 is already taken");
/// assert_eq!((error.record(), error.location()), (2, Location::Line(2)));
/// assert_eq!(error.kind(), ReadErrorKind::IllegalMove);
/// ```
#[derive(Debug, thiserror::Error)]
#[error("record {record}, {location}: {fault}")]
pub struct ReadError {
    pub(crate) record: usize,
    location: Location,
    fault: ReadFault,
}

impl ReadError {
    /// The record's number in its file, from 1.
    pub fn record(&self) -> usize {
        self.record
    }

    /// Where in the file the error is.
    pub fn location(&self) -> Location {
        self.location
    }

    /// The kind of error. The message has the details.
    pub fn kind(&self) -> ReadErrorKind {
        self.fault.kind()
    }

    pub(crate) fn into_fault(self) -> ReadFault {
        self.fault
    }

    /// Says that the text may have been misread, if its encoding was guessed.
    pub(crate) fn with_guess(mut self, guess: Option<Encoding>) -> Self {
        if let Some(guess) = guess
            && let ReadFault::Malformed(_) | ReadFault::UnreadableMove(..) | ReadFault::Board(_) =
                self.fault
        {
            let cause =
                format!("{}; the text was taken for {guess}: {ENCODING_ADVICE}", self.fault);
            self.fault = ReadFault::Malformed(cause);
        }
        self
    }
}

/// The kinds of [`ReadError`] and [`ReadWarning`](crate::ReadWarning).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// A move breaks the rules.
    IllegalMove,
    /// The record breaks its format's syntax, is cut short, or is missing.
    Malformed,
    /// The record is for another game, or for a board outside 4×4 to 8×8.
    Unsupported,
    /// The record's variations nest more than 1,000 deep, or it is longer than 1 MiB. In the second
    /// case nothing more is read. In a warning, this means that the record has more than
    /// [`Record::MAX_MOVES`] moves.
    TooLarge,
    /// Reading the input failed, and nothing more is read.
    Io,
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A line of text, from 1.
    Line(usize),
    /// An offset in a binary file, from 0.
    Byte(u64),
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::Byte(offset) => write!(f, "byte {offset}"),
        }
    }
}

/// What is wrong with a record. Moves are numbered from 1, and passes are not counted.
#[derive(Debug, thiserror::Error)]
pub enum ReadFault {
    /// The move with this number breaks the rules.
    #[error(fmt = describe_illegal)]
    IllegalMove(usize, Move, IllegalMove),
    /// The text of the move with this number is not a move.
    #[error("move {0}: {1:?} is not a square from a1 to h8")]
    UnreadableMove(usize, String),
    /// The move with this number is marked as this colour's, on the other's turn.
    #[error("move {0}: {1} is marked as {2}'s, but {2} is not to move")]
    OutOfTurn(usize, Move, Color),
    /// A board cannot be read.
    #[error("{0}")]
    Board(ParsePositionError),
    /// The game is on a board of a size that is not played here, or has other rules, as named here.
    #[error("{0} is not supported")]
    Unsupported(String),
    /// The record breaks its format's syntax, as described here.
    #[error("{0}")]
    Malformed(String),
    /// The bytes are invalid in the encoding that was chosen, as described here. Nothing more is read.
    #[error("{0}")]
    Encoding(String),
    /// The record stops before its end.
    #[error("the record is cut short")]
    Truncated,
    /// The input holds nothing.
    #[error("there is no game or board here")]
    Empty,
    /// The record takes more than 1 MiB. Nothing after it is read.
    #[error("the record is longer than the limit of {MAX_RECORD_BYTES} bytes; reading stops here")]
    TooLong,
    /// Variations nest more than 1,000 deep.
    #[error("variations nest deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    /// The variations have more moves than a record holds.
    #[error("the record has more than the limit of {} moves", Record::MAX_MOVES)]
    TooManyMoves,
    /// The input failed. Nothing more is read.
    #[error("{0}")]
    Io(io::Error),
}

fn describe_illegal(
    number: &usize,
    played: &Move,
    reason: &IllegalMove,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    match reason {
        IllegalMove::GameOver => write!(f, "move {number}: {played} comes after the game is over"),
        _ => write!(f, "move {number}: {reason}"),
    }
}

impl ReadFault {
    pub(crate) fn kind(&self) -> ReadErrorKind {
        match self {
            Self::IllegalMove(..) | Self::OutOfTurn(..) => ReadErrorKind::IllegalMove,
            Self::UnreadableMove(..)
            | Self::Board(_)
            | Self::Malformed(_)
            | Self::Encoding(_)
            | Self::Truncated
            | Self::Empty => ReadErrorKind::Malformed,
            Self::Unsupported(_) => ReadErrorKind::Unsupported,
            Self::TooLong | Self::TooDeep | Self::TooManyMoves => ReadErrorKind::TooLarge,
            Self::Io(_) => ReadErrorKind::Io,
        }
    }

    /// Adds the location. `RecordReader` fills in the record's number later.
    pub(crate) fn at(self, location: Location) -> ReadError {
        ReadError { record: 1, location, fault: self }
    }

    pub(crate) fn on_line(self, line: usize) -> ReadError {
        self.at(Location::Line(line))
    }

    pub(crate) fn expected(what: &str, found: &str) -> Self {
        Self::Malformed(format!("expected {what}, found {:?}", excerpt(found)))
    }

    pub(crate) fn unclosed(bracket: char) -> Self {
        Self::Malformed(format!("\"{bracket}\" is never closed"))
    }

    pub(crate) fn other_format(found: &str) -> Self {
        let found = excerpt(found);
        Self::Malformed(format!("{found:?} cannot be read: the file began in another format"))
    }

    pub(crate) fn unreadable_move(number: usize, text: &str) -> Self {
        Self::UnreadableMove(number, excerpt(text))
    }

    pub(crate) fn board_size(width: usize, height: usize) -> Self {
        Self::Unsupported(match (width, height) {
            (88, 88) => "the octagonal board (size 88)".into(),
            _ => format!("a {width}x{height} board"),
        })
    }

    /// The board of a size such as `6`, or `6x4` or `6:4` for a width and a height.
    pub(crate) fn board_of_size(text: &str) -> Result<Shape, Self> {
        let (width, height) = text.split_once(['x', 'X', ':']).unwrap_or((text, text));
        match [width, height].map(|side| side.trim().parse()) {
            [Ok(width), Ok(height)] => {
                Shape::rectangle(width, height).map_err(|_| Self::board_size(width, height))
            }
            _ => Err(Self::expected("a board size from 4 to 8", text)),
        }
    }
}

/// The start of `text`, which is enough for a reader to find it in the file.
pub fn excerpt(text: &str) -> String {
    match text.trim().char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text.trim()[..end]),
        None => text.trim().into(),
    }
}

/// Why a record was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format cannot represent this game. Nothing was written, and you can go on to write other
    /// records.
    #[error("{0} cannot hold {1}")]
    CannotHold(Format, &'static str),
    /// Text was asked for in a binary format.
    #[error("{0} is not a text format")]
    NotText(Format),
    /// Writing to the output failed. The cause is this error's source.
    #[error("cannot write the record")]
    Io(#[from] io::Error),
    /// The format belongs to another program, and this crate can only read it.
    #[error("{0} can be read but not written")]
    NotWritable(Format),
}
