//! Everything that a front end draws, as plain data.

mod drawing;
mod explorer;
mod findings;
mod history;
mod library;
mod side_game;
mod weaknesses;

use reversi_core::{Color, Goal, Square, coach::Advice};
use reversi_persist::News;
use reversi_play::{GameId, Message, Settings, TallyRow, Verdict};
use serde::Serialize;

pub use self::{
    explorer::{ExploredMove, ExplorerView},
    findings::{AnalysisView, LineView, MomentView, MoveView, ReviewView, ScoreView},
    history::{GraphPoint, HistoryRow, HistoryView, UnfinishedRow},
    library::{LibraryView, StudyRow},
    side_game::{Destination, DrillView, EditorView, LineMove, PuzzleView, SideGameView},
    weaknesses::{Example, Phase, Topic, Weakness, Weaknesses, WeaknessesView},
};
use crate::{Caption, Notice};

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const OTHER_CRATES_TYPES: &str = include_str!("vocabulary.d.ts");

/// Everything that a front end draws. [`Study::view`](crate::Study::view) makes one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct View {
    /// The 64 squares, from a1 to h8, a row at a time.
    pub squares: Vec<SquareView>,
    /// How many columns to draw, from a. Any others are all holes.
    pub columns: usize,
    /// How many rows to draw, from 1.
    pub rows: usize,
    /// Whether more discs win the game on the board, or fewer.
    pub goal: Goal,
    /// The id of the player's own game, whatever is on the board.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub game: GameId,
    /// Who is to move, unless the game is over.
    pub turn: Option<Color>,
    /// The colour that the computer plays, if it does.
    pub computer: Option<Color>,
    /// The number of black discs.
    pub black: usize,
    /// The number of white discs.
    pub white: usize,
    /// Black's clock and white's, or nothing if the game on the board has no clocks.
    pub clocks: Vec<ClockView>,
    /// Whether the player is waiting for the engine.
    pub is_thinking: bool,
    /// What just happened and what comes next, in plain ASCII.
    pub status: Message<Notice>,
    /// A message about what another running copy has done to the game. It stays until the next
    /// command.
    pub news: Option<Message<News>>,
    /// The current hint, such as `h8 takes a corner`.
    pub hint: Option<Message<Advice>>,
    /// The name of the last opening that the game on the board has reached.
    pub opening: Option<&'static str>,
    /// Which of the main commands apply now.
    pub can: Allowed,
    /// The settings of the game on the board.
    pub settings: Settings,
    /// The results so far with those settings.
    pub tally: Message<TallyRow>,
    /// The player's rating. It is present while the saved game is on the board, if the computer's
    /// strength adapts to the player's.
    pub rating: Option<RatingView>,
    /// The games that [`Restore`](crate::Command::Restore) can bring back, the latest first.
    pub restorable: Vec<UnfinishedRow>,
    /// Whether to offer the restore command prominently. It is true if there is a game to restore,
    /// and no player has moved in the new one.
    pub offers_restore: bool,
    /// Whether the last save succeeded.
    pub is_saved: bool,
    /// The result of the game. It is present from when a game ends, or is resumed at its end, until
    /// the player moves on.
    pub ending: Option<EndingView>,
    /// The opened record, the puzzle, the drill or the editor.
    pub side_game: Option<SideGameView>,
    /// The live analysis, if it is on. It has no lines until its first depth is done, or while the
    /// player has no move to make.
    pub analysis: Option<AnalysisView>,
    /// The opening explorer, if it is shown.
    pub explorer: Option<ExplorerView>,
    /// The history, if it is open.
    pub history: Option<HistoryView>,
    /// The library of studies, if it is open.
    pub library: Option<LibraryView>,
    /// What costs a player most, while that is open.
    pub weaknesses: Option<WeaknessesView>,
    /// How many positions are [waiting to be repeated](crate::Study::due_drills), in all drills.
    pub positions_due: usize,
    /// Whether nothing has been played yet, so that a front end should point to the rules.
    pub is_newcomer: bool,
}

/// One side's clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ClockView {
    /// Whose it is.
    pub color: Color,
    /// The time left, rounded up, as `4:59`, `1:30:00` or `2d 23:59`.
    pub text: String,
    /// Whether this clock is running.
    pub is_running: bool,
    /// Whether ten seconds or less are left.
    pub is_low: bool,
}

/// One square of a [`View`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SquareView {
    /// Which square it is.
    pub square: Square,
    /// Whether it is not part of the board.
    pub is_hole: bool,
    /// The disc on it.
    pub disc: Option<Color>,
    /// Whether to mark it as a legal move.
    pub is_marked: bool,
    /// Whether it was played last.
    pub is_last: bool,
    /// Whether it is the suggested move: that of a hint, or the one that a review or a drill
    /// prefers to an error.
    pub is_suggested: bool,
    /// Whether it is the error that a review or a drill is pointing out.
    pub is_mistake: bool,
    /// Whether it illustrates one of the reasons for the selected move of a review.
    pub is_highlighted: bool,
    /// The live analysis's score for playing it.
    pub score: Option<ScoreView>,
    /// Whether the live analysis gives no other move a higher score.
    pub is_best: bool,
}

/// Whether the [`Command`](crate::Command) of each name would be accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is a command's name")]
pub struct Allowed {
    pub undo: bool,
    pub redo: bool,
    pub hint: bool,
    pub resign: bool,
    pub new_game: bool,
    pub restore: bool,
    pub start_here: bool,
    pub analysis: bool,
    pub review: bool,
    pub previous: bool,
    pub next: bool,
    pub previous_error: bool,
    pub next_error: bool,
    pub play_on: bool,
    pub reopen: bool,
    pub edit: bool,
    pub promote: bool,
    pub delete: bool,
    pub mark: bool,
    pub solve: bool,
    pub explore: bool,
}

/// The player's rating, and what the game on the board does to it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RatingView {
    /// The player's rating, such as `1620`, or `1780?` while it is provisional, or `unrated`.
    pub player: Message<Caption>,
    /// Whether the game on the board counts towards the rating.
    pub counts: bool,
    /// A sentence that says whether the game is rated, with the reason if it is not.
    pub note: Message<Notice>,
}

/// The end of a game that was played, not stepped through.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct EndingView {
    /// Such as `You win 40-24`.
    pub verdict: Message<Verdict>,
    /// Who won, unless it is a draw.
    pub winner: Option<Color>,
    /// A sentence with the tally or the player's new rating, or with why the game does not count.
    pub detail: Message<Notice>,
}
