use reversi_core::{Difficulty, Position, Square};
use reversi_persist::Record;
use reversi_play::Settings;
use serde::{Deserialize, Serialize};

/// Something that the player asks of a [`Study`](crate::Study).
///
/// A side game is an opened record, a review or a puzzle. It leaves the saved game as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Places a disc. In a record that is being stepped through, this plays on from there.
    Play(Square),
    /// Returns to the player's previous turn, or takes back a try at a puzzle.
    Undo,
    /// Reverses an undo.
    Redo,
    /// Asks for a move to suggest.
    Hint,
    /// Gives up the saved game, which counts as a loss.
    Resign,
    /// Replaces the saved game with a new one. An unfinished game can then be restored.
    NewGame,
    /// Starts a new game in which the computer plays from this seed.
    NewGameWithSeed(u64),
    /// Brings back an unfinished game that was replaced. The latest is 0.
    Restore(usize),
    /// Makes the position on the board the start of each new game, and starts one.
    StartHere,
    /// Changes the settings. Outside a side game, most changes start a new game.
    Settings(Settings),
    /// Shows or hides the live analysis.
    Analysis(bool),

    /// Opens a record as a side game.
    Open(#[cfg_attr(feature = "typescript", tsify(type = "unknown"))] Box<Record>),
    /// Has the game on the board reviewed, as a side game.
    Review,
    /// Shows the side game after this many discs, or at its end.
    Seek(usize),
    /// Steps back by one disc.
    Previous,
    /// Steps forward by one disc.
    Next,
    /// Goes to the review's nearest error before the move on show.
    PreviousError,
    /// Goes to the review's nearest error after the move on show.
    NextError,
    /// Stops stepping through the record, and seats the player at the side to move.
    PlayOn,
    /// Leaves one thing: the puzzles, a line that was played on, or the side game.
    Back,
    /// Leaves every side game, and returns to the saved game.
    Close,

    /// Opens or closes the history. While it is open, an idle engine reviews its latest games.
    History(bool),
    /// Opens the game with this [number](crate::HistoryRow::number) in the open history.
    OpenFinished(usize),
    /// Looks for the puzzles that the player met in the latest games of the open history.
    PuzzlesFromHistory,

    /// Has a puzzle of this difficulty made up.
    NewPuzzle(Difficulty),
    /// Looks for the puzzles that came up in the opened record, or else in the saved game.
    PuzzlesFromGame,
    /// Poses this position as a puzzle, which its side to move should win.
    OpenPuzzle(Position),
    /// Moves on to the game's next puzzle, or else to a new one like the last.
    NextPuzzle,
    /// Has the status give the winning line from the puzzle's position.
    Solution,
}

impl From<Record> for Command {
    fn from(record: Record) -> Self {
        Self::Open(record.into())
    }
}
