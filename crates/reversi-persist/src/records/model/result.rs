use std::cmp::Ordering;

use reversi_core::{Color, Outcome};

/// The result that a file states, in as much detail as it gives.
///
/// Files sometimes state a wrong result. [`Record::outcome`](crate::Record::outcome) therefore
/// prefers the board for a game that was played to the end.
///
/// ```
/// use reversi_core::{Color, Outcome};
/// use reversi_persist::Record;
///
/// let record: Record = "[Result \"20-44\"]\n1. f5 d6".parse()?;
/// let result = record.result().unwrap();
/// assert_eq!((result.margin(), result.outcome()), (Some(-24), Outcome::Win(Color::White)));
/// # Ok::<(), reversi_persist::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StatedResult {
    /// Each side's score.
    Discs {
        /// Black's score.
        black: u8,
        /// White's score.
        white: u8,
    },
    /// Black's score minus white's, without any komi. It is positive if black won, whatever the goal.
    Margin(i32),
    /// Only who won.
    Outcome(Outcome),
}

/// Why a game stopped, other than for lack of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed on a score.
    Agreement,
    /// The game was adjourned.
    Adjournment,
}

impl StatedResult {
    /// Black's score minus white's, or `None` if the file names only a winner.
    pub fn margin(self) -> Option<i32> {
        match self {
            Self::Discs { black, white } => Some(i32::from(black) - i32::from(white)),
            Self::Margin(margin) => Some(margin),
            Self::Outcome(Outcome::Draw) => Some(0),
            Self::Outcome(Outcome::Win(_)) => None,
        }
    }

    /// Who won.
    pub fn outcome(self) -> Outcome {
        match (self, self.margin().cmp(&Some(0))) {
            (Self::Outcome(outcome), _) => outcome,
            (_, Ordering::Greater) => Outcome::Win(Color::Black),
            (_, Ordering::Equal) => Outcome::Draw,
            (_, Ordering::Less) => Outcome::Win(Color::White),
        }
    }

    /// The margin on a board of `size` squares. A win by an unknown margin counts as a forfeit, which
    /// scores them all.
    pub(crate) fn margin_or_forfeit(self, size: i32) -> i32 {
        let forfeit = if self.outcome() == Outcome::Win(Color::Black) { size } else { -size };
        self.margin().unwrap_or(forfeit).clamp(-size, size)
    }

    /// Black's and white's scores on a board of `size` squares.
    pub(crate) fn discs(self, size: i32) -> (u8, u8) {
        match self {
            Self::Discs { black, white } => (black, white),
            _ => self.shares(size),
        }
    }

    /// Black's score when the two add up to 64.
    pub(crate) fn share_of_64(self) -> u8 {
        self.shares(64).0
    }

    /// Divides the squares between the sides. One that is left over goes to the winner, if any.
    fn shares(self, size: i32) -> (u8, u8) {
        let margin = self.margin_or_forfeit(size);
        let share = |margin: i32| ((size + margin + i32::from(margin > 0)) / 2) as u8;
        (share(margin), share(-margin))
    }

    /// A margin as GGF and SGF write it. Some programs write one beyond 64 to mean "no result".
    pub(crate) fn from_margin(margin: f32) -> Option<Self> {
        (margin.round().abs() <= 64.0).then(|| Self::Margin(margin.round() as i32))
    }

    /// Reads `34-30`, or `1-0`, `0-1` and `1/2-1/2` as in chess.
    pub(crate) fn from_score(text: &str) -> Option<Self> {
        let (black, white) = text.split_once(['-', '–', ':'])?;
        match (black.trim(), white.trim()) {
            ("1", "0") => Some(Self::Outcome(Outcome::Win(Color::Black))),
            ("0", "1") => Some(Self::Outcome(Outcome::Win(Color::White))),
            ("1/2", "1/2") | ("½", "½") => Some(Self::Outcome(Outcome::Draw)),
            (black, white) => {
                let (black, white) = (black.parse::<u8>().ok()?, white.parse().ok()?);
                (black.saturating_add(white) <= 64).then_some(Self::Discs { black, white })
            }
        }
    }
}
