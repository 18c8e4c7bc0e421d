//! The engine's results, in a form that a worker can send and a front end can draw directly.

use reversi_core::{
    Color, Grade, Move, Square,
    coach::{Comment, Explanation, Remark},
};
use reversi_play::{Message, Verdict};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Caption, Phase};

/// A score in discs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ScoreView {
    /// The expected final margin, in discs.
    pub discs: f32,
    /// Whether it is proven.
    pub is_exact: bool,
    /// The score with its sign. A proven score is a whole number, and an estimate has one decimal.
    pub text: String,
    /// The score with its sign and no decimal, which fits in a small square.
    pub rounded: String,
}

/// The scores of a position's moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AnalysisView {
    /// One line for each legal move, the best first.
    pub lines: Vec<LineView>,
    /// How far the search has looked, such as `depth 12`, or `exact` if it has solved the position.
    pub reach: Message<Caption>,
    /// Black's winning chance in percent. It is 0 or 100 only when the result is proven.
    pub black_chance: Option<u8>,
    /// Who won and by how much, if the game on the board is over.
    pub result: Option<Message<Verdict>>,
    /// Whether no deeper analysis will follow.
    pub is_final: bool,
}

/// One move of an [`AnalysisView`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LineView {
    /// The move, and the best play after it.
    pub moves: Vec<Move>,
    /// Its score for the side to move.
    pub score: ScoreView,
    /// That side's winning chance in percent.
    pub chance: u8,
    /// Whether the move is in the opening book.
    pub is_book: bool,
}

/// A reviewed game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ReviewView {
    /// One entry for each move, not counting passes.
    pub moves: Vec<MoveView>,
    /// Black's lead in discs, before each move and after the last.
    pub scores: Vec<f32>,
    /// The accuracy out of 100 of each side that had a choice to make.
    pub accuracy: Vec<(Color, f32)>,
    /// For black and for white, the numbers of its worst errors, the worst first.
    pub worst_moves: Vec<(Color, Vec<usize>)>,
    /// The moments that decided the game, at most three, in the order of play.
    pub moments: Vec<MomentView>,
    /// The numbers of all the errors that are worth learning from, which a drill can pose again.
    pub lessons: Vec<usize>,
    /// Whether the [harmless](MoveView::is_harmless) errors are hidden, and so have no mark.
    pub hides_harmless: bool,
    /// The number of the move that was the game's turning point.
    pub turning_move: Option<usize>,
    /// The number of the move that left the opening book.
    pub book_exit: Option<usize>,
}

impl ReviewView {
    /// Takes the marks off the harmless errors, or puts them back.
    pub fn hide_harmless(&mut self, hides: bool) {
        self.hides_harmless = hides;
        for it in self.moves.iter_mut().filter(|it| it.is_harmless && !it.is_usual) {
            it.mark = if hides { "" } else { it.grade.mark() }.into();
        }
    }
}

/// An error that decided a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MomentView {
    /// The move's number.
    pub number: usize,
    /// What it did to the chance of winning.
    pub summary: Message<Comment>,
}

/// One move of a [`ReviewView`]. It is also what `reversi review --json` prints for a move, and what
/// the Python package reads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MoveView {
    /// The move's number, counted from 1 without passes.
    pub number: usize,
    /// The square played.
    #[serde(rename = "move")]
    pub played: Square,
    /// Who played it.
    pub color: Color,
    /// Its score for that player, in discs.
    #[serde(serialize_with = "discs")]
    pub score: f32,
    /// The engine's choice.
    pub best: Square,
    /// The score of that choice.
    #[serde(serialize_with = "discs")]
    pub best_score: f32,
    /// How many discs the move lost.
    #[serde(serialize_with = "discs")]
    pub loss: f32,
    /// Whether both scores are proven.
    #[serde(rename = "exact")]
    pub is_exact: bool,
    /// How good the move was.
    pub grade: Grade,
    /// The grade's symbol, such as `??`. It is empty unless the move is an error to point out.
    pub mark: String,
    /// The mover's chance of winning in percent, before the move and after it.
    pub chances: [u8; 2],
    /// Whether it is an error that hardly changed that chance.
    #[serde(rename = "harmless")]
    pub is_harmless: bool,
    /// Whether it is an inaccuracy that is a usual book move.
    #[serde(rename = "usual")]
    pub is_usual: bool,
    /// The number of the earlier error whose lesson it repeats.
    pub repeats: Option<usize>,
    /// The part of the game that it is in.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub phase: Phase,
    /// Whether the move is in the opening book.
    #[serde(rename = "book")]
    pub is_book: bool,
    /// The main reasons why it is good or bad.
    pub reasons: Vec<Explanation>,
    /// The reasons in favour of the engine's choice.
    pub best_reasons: Vec<Explanation>,
    /// The move, and the best play after it.
    pub line: Vec<Move>,
    /// The engine's choice, and the best play after it.
    pub best_line: Vec<Move>,
    /// The first moves of the play that punishes an error.
    pub punishment: Vec<Move>,
    /// The probability that a player of the review's rating plays the move.
    pub likelihood: Option<f32>,
    /// The same for the engine's choice.
    pub best_likelihood: Option<f32>,
    /// What follows from those two.
    pub remarks: Vec<Remark>,
    /// The grade, the loss and the reasons, as they are told to the player.
    pub comment: Message<Comment>,
}

impl MoveView {
    /// Whether it is an error to point out, which a usual book move or a hidden error is not.
    pub fn is_marked(&self) -> bool {
        !self.mark.is_empty()
    }
}

/// A whole number of discs is written as an integer, as the engine writes a score.
fn discs<S: Serializer>(discs: &f32, serializer: S) -> Result<S::Ok, S::Error> {
    let is_whole = discs.fract() == 0.0 && serializer.is_human_readable();
    if is_whole {
        serializer.serialize_i32(*discs as i32)
    } else {
        serializer.serialize_f32(*discs)
    }
}
