use core::{fmt, iter, str::FromStr};

use crate::{Game, IllegalMove, Move, ParsePositionError, Position, Square, moves::PASS_SPELLINGS};

/// Where and why a transcript cannot be played.
///
/// ```
/// use reversi_core::Game;
///
/// let error = "d3d4d5".parse::<Game>().unwrap_err();
/// assert_eq!(error.to_string(), "move 2: d4 is already taken");
/// assert_eq!((error.move_number(), error.offset()), (2, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct TranscriptError {
    move_number: usize,
    offset: usize,
    fault: TranscriptFault,
}

/// What is wrong in a transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TranscriptFault {
    /// The text before `;` is not a board string.
    #[error(transparent)]
    Start(ParsePositionError),
    /// The whole text is a board string, without the `;` that must follow a board in a transcript.
    #[error("this is a board and not a transcript: add a semicolon to start a game from it")]
    BareBoard,
    /// The text that starts with these characters is not a move.
    #[error(fmt = describe_unreadable)]
    Unreadable(char, Option<char>),
    /// The move breaks the rules.
    #[error(transparent)]
    Illegal(IllegalMove),
}

fn describe_unreadable(first: &char, second: &Option<char>, f: &mut fmt::Formatter) -> fmt::Result {
    write!(f, "\"{}", first.escape_debug())?;
    if let Some(second) = second {
        write!(f, "{}", second.escape_debug())?;
    }
    f.write_str("\" is not a square from a1 to h8")
}

impl TranscriptError {
    /// The number of the faulty move, counted from 1 without passes. It is 0 if the fault is in the
    /// starting position.
    pub const fn move_number(&self) -> usize {
        self.move_number
    }

    /// The byte offset at which the faulty part of the text starts. For a list of moves, it is the
    /// index of the faulty move.
    pub const fn offset(&self) -> usize {
        self.offset
    }

    /// What is wrong there.
    pub const fn fault(&self) -> TranscriptFault {
        self.fault
    }
}

impl fmt::Display for TranscriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.move_number {
            0 => write!(f, "start position: {}", self.fault),
            number => write!(f, "move {number}: {}", self.fault),
        }
    }
}

impl Game {
    /// Plays a list of squares or moves from the usual start. A forced pass may be listed or left
    /// out.
    ///
    /// ```
    /// # use reversi_core::{Game, Square::*};
    /// let game = Game::from_moves([F5, D6, C3])?;
    /// assert_eq!(Game::from_moves(game.moves())?, game);
    /// assert_eq!(Game::from_moves([F5, A1]).unwrap_err().to_string(), "move 2: a1 flips no discs");
    /// # Ok::<(), reversi_core::TranscriptError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails at the first illegal move.
    pub fn from_moves(moves: impl IntoIterator<Item: Into<Move>>) -> Result<Self, TranscriptError> {
        let mut game = Self::new();
        game.play_moves(moves)?;
        Ok(game)
    }

    /// Continues the game with a list of squares or moves. A forced pass may be listed or left out.
    ///
    /// # Errors
    ///
    /// Fails at the first illegal move. The moves before it stay played.
    pub fn play_moves(
        &mut self,
        moves: impl IntoIterator<Item: Into<Move>>,
    ) -> Result<(), TranscriptError> {
        self.play_tokens(moves.into_iter().map(|played| Ok(Some(played.into()))).enumerate())
    }

    /// Plays the moves written in `text`.
    ///
    /// Squares may be in either case, and spaces, commas, dashes and move numbers such as `12.`
    /// may stand between them. A pass may be left out, or written where it is forced as `pass`,
    /// `pa`, `ps`, `--` or `@@@@`.
    ///
    /// ```
    /// # use reversi_core::Game;
    /// let mut game = Game::new();
    /// game.play_transcript("1. F5 d6 2. C3")?;
    /// assert_eq!(game.to_string(), "f5d6c3");
    /// # Ok::<(), reversi_core::TranscriptError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails at the first move that is unreadable or illegal. The moves before it stay played.
    #[doc(hidden)]
    pub fn play_transcript(&mut self, text: &str) -> Result<(), TranscriptError> {
        let mut rest = text;
        self.play_tokens(iter::from_fn(|| {
            (!rest.is_empty()).then(|| (text.len() - rest.len(), take_token(&mut rest)))
        }))
    }

    /// Plays the tokens in order. Each comes with the offset to report if it is faulty.
    fn play_tokens(
        &mut self,
        tokens: impl Iterator<Item = (usize, Token)>,
    ) -> Result<(), TranscriptError> {
        let mut may_pass = self.moves().last() == Some(Move::Pass);
        for (offset, token) in tokens {
            let move_number = self.placements().len() + 1;
            let error = |fault| TranscriptError { move_number, offset, fault };
            let illegal = |reason| error(TranscriptFault::Illegal(reason));
            match token.map_err(error)? {
                Some(Move::Place(square)) => {
                    may_pass = self.play(square).map_err(illegal)?.forced_pass();
                }
                // Some programs close a game with a pass by each side.
                Some(Move::Pass) if may_pass || self.is_over() => may_pass = false,
                Some(Move::Pass) => return Err(illegal(IllegalMove::PassNotForced)),
                None => {}
            }
        }
        Ok(())
    }
}

/// A move, or `None` for a separator.
type Token = Result<Option<Move>, TranscriptFault>;

/// Removes a move or a separator from the front of `text`.
fn take_token(text: &mut &str) -> Token {
    let (length, token) = if let [letter, digit, ..] = *text.as_bytes()
        && let Some(square) = Square::from_ascii(letter, digit)
    {
        (2, Some(Move::Place(square)))
    } else if let Some(pass) = PASS_SPELLINGS.iter().find(|pass| starts_with(text, pass)) {
        (pass.len(), Some(Move::Pass))
    } else if let Some(length) = move_number_length(text) {
        (length, None)
    } else {
        let mut symbols = text.chars();
        let first = symbols.next().unwrap_or_default();
        if !is_separator(first) {
            let second = symbols.next().filter(|&symbol| !is_separator(symbol));
            return Err(TranscriptFault::Unreadable(first, second));
        }
        (first.len_utf8(), None)
    };
    *text = &text[length..];
    Ok(token)
}

fn starts_with(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

fn move_number_length(text: &str) -> Option<usize> {
    let dots = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let rest = dots.trim_start_matches('.');
    (dots.len() < text.len() && rest.len() < dots.len()).then_some(text.len() - rest.len())
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | '-' | '–' | '—' | '\u{feff}')
}

/// Reads moves as [`Game::play_transcript`] does, after an optional `BOARD;`.
impl FromStr for Game {
    type Err = TranscriptError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (mut game, moves) = match text.split_once(';') {
            Some((board, moves)) => {
                let start = board.parse().map_err(|error| TranscriptError {
                    move_number: 0,
                    offset: 0,
                    fault: TranscriptFault::Start(error),
                })?;
                (Self::from_position(start), moves)
            }
            None => (Self::new(), text),
        };
        let skipped = text.len() - moves.len();
        game.play_transcript(moves).map_err(|error| match text.parse::<Position>() {
            Ok(_) => {
                TranscriptError { move_number: 0, offset: 0, fault: TranscriptFault::BareBoard }
            }
            Err(_) => TranscriptError { offset: skipped + error.offset, ..error },
        })?;
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.start() != Position::START {
            write!(f, "{};", self.start())?;
        }
        self.placements().try_for_each(|placed| write!(f, "{}", placed.square()))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self})")
    }
}
