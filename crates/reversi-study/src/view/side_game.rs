use reversi_core::{Color, Difficulty, Position, Square, coach::Judgement};
use reversi_persist::Mark;
use reversi_play::Message;
use serde::Serialize;

use crate::{DrillChoice, Heading, MoveView, Notice, Refusal, ReviewView};

/// The opened record, the puzzle, the drill, or the board editor.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SideGameView {
    /// A number that differs from one opened record, or one visit to the puzzles, to the next.
    pub id: u32,
    /// The title and the details to show above the board.
    pub heading: Heading,
    /// Where [`Command::Back`](crate::Command::Back) leads.
    pub back: Destination,
    /// Whether it is being stepped through, rather than played.
    pub is_stepping: bool,
    /// How many moves have been played to reach the position on the board, not counting passes.
    pub at: usize,
    /// How many moves there are to step through.
    pub length: usize,
    /// The whole line of the opened record that the board is in, including the moves still to come.
    pub line: Vec<LineMove>,
    /// How many moves that line shares with the main line, if it leaves it.
    pub fork: Option<usize>,
    /// The moves that the record has from the position on the board. The next move of `line` is
    /// first.
    pub continuations: Vec<Square>,
    /// The record's own comment on the last move on the board, or on the game before its first.
    pub note: Option<String>,
    /// The number of the move that a comment or a mark goes on, or 0 for the game itself. It is the
    /// last move on the board, unless a review is showing an error that is about to be made.
    pub annotated: usize,
    /// The comment that this move has now.
    pub annotation: Option<String>,
    /// Messages about errors in the record's variations.
    pub warnings: Vec<Message<Notice>>,
    /// How many moves have been reviewed, while the review is being made.
    pub reviewing: Option<usize>,
    /// The finished review. It is still shown while the board is in a variation of the reviewed
    /// line.
    pub review: Option<ReviewView>,
    /// How many of the first moves of `line` the review covers.
    pub reviewed_moves: usize,
    /// The review of the selected move. By default that is an error that is about to be made, or
    /// else the last move. In one of the coach's lines, it is the move that the line explains.
    pub reviewed: Option<MoveView>,
    /// Present if the side game is a puzzle.
    pub puzzle: Option<PuzzleView>,
    /// Present if it is a position that is being set up.
    pub editor: Option<EditorView>,
    /// Present if it is a drill.
    pub drill: Option<DrillView>,
}

/// A drill.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DrillView {
    /// What is being drilled.
    pub choice: DrillChoice,
    /// Why the last move was rejected, and how play would go on after it.
    pub explanation: Option<Message<Notice>>,
    /// Whether the line has come to its end.
    pub is_done: bool,
    /// Whether it goes through single positions, and not whole lines.
    pub is_one_move: bool,
}

/// One move of the line on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LineMove {
    /// The square played.
    pub square: Square,
    /// Who played it.
    pub color: Color,
    /// The record's own mark on it.
    pub mark: Option<Mark>,
    /// The symbol to show after the move: that of the record's mark, or else the review's. It may
    /// be empty.
    pub symbol: &'static str,
    /// Whether the record has a comment on it.
    pub has_comment: bool,
    /// The other moves that the record has in its place.
    pub alternatives: Vec<Square>,
}

/// The board editor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct EditorView {
    /// The position, which serialises as a board string.
    pub board: Position,
    /// Why the position cannot be played from, if it cannot.
    pub fault: Option<Message<Refusal>>,
}

/// Where going back leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Destination {
    /// To the saved game.
    #[default]
    OwnGame,
    /// To the record, from the puzzles, a drill or the editor.
    OpenedGame,
    /// To the record's main line, from a variation, one of the coach's lines, or playing on.
    MainLine,
}

/// The puzzle on the board, or the wait for one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PuzzleView {
    /// The puzzle's start position, once it is known. Pass it to
    /// [`Command::OpenPuzzle`](crate::Command::OpenPuzzle) to pose the puzzle again, or share it
    /// without the moves that would give the answer away.
    pub start: Option<Position>,
    /// How hard it is, if that is known.
    pub difficulty: Option<Difficulty>,
    /// Whether the player's last move threw away the win.
    pub is_refuted: bool,
    /// Whether the player has won.
    pub is_solved: bool,
    /// What the engine said of the player's last move, such as
    /// `h8 keeps the win; white answers g8`.
    pub verdict: Option<Message<Judgement>>,
}
