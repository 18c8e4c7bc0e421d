use reversi_core::{Color, Difficulty, Goal, Position, Square, Symmetry};
use reversi_persist::{Mark, Record};
use reversi_play::{GameId, Settings};
use serde::{Deserialize, Serialize};

use crate::{DrillChoice, GameFilter};

/// Something that the player asks of a [`Study`](crate::Study).
///
/// A side game is an opened record, a review, a puzzle or a drill. It leaves the saved game as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Places a disc. In a record that is being stepped through, a new move is added as a
    /// variation. In the editor, it cycles the square through black, white, a hole and empty.
    Play(Square),
    /// Returns to the player's previous turn, or takes back an attempt at a puzzle.
    Undo,
    /// Reverses an undo.
    Redo,
    /// Asks for a move to suggest.
    Hint,
    /// Gives up the saved game, which counts as a loss.
    Resign,
    /// The same, as the answer to a question. It is refused if another copy has put a different
    /// game on the board meanwhile.
    ResignAs {
        /// The [game](crate::View::game) that the player was asked about.
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        game: GameId,
        /// The side that gives up.
        color: Color,
    },
    /// Replaces the saved game with a new one. An unfinished game can then be restored.
    NewGame,
    /// Starts a new game with this seed, which makes the computer's random choices repeatable.
    NewGameWithSeed(u64),
    /// Starts a new game with these settings, even if they have not changed. In a side game, it
    /// only changes the settings.
    NewGameWith(Settings),
    /// Brings back an unfinished game that was replaced, by its index. The latest is 0.
    Restore(usize),
    /// Starts a new game from the position on the board, and makes that the start of later games
    /// too.
    StartHere,
    /// Changes the settings. Outside a side game, most changes start a new game.
    Settings(Settings),
    /// Shows or hides the live analysis.
    Analysis(bool),

    /// Opens a record as a side game.
    Open(#[cfg_attr(feature = "typescript", tsify(type = "unknown"))] Box<Record>),
    /// Opens a copy of the game on the board, turned or mirrored, at the same move.
    Turn(Symmetry),
    /// The same, turned so that the game opens on this square.
    FirstMove(Square),
    /// Reopens the study that was changed last.
    Reopen,
    /// Opens or closes the library, which has every game that the player has changed.
    Library(bool),
    /// Opens the study with this [id](crate::StudyRow::id) in the open library.
    OpenStudy(String),
    /// Asks the engine to review the line on the board, which is opened as a side game.
    Review,
    /// Shows the side game after this many moves, or at its end if it is shorter. Passes are not
    /// counted.
    Seek(usize),
    /// Steps back by one move.
    Previous,
    /// Steps forward by one move.
    Next,
    /// Goes to the position before the previous error that the review found.
    PreviousError,
    /// Goes to the position before the next error that the review found.
    NextError,
    /// Stops stepping through the record, and lets the player play on as the side to move. At the
    /// position of the game in progress, a copy of that game gives way to the game itself.
    PlayOn,
    /// Navigates or edits the variations of the opened record, or shows one of the coach's lines.
    Line(LineCommand),
    /// Opens or controls the board editor.
    Edit(EditCommand),
    /// Explores or drills the openings.
    Opening(OpeningCommand),
    /// Goes back one level: out of the editor, the puzzles or a drill, from a variation to the main
    /// line, or from the side game to the saved game.
    Back,
    /// Leaves every side game, and returns to the saved game.
    Close,

    /// Opens or closes the history. While it is open, an idle engine reviews its latest games.
    History(bool),
    /// Opens the game with this [number](crate::HistoryRow::number) in the open history.
    OpenFinished(usize),
    /// Looks for puzzles among the player's positions in the latest games of the open history.
    PuzzlesFromHistory,
    /// Reviews a player's latest games, to show what costs the most discs.
    Weaknesses(Whose),
    /// Closes that, and keeps what it has found for next time.
    CloseWeaknesses,
    /// Opens the example of one of its [rows](crate::WeaknessesView::rows), and reviews that game.
    OpenWeakness(usize),

    /// Asks the engine to generate a puzzle of this difficulty, with the board and the goal on show.
    NewPuzzle(Difficulty),
    /// Looks for the puzzles that came up in the opened record, or else in the saved game.
    PuzzlesFromGame,
    /// Poses this position as a puzzle, which its side to move should win.
    OpenPuzzle(Position),
    /// Moves on to the next puzzle that was found, or else generates one of the same difficulty.
    NextPuzzle,
    /// Shows the winning line from the puzzle's current position in the status.
    Solution,
}

/// Whose games to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Whose {
    /// The player's own, in the open history.
    Own,
    /// Those of the player that the explorer's filter names.
    Explored,
}

/// A command that navigates or edits the variations of an opened record, or shows the coach's
/// lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LineCommand {
    /// Goes to one of the [alternatives](crate::LineMove::alternatives) to a move of the line.
    Switch {
        /// How many moves of the line come before the alternative.
        after: usize,
        /// The alternative move.
        square: Square,
    },
    /// Goes to the next alternative to the last move on the board.
    NextBranch,
    /// Makes the line on the board the main line.
    Promote,
    /// Removes the variation that the board is in, from its first move on.
    Delete,
    /// Sets the comment on the [annotated](crate::SideGameView::annotated) move, or on the game.
    /// A blank one removes it.
    Comment(String),
    /// Sets or removes the mark on that move.
    Mark(Option<Mark>),

    /// Goes to the reviewed move with this number. The board shows the position before the move if
    /// it is an error, and otherwise the position after it.
    ShowMove(usize),
    /// Shows the line that punishes the selected error, for the player to step through.
    ShowPunishment,
    /// Shows the line of the move that the review prefers to the selected one.
    ShowBest,
    /// Goes to the position that illustrates one of the selected move's
    /// [reasons](crate::MoveView::reasons), by its index.
    ShowReason(usize),
    /// Hides or shows the review's [harmless](crate::MoveView::is_harmless) errors.
    HideHarmless(bool),
    /// Asks the engine to solve the position on the board, and shows the line of perfect play.
    Solve,
}

/// A command for the board editor. Use [`Command::Play`] to change a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EditCommand {
    /// Opens the editor with the position on the board.
    Begin,
    /// Sets the side to move.
    Turn(Color),
    /// Sets whether more discs win, or fewer.
    Goal(Goal),
    /// Removes every disc, and keeps the holes.
    Clear,
    /// Sets up the usual start, with the board and the goal of the player's settings.
    Reset,
    /// Opens the position as a side game, with the live analysis on.
    Analyze,
    /// Opens the position as a side game, and asks the engine to solve it.
    Solve,
    /// Opens the position as a side game, and lets the player play as the side to move.
    Play,
}

/// A command for the opening explorer or the drills.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OpeningCommand {
    /// Shows or hides the explorer. The game on the board is first opened as a side game, where
    /// moves can be tried for both sides. Hiding it closes that side game, if it was not changed.
    Explore(bool),
    /// Sets which of the [database](crate::Study::set_database)'s games the explorer counts.
    Filter(GameFilter),
    /// Opens one of the [games](crate::Study::explored_games) that reach the position on the board,
    /// at that position. The first is 0.
    OpenGame(usize),
    /// Begins a drill.
    Drill(DrillChoice),
    /// Goes on to the drill's next line.
    NextLine,
}

impl Command {
    /// The command that poses the puzzle in a link from the browser game, if `text` is such a link.
    pub fn from_puzzle_link(text: &str) -> Option<Self> {
        let (_, board) = text.trim().split_once("#puzzle=")?;
        board.replace('+', " ").replace("%20", " ").parse().ok().map(Self::OpenPuzzle)
    }
}

impl From<OpeningCommand> for Command {
    fn from(command: OpeningCommand) -> Self {
        Self::Opening(command)
    }
}

impl From<LineCommand> for Command {
    fn from(command: LineCommand) -> Self {
        Self::Line(command)
    }
}

impl From<EditCommand> for Command {
    fn from(command: EditCommand) -> Self {
        Self::Edit(command)
    }
}

impl From<Record> for Command {
    fn from(record: Record) -> Self {
        Self::Open(record.into())
    }
}
