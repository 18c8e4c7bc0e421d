use reversi_core::{Color, Game};
use reversi_openings::Opening;
use reversi_persist::{ReadError, Record, RecordReader, printable};
use serde::{Deserialize, Serialize};

use crate::{Caption, Refusal};

/// The settings of a drill: what is practised, the player's colour and how strict it is.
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
    /// Where the lines come from.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub source: DrillSource,
    /// Whether to go through only the positions that were missed in it, with one move in each.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub repeats_only: bool,
}

/// What a drill practises.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DrillSource {
    /// The other side replies as tournament players do.
    #[default]
    Book,
    /// It replies as the player of this name does, in the explorer's games.
    Player(String),
    /// Both sides keep to these lines.
    Lines(#[cfg_attr(feature = "typescript", tsify(type = "string[]"))] Vec<Game>),
    /// Both sides keep to the lines of the opened game.
    Variations,
    /// The player tries again before each of that colour's [lessons](crate::ReviewView::lessons), in
    /// the review on show.
    Errors,
}

/// The names under which progress is saved begin with these, which no opening's does.
const PLAYER: &str = "@";
const LINES: &str = "+lines";
const ERRORS: &str = "+errors";

impl DrillChoice {
    /// The margins that a front end should offer, in discs.
    pub const MARGINS: [u8; 3] = [1, 2, 4];

    /// The most lines that one drill can have.
    pub const MOST_LINES: usize = 500;

    /// A drill of the book, with a margin of two discs.
    pub fn new(opening: Option<Opening>, color: Color) -> Self {
        Self {
            opening: opening.map(|it| it.name().into()),
            color,
            margin: 2,
            source: DrillSource::Book,
            repeats_only: false,
        }
    }

    /// A drill of anything else.
    pub fn of(source: DrillSource, color: Color) -> Self {
        Self { source, ..Self::new(None, color) }
    }

    /// A drill of the games in `text`, with all their variations.
    ///
    /// # Errors
    ///
    /// If one of them cannot be read.
    pub fn of_text(text: &str, color: Color) -> Result<Self, ReadError> {
        let mut lines = Vec::new();
        for record in RecordReader::new(text.as_bytes()) {
            lines.extend(lines_of(&record?));
            if lines.len() > Self::MOST_LINES {
                break;
            }
        }
        Ok(Self::of(DrillSource::Lines(lines), color))
    }

    /// The name under which its progress is saved.
    pub(super) fn key(&self) -> String {
        let (color, opening) = (self.color, self.opening.as_deref().unwrap_or_default());
        match &self.source {
            DrillSource::Book => format!("{opening}:{color}"),
            DrillSource::Player(name) => format!("{PLAYER}{name}:{color}"),
            DrillSource::Lines(_) | DrillSource::Variations => format!("{LINES}:{color}"),
            DrillSource::Errors => ERRORS.into(),
        }
    }

    /// The drill that repeats what was missed under a [key](Self::key).
    pub(super) fn repeating(key: &str) -> Option<Self> {
        let (name, color) = key.rsplit_once(':').unwrap_or((key, Color::Black.name()));
        let color = color.parse().ok()?;
        let choice = match (name, name.strip_prefix(PLAYER)) {
            (_, Some(player)) => Self::of(DrillSource::Player(player.into()), color),
            (LINES, _) => Self::of(DrillSource::Lines(Vec::new()), color),
            (ERRORS, _) => Self::of(DrillSource::Errors, color),
            _ => Self::new(Opening::named(name), color),
        };
        (choice.key() == key).then_some(Self { repeats_only: true, ..choice })
    }

    pub(super) fn title(&self) -> Caption {
        match (self.source.clone(), self.color) {
            (DrillSource::Book, color) => Caption::Drill { opening: self.opening.clone(), color },
            (DrillSource::Player(name), color) => {
                Caption::Against { name: printable(&name), color }
            }
            (DrillSource::Lines(_), color) => Caption::YourLines(color),
            (DrillSource::Variations, color) => Caption::OpenedLines(color),
            (DrillSource::Errors, _) => Caption::YourErrors,
        }
    }

    /// Whether each line is one position, which one good move ends.
    pub(super) fn is_one_move(&self) -> bool {
        self.repeats_only || self.source == DrillSource::Errors
    }

    pub(super) const fn keeps_to_lines(&self) -> bool {
        matches!(self.source, DrillSource::Lines(_) | DrillSource::Variations)
    }

    pub(super) fn opening(&self) -> Result<Option<Opening>, Refusal> {
        let named = |name| Opening::named(name).ok_or(Refusal::NoSuchOpening);
        self.opening.as_deref().map(named).transpose()
    }
}

/// Every line of a record, or else one more than a drill can have.
pub(super) fn lines_of(record: &Record) -> Vec<Game> {
    let (mut paths, mut lines) = (vec![Vec::new()], Vec::new());
    while let Some(path) = paths.pop().filter(|_| lines.len() <= DrillChoice::MOST_LINES) {
        let onward = record.continuations(&path);
        lines.extend(onward.is_empty().then(|| record.line(&path)).flatten());
        paths.extend(onward.into_iter().map(|square| [&path[..], &[square]].concat()));
    }
    lines
}
