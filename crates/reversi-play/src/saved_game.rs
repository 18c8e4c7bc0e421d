use core::{fmt, str::FromStr, time::Duration};

use reversi_core::{Clock, Color};

use crate::{Aid, Board};

/// Identifies a game, and distinguishes it even from one with the same seed and moves. It prints
/// and serialises in hexadecimal, since most tools that read JSON would round so large a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self).or(Err("expected an id of 16 hexadecimal digits"))
    }
}

/// One of the player's own games, which is kept between runs of the program and whose result counts
/// in the tally.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct SavedGame {
    /// The game's identifier.
    pub id: GameId,
    /// Its moves and its settings.
    pub board: Board,
    /// Whether it has finished at least once. Only the result of its first finish counts.
    pub is_counted: bool,
    /// The first help that the player had, if it is a rated game.
    pub aid: Option<Aid>,
    /// The time left for black and for white, if it has clocks.
    pub time_left: [Duration; 2],
    /// When it left the board, in seconds since 1970, if it is waiting to be restored and was saved
    /// with a date.
    pub left_at: Option<u64>,
}

impl SavedGame {
    /// A game that has not been counted yet, with full clocks.
    pub fn new(id: GameId, board: Board) -> Self {
        let full = board.settings().clock().map_or(Duration::ZERO, |it| it.clock().remaining());
        Self { id, board, is_counted: false, aid: None, time_left: [full; 2], left_at: None }
    }

    /// One side's clock, if the game has clocks.
    pub fn clock(&self, color: Color) -> Option<Clock> {
        let increment = self.board.settings().clock()?.clock().increment();
        Some(Clock::new(self.time_left[color as usize], increment))
    }

    /// Whether a player has moved or resigned, even if that was later undone. The computer's
    /// opening move and the moves of the [`Start`](crate::Start) do not count.
    pub fn has_begun(&self) -> bool {
        self.is_counted || self.board.forfeit().is_some() || self.board.has_player_moved()
    }

    /// Whether a player has moved and the game is not over. Such a game can be restored after a new
    /// game replaces it.
    pub fn is_unfinished(&self) -> bool {
        self.board.has_player_moved() && self.board.outcome().is_none()
    }

    /// Whether both are the same game at the same point. The clocks are ignored, and so are the
    /// identifiers if this game has not [begun](Self::has_begun).
    pub fn plays_like(&self, other: &Self) -> bool {
        (self.id == other.id || !self.has_begun()) && self.board.plays_like(&other.board)
    }
}
