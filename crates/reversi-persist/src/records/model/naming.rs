//! A record's title, and its players' names.

use reversi_core::Color;

use super::Record;

impl Record {
    /// A title of the form `Black vs White`, or `None` if the record names neither player.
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

    /// Whether the name of the player of `color` contains all of `words`, in any order and ignoring
    /// case. A player with no name matches nothing.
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
    #[doc(hidden)]
    pub fn has_player(&self, color: Color, words: &str) -> bool {
        let Some(name) = self.player(color).map(str::to_lowercase) else { return false };
        words.to_lowercase().split_whitespace().all(|word| name.contains(word))
    }
}
