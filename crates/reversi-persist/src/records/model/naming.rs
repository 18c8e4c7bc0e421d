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
}
