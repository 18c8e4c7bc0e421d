//! The report's own words. Each variant's comment is also the text that it prints as.

use reversi_core::{Color, Grade, Move, Outcome, Square, coach::Spaced};
use serde::{Deserialize, Serialize};

/// A `String` in it has been put into the report's language already.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, displaydoc::Display)]
#[allow(missing_docs)]
pub enum Report {
    /// Reversi game review
    PageTitle,
    /// Game {0}
    Game(usize),
    /// Game {number}: {title}, {result}
    Heading { number: usize, title: String, result: String },
    /// Black vs White
    NoNames,
    /// There are no moves to review.
    NoMoves,
    /// {outcome} {black}-{white}
    Finished { outcome: Outcome, black: usize, white: usize },
    /// {outcome} {black}-{white} with the fewest discs
    FinishedWithFewest { outcome: Outcome, black: usize, white: usize },
    /// {0} by resignation
    Resigned(Outcome),
    /// {0} on time
    OnTime(Outcome),
    /// {outcome}, stopped at {black}-{white}
    Stopped { outcome: Outcome, black: usize, white: usize },
    /// unfinished at {black}-{white}
    Unfinished { black: usize, white: usize },

    /// Opening: {0}.
    Opening(String),
    /// The game left the book at move {number}, {color}'s {played}.
    LeftBook { number: usize, color: Color, played: Square },
    /// The game turned at move {number}, {color}'s {played}.
    Turned { number: usize, color: Color, played: Square },
    /// Scores are exact from move {number}, with {empties} of the squares empty.
    Exact { number: usize, empties: usize },
    /// {side}: accuracy {accuracy}; {errors}.
    Play { side: String, accuracy: String, errors: String },
    /// {0}
    Errors(Errors),
    /// {side}'s worst: {moves}.
    Worst { side: String, moves: String },
    /// {played} at move {number} loses {loss}
    Loses { played: Square, number: usize, loss: String },
    /// {earlier}; {color}'s {worst}
    AndWorst { earlier: String, color: Color, worst: String },

    /// game
    GameColumn,
    /// turned
    TurnedColumn,
    /// players, result and worst moves
    PlayersColumn,
    /// side
    SideColumn,
    /// move
    MoveColumn,
    /// score
    ScoreColumn,
    /// best
    BestColumn,
    /// loss
    LossColumn,
    /// grade
    GradeColumn,

    /// book, {0}
    InBook(String),
    /// {0} (harmless)
    Harmless(String),
    /// book, a usual move
    Usual,
    /// {grade}: misses the same chance as move {number}
    Repeats { grade: String, number: usize },
    /// {grade}: {reasons}
    Graded { grade: String, reasons: String },
    /// and {0}
    Also(String),
    /// {played} {reason}
    Reason { played: Square, reason: String },
    /// {0}.
    Sentence(String),
    /// punishing line: {0}
    Punishment(String),

    /// The moments that decided it
    Moments,
    /// Other mistakes
    OtherMistakes,
    /// Every move
    EveryMove,
    /// Evaluation after each move
    GraphLabel,
    /// The lead in discs after each move. Each dot links to an error.
    GraphCaption,
    /// Reversi board, {0} to move
    BoardLabel(Color),
    /// Move {number}: {color} {played}
    Move { number: usize, color: Color, played: String },
    /// {0}, where the game turned
    WhereItTurned(String),
    /// Best: {best}, {score}
    Best { best: Square, score: String },
    /// (blue)
    BestMark,
    /// Played: {played}, {score}
    Played { played: Square, score: String },
    /// (red on the first board)
    PlayedMark,
    /// Before {0}
    Before(Square),
    /// After {0}
    After(String),
}

/// How many errors of one grade a side made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errors {
    Inaccuracies(usize),
    Mistakes(usize),
    Blunders(usize),
}

impl std::fmt::Display for Errors {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (count, one, several) = match *self {
            Self::Inaccuracies(count) => (count, Grade::Inaccuracy, "inaccuracies"),
            Self::Mistakes(count) => (count, Grade::Mistake, "mistakes"),
            Self::Blunders(count) => (count, Grade::Blunder, "blunders"),
        };
        write!(f, "{count} {}", if count == 1 { one.name() } else { several })
    }
}

/// The language of a report.
#[derive(Clone, Debug, Default)]
pub struct Voice(#[cfg(feature = "languages")] pub Option<reversi_languages::Catalogue>);

/// Gives what the catalogue does, if there is one, and otherwise the English.
macro_rules! translated {
    ($voice:ident.$method:ident($($argument:expr)?), $english:expr) => {{
        #[cfg(feature = "languages")]
        if let Some(catalogue) = &$voice.0 {
            return catalogue.$method($($argument)?).into();
        }
        $english
    }};
}

impl Voice {
    pub fn say(&self, value: impl Serialize + std::fmt::Display) -> String {
        translated!(self.say(&value), value.to_string())
    }

    pub fn phrases(&self, phrases: impl IntoIterator<Item = String>) -> String {
        translated!(self.phrases(phrases), Vec::from_iter(phrases).join(", "))
    }

    pub fn decimal(&self, number: f32) -> String {
        translated!(self.decimal(number), format!("{number:.1}"))
    }

    pub fn tag(&self) -> &str {
        translated!(self.tag(), "en")
    }

    /// As the first word of a sentence.
    pub fn capital(&self, value: impl Serialize + std::fmt::Display) -> String {
        let text = self.say(value);
        let mut symbols = text.chars();
        symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
    }

    pub fn line(&self, moves: &[Move]) -> String {
        Spaced(&Vec::from_iter(moves.iter().map(|it| self.say(it)))).to_string()
    }
}

/// Pads a text to a column's width on a terminal, where a character may be two columns wide.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(textwrap::core::display_width(text))))
}
