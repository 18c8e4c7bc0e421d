//! What a record is called, and what a game at the board calls its players.

use reversi_core::Color;
use reversi_play::Session;

use super::{Record, Tag};

impl Record {
    /// Who played, for a heading or a list, if the record names either player.
    ///
    /// ```
    /// # use reversi_persist::{Record, Tag};
    /// let record: Record = "f5".parse()?;
    /// assert_eq!(record.title(), None);
    /// assert_eq!(record.with_tag(Tag::White, "Expert").title().unwrap(), "? vs Expert");
    /// # Ok::<(), reversi_persist::ReadError>(())
    /// ```
    pub fn title(&self) -> Option<String> {
        match Color::ALL.map(|color| self.player(color)) {
            [None, None] => None,
            [black, white] => Some(format!("{} vs {}", black.unwrap_or("?"), white.unwrap_or("?"))),
        }
    }

    /// Whether the name of the player of `color` contains each of these `words`, in any order and
    /// in either case. A player with no name matches nothing.
    ///
    /// ```
    /// # use reversi_core::Color;
    /// # use reversi_persist::{Record, Tag};
    /// let record = "f5".parse::<Record>()?.with_tag(Tag::White, "Computer (expert)");
    /// assert!(record.has_player(Color::White, "EXPERT comp"));
    /// assert!(!record.has_player(Color::White, "computer master"));
    /// assert!(!record.has_player(Color::Black, ""));
    /// # Ok::<(), reversi_persist::ReadError>(())
    /// ```
    pub fn has_player(&self, color: Color, words: &str) -> bool {
        let Some(name) = self.player(color).map(str::to_lowercase) else { return false };
        words.to_lowercase().split_whitespace().all(|word| name.contains(word))
    }
}

/// The game to export: the whole of a side game that is being stepped through, or else the game on
/// the board. The saved game against the computer has its players named.
///
/// ```
/// # use reversi_persist::Record;
/// let record = Record::from(&reversi_play::Session::new(0));
/// assert_eq!(record.title().unwrap(), "Player vs Computer (medium)");
/// ```
impl From<&Session> for Record {
    fn from(session: &Session) -> Self {
        let whole = session.side_game().filter(|_| session.is_browsing());
        let record = Self::from(whole.unwrap_or(session.game()).clone());
        let [player, computer] = match session.settings().computer() {
            Some(Color::Black) if session.side_game().is_none() => [Tag::White, Tag::Black],
            Some(Color::White) if session.side_game().is_none() => [Tag::Black, Tag::White],
            _ => return record,
        };
        let name = format!("Computer ({})", session.settings().level());
        record.with_tag(player, "Player").with_tag(computer, &name)
    }
}
