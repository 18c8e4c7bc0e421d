//! Merging one running copy's session into a save that other copies also write. There is no I/O.
//!
//! The stored tally is the truth. A copy adds to it each of its own results whose game the save
//! does not list as counted, so merging is harmless to repeat, and mends a write that was lost.

use reversi_play::{GameId, SavedGame, Session};

use super::document::Save;

/// How many counted games a save lists. Two copies count one game twice only if this many others
/// are finished between its two finishes.
const REMEMBERED: usize = 1000;

/// What one running copy remembers between saves.
#[derive(Clone, Debug, Default)]
pub(super) struct Ledger {
    /// For each of the session's results merged so far, the tally's total when it first was.
    merged_at: Vec<u64>,
    /// The list as last seen, to write again if the save disappears.
    counted_games: Vec<GameId>,
    /// The session's game as it was last loaded or written.
    settled: Option<SavedGame>,
}

impl Ledger {
    /// The save to store: `stored` with the session's results, and with its game if that changed.
    pub fn merge(&mut self, session: &Session, stored: Option<Save>) -> Save {
        let is_first = stored.is_none();
        let mut save = stored.unwrap_or_else(|| Save {
            counted_games: self.counted_games.clone(),
            ..Save::from(session)
        });
        if self.settled.as_ref() != Some(session.saved_game()) {
            save.game = session.saved_game().clone();
        }
        for (index, &(id, result)) in session.results().iter().enumerate() {
            if index == self.merged_at.len() {
                self.merged_at.push(save.tally.total());
            }
            let may_be_forgotten = save.tally.total() > self.merged_at[index] + REMEMBERED as u64;
            if !may_be_forgotten && !save.counted_games.contains(&id) {
                save.counted_games.push(id);
                // A first save starts from the session's tally, which has its results already.
                save.tally.add(result, u32::from(!is_first));
            }
        }
        save.counted_games.drain(..save.counted_games.len().saturating_sub(REMEMBERED));
        self.counted_games.clone_from(&save.counted_games);
        save
    }

    /// Notes that the session's game needs no writing until it changes.
    pub fn settle(&mut self, session: &Session) {
        self.settled = Some(session.saved_game().clone());
    }
}
