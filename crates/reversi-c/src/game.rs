use std::{ffi::c_char, mem::MaybeUninit};

use reversi_core::{Color, Game, Goal, Outcome, Shape};
use reversi_openings::Opening;

use crate::{
    square::{REVERSI_NO_SQUARE, ReversiSquare, index_of, square_at},
    status::{Failure, ReversiStatus, bad_argument, guard, produce, required},
    text,
};

/// A position with the moves that led to it. A side that is stuck passes automatically.
pub struct ReversiGame(pub Game);

/// A side.
#[repr(C)]
#[allow(clippy::enum_variant_names, reason = "C has one namespace")]
pub enum ReversiColor {
    /// Neither side.
    ReversiNobody = 0,
    /// The side that moves first.
    ReversiBlack = 1,
    /// The other side.
    ReversiWhite = 2,
}

impl From<Option<Color>> for ReversiColor {
    fn from(color: Option<Color>) -> Self {
        match color {
            None => Self::ReversiNobody,
            Some(Color::Black) => Self::ReversiBlack,
            Some(Color::White) => Self::ReversiWhite,
        }
    }
}

/// Which number of discs wins.
pub type ReversiGoal = u32;

/// The side with more discs wins, as usual.
pub const REVERSI_MOST: ReversiGoal = 0;
/// The side with fewer discs wins.
pub const REVERSI_FEWEST: ReversiGoal = 1;

/// All that is needed to draw a game. A set of squares has a bit for each.
#[repr(C)]
pub struct ReversiState {
    /// The squares with black's discs.
    pub black: u64,
    /// The squares with white's discs.
    pub white: u64,
    /// The squares that can be played, which are none only when the game is over.
    pub legal_moves: u64,
    /// The discs that the last move flipped.
    pub flipped: u64,
    /// How many discs black has.
    pub black_count: u32,
    /// How many discs white has.
    pub white_count: u32,
    /// The square played last, or REVERSI_NO_SQUARE.
    pub last_move: ReversiSquare,
    /// Whose move it is, or REVERSI_NOBODY once the game is over.
    pub turn: ReversiColor,
    /// Who has won. It is REVERSI_NOBODY in a draw, and while the game goes on.
    pub winner: ReversiColor,
    /// REVERSI_MOST or REVERSI_FEWEST.
    pub goal: ReversiGoal,
    /// The squares that are not part of the board.
    pub holes: u64,
}

/// Makes a game from a transcript such as "f5d6". An empty one gives a new game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reversi_game_new(
    transcript: *const c_char,
    out: Option<&mut MaybeUninit<Box<ReversiGame>>>,
) -> ReversiStatus {
    // SAFETY: The caller gives a string or null.
    produce(out, || Ok(ReversiGame(unsafe { text::parse(transcript, "transcript") }?).into()))
}

/// Makes a new game on a board with a size such as "6x6", or a name such as "octagon".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reversi_game_on_board(
    board: *const c_char,
    goal: ReversiGoal,
    out: Option<&mut MaybeUninit<Box<ReversiGame>>>,
) -> ReversiStatus {
    produce(out, || {
        // SAFETY: The caller gives a string or null.
        let board: Shape = unsafe { text::parse(board, "board") }?;
        let goal = match goal {
            REVERSI_MOST => Goal::Most,
            REVERSI_FEWEST => Goal::Fewest,
            _ => return Err(bad_argument(format!("{goal} is not a goal"))),
        };
        Ok(ReversiGame(Game::from_position(board.start().with_goal(goal))).into())
    })
}

/// Makes a game that starts from a board: 64 of X, O, - and H for a hole, from a1 to h8, and X or O
/// to move. The word anti follows if the fewest discs win.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reversi_game_from_board(
    board: *const c_char,
    out: Option<&mut MaybeUninit<Box<ReversiGame>>>,
) -> ReversiStatus {
    produce(out, || {
        // SAFETY: The caller gives a string or null.
        let start = unsafe { text::parse(board, "board") }?;
        Ok(ReversiGame(Game::from_position(start)).into())
    })
}

/// Makes a copy of a game, such as for a search on another thread.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_game_copy(
    game: Option<&ReversiGame>,
    out: Option<&mut MaybeUninit<Box<ReversiGame>>>,
) -> ReversiStatus {
    produce(out, || Ok(ReversiGame(required(game, "game")?.0.clone()).into()))
}

/// Frees a game. It allows null.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_game_free(game: Option<Box<ReversiGame>>) {
    drop(game);
}

/// Places a disc for the side to move.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_game_play(
    game: Option<&mut ReversiGame>,
    square: ReversiSquare,
) -> ReversiStatus {
    guard(|| Ok(required(game, "game")?.0.play(square_at(square)?).map(drop)?))
}

/// Takes back the last disc placed.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_game_undo(game: Option<&mut ReversiGame>) -> ReversiStatus {
    guard(|| required(game, "game")?.0.undo().map(drop).ok_or_else(|| nothing_to("undo")))
}

/// Plays the move that was undone last.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_game_redo(game: Option<&mut ReversiGame>) -> ReversiStatus {
    guard(|| required(game, "game")?.0.redo().map(drop).ok_or_else(|| nothing_to("redo")))
}

fn nothing_to(verb: &str) -> Failure {
    Failure(ReversiStatus::ReversiRefused, format!("there is nothing to {verb}"))
}

/// Gives the game as it stands.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_game_state(
    game: Option<&ReversiGame>,
    out: Option<&mut MaybeUninit<ReversiState>>,
) -> ReversiStatus {
    produce(out, || {
        let ReversiGame(game) = required(game, "game")?;
        let [black, white] = Color::ALL.map(|color| game.position().discs(color));
        Ok(ReversiState {
            black: black.bits(),
            white: white.bits(),
            legal_moves: game.legal_moves().bits(),
            flipped: game.last().map_or(0, |placed| placed.flipped().bits()),
            black_count: black.len() as u32,
            white_count: white.len() as u32,
            last_move: game.last_square().map_or(REVERSI_NO_SQUARE, index_of),
            turn: game.turn().into(),
            winner: game.outcome().and_then(Outcome::winner).into(),
            goal: if game.position().goal() == Goal::Most { REVERSI_MOST } else { REVERSI_FEWEST },
            holes: game.position().holes().bits(),
        })
    })
}

/// Writes the transcript, which reversi_game_new reads, into a buffer of `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reversi_game_transcript(
    game: Option<&ReversiGame>,
    buffer: *mut c_char,
    size: usize,
) -> ReversiStatus {
    // SAFETY: The caller gives that many bytes, or null.
    guard(|| unsafe { text::write(&required(game, "game")?.0, buffer, size) })
}

/// Writes the board, which reversi_game_from_board reads, into a buffer of `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reversi_game_board(
    game: Option<&ReversiGame>,
    buffer: *mut c_char,
    size: usize,
) -> ReversiStatus {
    // SAFETY: The caller gives that many bytes, or null.
    guard(|| unsafe { text::write(required(game, "game")?.0.position(), buffer, size) })
}

/// Writes the name of the last opening that the game has reached, or else an empty text, into a
/// buffer of `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reversi_game_opening(
    game: Option<&ReversiGame>,
    buffer: *mut c_char,
    size: usize,
) -> ReversiStatus {
    guard(|| {
        let name = Opening::last_in(&required(game, "game")?.0).map_or("", Opening::name);
        // SAFETY: The caller gives that many bytes, or null.
        unsafe { text::write(name, buffer, size) }
    })
}
