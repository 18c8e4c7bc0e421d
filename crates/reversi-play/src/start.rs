use alloc::{format, vec::Vec};
use core::{fmt, str::FromStr};

use reversi_core::{
    Color, Game, Goal, PackedGame, Position, PositionBuilder, Square, TranscriptError,
};

/// One transcript on each line. `reversi-train starts` writes this file.
const BALANCED_STARTS: &str = include_str!("balanced-starts.txt");
const BALANCED_MOVES: usize = 8;

/// The position that each new game begins from. Moves that are part of the start cannot be undone.
///
/// It prints as, and parses from, `usual`, `xot`, `handicap-N`, or a transcript or board.
///
/// ```
/// use reversi_core::{Color, Square};
/// use reversi_play::{Session, Start};
///
/// let mut session = Session::new(42);
/// session.set_settings(session.settings().with_start("handicap-2".parse()?));
/// assert_eq!(session.game().position().color_at(Square::H8), Some(Color::Black));
///
/// session.set_settings(session.settings().with_start(Start::Xot));
/// assert_eq!(session.game().placements().len(), 8);
/// assert!(session.undo().is_err());
/// # Ok::<(), reversi_play::StartError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
#[non_exhaustive]
pub enum Start {
    /// The four discs in the middle.
    #[default]
    Usual,
    /// Eight moves that leave the usual game even, as in XOT tournaments. The game's seed picks them.
    Xot,
    /// The usual four discs, plus some corners that are given to the player. See
    /// [`Start::handicap`].
    #[non_exhaustive]
    Handicap {
        /// The number of corners, from 1 to 4.
        corners: u8,
    },
    /// The last position of a game. See [`Start::custom`].
    #[non_exhaustive]
    Custom {
        /// The position, and any moves that led to it.
        game: PackedGame,
    },
}

/// The reason why a [`Start`] could not be created or parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The number of corners is not 1, 2, 3 or 4.
    #[error("a handicap is 1 to 4 corners, as in handicap-2")]
    Corners,
    /// The position has no move for either side.
    #[error("neither side can move in this position, so no game can start from it")]
    GameOver,
    /// The text is not the name of a start, a transcript or a board string.
    #[error("expected usual, xot, handicap-1 to handicap-4, moves or a board ({0})")]
    Unreadable(TranscriptError),
}

impl Start {
    /// A start that gives the player this many corners, in the order a1, h8, h1, a8 or the like.
    /// In a two-player game they go to black. If fewer discs win, they go to the other side.
    ///
    /// # Errors
    ///
    /// Fails unless `corners` is from 1 to 4.
    pub const fn handicap(corners: u8) -> Result<Self, StartError> {
        if matches!(corners, 1..=4) {
            Ok(Self::Handicap { corners })
        } else {
            Err(StartError::Corners)
        }
    }

    /// A start from the current position of `game`. If `game` is a new game from the usual
    /// position, this returns [`Start::Usual`].
    ///
    /// # Errors
    ///
    /// Fails if the game is over.
    pub fn custom(game: &Game) -> Result<Self, StartError> {
        match game {
            _ if game.is_over() => Err(StartError::GameOver),
            _ if *game == Game::new() => Ok(Self::Usual),
            _ => Ok(Self::Custom { game: game.pack() }),
        }
    }

    /// Whether the start is known to favour neither side. Only games from such a start count in the
    /// tally.
    pub const fn is_even(self) -> bool {
        matches!(self, Self::Usual | Self::Xot)
    }

    /// The number of moves that are part of the start, and so are not chosen by the players.
    pub fn imposed_moves(self) -> usize {
        match self {
            Self::Usual | Self::Handicap { .. } => 0,
            Self::Xot => BALANCED_MOVES,
            Self::Custom { game } => Game::from(game).placements().len(),
        }
    }

    /// The game as it begins, where `first` is the usual start of its board and its goal. A
    /// handicap helps `favoured`, and the `seed` picks an XOT start.
    pub fn game(self, first: Position, favoured: Color, seed: u64) -> Game {
        match self {
            Self::Xot if first == Position::START => balanced_game(seed),
            Self::Usual | Self::Xot => Game::from_position(first),
            Self::Handicap { corners } => {
                let holder = if first.goal() == Goal::Most { favoured } else { !favoured };
                let given = in_opposite_pairs(first).take(corners.into());
                Game::from_position(PositionBuilder::from(first).place(holder, given).build())
            }
            Self::Custom { game } => game.into(),
        }
    }

    /// This start if `game` could have begun from it. Otherwise it is the game's first position, as
    /// a handicap if it is one.
    pub(crate) fn or_start_of(self, game: &Game, first: Position, favoured: Color) -> Self {
        let others = [self, Self::Usual].into_iter().chain((1..=4).flat_map(Self::handicap));
        let mut starts = others.chain(Self::custom(&Game::from_position(game.start())));
        starts.find(|it| it.leads_to(game, first, favoured)).unwrap_or_default()
    }

    fn leads_to(self, game: &Game, first: Position, favoured: Color) -> bool {
        // Any eight moves are accepted as an XOT start, because another release may have a
        // different list.
        let begun = if self == Self::Xot { Game::new() } else { self.game(first, favoured, 0) };
        game.start() == begun.start()
            && game.placements().len() >= self.imposed_moves()
            && begun.placements().zip(game.placements()).all(|(imposed, played)| imposed == played)
    }
}

/// The first corner, the last, the second, and so on.
fn in_opposite_pairs(position: Position) -> impl Iterator<Item = Square> {
    let corners = Vec::from_iter(position.corners() & position.empties());
    (0..corners.len())
        .map(move |at| corners[if at % 2 == 0 { at / 2 } else { corners.len() - 1 - at / 2 }])
}

fn balanced_game(seed: u64) -> Game {
    let mut lines = BALANCED_STARTS.lines();
    let line = lines.nth((seed % lines.clone().count() as u64) as usize);
    line.and_then(|line| line.parse().ok()).expect("the list holds only legal games")
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Usual => f.write_str("usual"),
            Self::Xot => f.write_str("xot"),
            Self::Handicap { corners } => write!(f, "handicap-{corners}"),
            Self::Custom { game } => Game::from(game).fmt(f),
        }
    }
}

impl FromStr for Start {
    type Err = StartError;

    fn from_str(text: &str) -> Result<Self, StartError> {
        let name = text.trim().to_ascii_lowercase();
        let game = |text: &str| text.parse().map_err(StartError::Unreadable);
        match (name.as_str(), name.strip_prefix("handicap")) {
            ("usual", _) => Ok(Self::Usual),
            ("xot", _) => Ok(Self::Xot),
            (_, Some(rest)) => {
                let corners = rest.strip_prefix(['-', ' ']).unwrap_or(rest);
                Self::handicap(corners.parse().map_err(|_| StartError::Corners)?)
            }
            _ if is_bare_board(text) => Self::custom(&game(&format!("{text};"))?),
            _ => Self::custom(&game(text)?),
        }
    }
}

/// Whether the text looks like a board string on its own: it is long, and has neither a row number
/// nor a semicolon. The test is loose so that a mistyped board gets an error about the board.
fn is_bare_board(text: &str) -> bool {
    text.len() > Square::ALL.len() / 2 && !text.contains(|symbol| matches!(symbol, ';' | '1'..='8'))
}
