use core::{fmt, str::FromStr};

use reversi_core::{Color, Level, ParseNameError, Rating, Strength, parse_name};

use crate::{RatingChoice, Start, TimeControl};

/// Who the player plays against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Opponent {
    /// The computer.
    #[default]
    Computer,
    /// A second player at the same board.
    Human,
}

impl Opponent {
    /// Both opponents, the computer first.
    pub const ALL: [Self; 2] = [Self::Computer, Self::Human];

    /// `"computer"` or `"human"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Human => "human",
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Opponent {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text, &Self::ALL, Self::name, "computer or human")
    }
}

/// The settings that a player can choose. By default the player is black against the computer at
/// Medium, from the usual start, with no clocks and with legal moves shown.
///
/// ```
/// use reversi_core::{Color, Level};
/// use reversi_play::Settings;
///
/// let settings = Settings::new().with_level(Level::Hard).with_color(Color::White);
/// assert_eq!(settings.computer(), Some(Color::Black));
/// assert_eq!(settings.to_string(), "you play white against the computer (hard)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Settings {
    opponent: Opponent,
    level: Level,
    color: Color,
    show_legal_moves: bool,
    #[cfg_attr(feature = "serde", serde(default))]
    start: Start,
    #[cfg_attr(feature = "serde", serde(default))]
    clock: Option<TimeControl>,
    /// When this is set, the computer plays at this rating instead of at `level`.
    #[cfg_attr(feature = "serde", serde(default))]
    rating: Option<Rating>,
    #[cfg_attr(feature = "serde", serde(default))]
    adapts: bool,
}

impl Settings {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            opponent: Opponent::default(),
            level: Level::default(),
            color: Color::Black,
            show_legal_moves: true,
            start: Start::Usual,
            clock: None,
            rating: None,
            adapts: false,
        }
    }

    /// Who the player plays against.
    pub const fn opponent(self) -> Opponent {
        self.opponent
    }

    /// The computer's level. If it plays at a rating, this is the level that was chosen last.
    pub const fn level(self) -> Level {
        self.level
    }

    /// The computer's rating, if it plays at a rating instead of a level.
    pub const fn rating(self) -> Option<Rating> {
        self.rating
    }

    /// How well the computer plays.
    pub fn strength(self) -> Strength {
        self.rating.map_or(self.level.into(), Strength::Rating)
    }

    /// Whether the opponent is the computer with [`RatingChoice::Auto`], so that its rating is
    /// matched to the player's for each game.
    pub const fn adapts(self) -> bool {
        self.adapts && self.computer().is_some()
    }

    /// The player's colour against the computer.
    pub const fn color(self) -> Color {
        self.color
    }

    /// Whether legal moves are marked on the board.
    pub const fn show_legal_moves(self) -> bool {
        self.show_legal_moves
    }

    /// Where each game begins.
    pub const fn start(self) -> Start {
        self.start
    }

    /// Each side's time, if the game has clocks.
    pub const fn clock(self) -> Option<TimeControl> {
        self.clock
    }

    /// The computer's colour, if it plays.
    pub const fn computer(self) -> Option<Color> {
        match self.opponent {
            Opponent::Computer => Some(self.color.opponent()),
            Opponent::Human => None,
        }
    }

    /// Sets who the player plays against.
    #[must_use]
    pub const fn with_opponent(self, opponent: Opponent) -> Self {
        Self { opponent, ..self }
    }

    /// Makes the computer play at a level, and clears any rating.
    #[must_use]
    pub const fn with_level(self, level: Level) -> Self {
        Self { level, rating: None, adapts: false, ..self }
    }

    /// Makes the computer play like a person, at a fixed [`Rating`] or at [`RatingChoice::Auto`].
    #[must_use]
    pub fn with_rating(self, choice: impl Into<RatingChoice>) -> Self {
        match choice.into() {
            RatingChoice::Fixed(rating) => Self { rating: Some(rating), adapts: false, ..self },
            RatingChoice::Auto => Self { adapts: true, ..self },
        }
    }

    /// Sets the player's colour against the computer.
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets whether legal moves are marked on the board.
    #[must_use]
    pub const fn with_show_legal_moves(self, show_legal_moves: bool) -> Self {
        Self { show_legal_moves, ..self }
    }

    /// Sets where each game begins.
    #[must_use]
    pub const fn with_start(self, start: Start) -> Self {
        Self { start, ..self }
    }

    /// Sets each side's time, or turns the clocks off.
    #[must_use]
    pub const fn with_clock(self, clock: Option<TimeControl>) -> Self {
        Self { clock, ..self }
    }

    /// Whether the two are equal apart from showing legal moves, so that changing from one to the
    /// other does not start a new game.
    pub fn plays_like(self, other: Self) -> bool {
        self == other.with_show_legal_moves(self.show_legal_moves)
    }

    pub(crate) const fn matched_with(self, even_opponent: Rating) -> Self {
        if self.adapts { Self { rating: Some(even_opponent), ..self } } else { self }
    }

    /// Keeps the current game's rating if both settings are `Auto`, so that choosing `Auto` again
    /// does not count as a change.
    pub(crate) const fn keeping_opponent_of(self, current: Self) -> Self {
        if self.adapts && current.adapts { Self { rating: current.rating, ..self } } else { self }
    }

    pub(crate) fn nearest_level(self) -> Level {
        self.level
    }

    pub(crate) const fn for_side_game(self) -> Self {
        self.with_start(Start::Usual).with_clock(None)
    }

    /// The side that a handicap favours.
    pub(crate) fn favoured(self) -> Color {
        self.computer().map_or(Color::Black, Color::opponent)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.opponent {
            Opponent::Computer => {
                let (color, auto) = (self.color, if self.adapts { ", auto" } else { "" });
                write!(f, "you play {color} against the computer ({}{auto})", self.strength())?;
            }
            Opponent::Human => f.write_str("two players")?,
        }
        self.start.describe().iter().try_for_each(|start| write!(f, ", {start}"))?;
        self.clock.iter().try_for_each(|clock| write!(f, ", {clock} each"))
    }
}
