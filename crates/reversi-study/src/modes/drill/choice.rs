use reversi_core::Color;
use reversi_openings::Opening;
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// The settings of an opening drill: the opening, the player's colour and how strict it is.
///
/// ```
/// use reversi_core::{Color, Square};
/// use reversi_study::{Command, DrillChoice, OpeningCommand, Study, Worker};
///
/// let (mut study, mut worker) = (Study::new(1), Worker::new());
/// study.apply(OpeningCommand::Drill(DrillChoice::new("Diagonal".parse().ok(), Color::Black)).into())?;
/// study.apply(Command::Play(Square::F7))?;
/// worker.finish(&mut study);
/// assert!(study.view().status.starts_with("f7 loses about"));
/// # Ok::<(), reversi_study::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DrillChoice {
    /// The name of the opening that each line starts from. With `None`, lines start from the first
    /// move.
    pub opening: Option<String>,
    /// The player's colour.
    pub color: Color,
    /// The largest loss that the drill accepts, in discs. A move that loses more must be tried
    /// again.
    pub margin: u8,
}

impl DrillChoice {
    /// The margins that a front end should offer, in discs.
    pub const MARGINS: [u8; 3] = [1, 2, 4];

    /// A drill with a margin of two discs.
    pub fn new(opening: Option<Opening>, color: Color) -> Self {
        Self { opening: opening.map(|it| it.name().into()), color, margin: 2 }
    }

    pub(super) fn opening(&self) -> Result<Option<Opening>, Refusal> {
        let named = |name| Opening::named(name).ok_or(Refusal::NoSuchOpening);
        self.opening.as_deref().map(named).transpose()
    }
}
