//! The study's dealings with its storage: saving, following other copies, backups and the tally.

use std::{io, mem};

use reversi_persist::{Autosave, Backup, Imported, News, SaveWarning, Storage};
use reversi_play::GameId;
use serde::Serialize;
use serde_json::Value;

use crate::{
    Study,
    modes::{OpenRecord, SideMode},
    state::State,
};

pub type Store = Autosave<dyn Storage + Send>;

/// The keys of the opened record, and of any other side mode. They only say what to put on the board
/// at the next start, since every change is in the library too.
const OPEN: &str = "reversi_open_study";
const COVER: &str = "reversi_open_mode";

impl Study {
    /// Brings back the record, puzzle, drill or editor that was open when the save was last written.
    /// Call it once when the program starts.
    pub fn resume_studying(&mut self) {
        let mut next = self.state.clone();
        let cover = self.store.data(COVER).filter(|mode| match mode {
            SideMode::Drill(drill) => drill.has_opponent(self),
            _ => true,
        });
        for mode in self.store.data(OPEN).map(SideMode::Record).into_iter().chain(cover) {
            next.enter(mode, self);
        }
        self.pause_other_copies(&next);
        self.commit(next);
    }

    /// Saves the clocks, picks up changes made by other running copies, and retries a save that
    /// failed. Call it whenever another copy may have written, and before the program ends.
    pub fn sync(&mut self) {
        self.run_clock();
        self.merge();
    }

    /// Takes the warnings about the save that the player has not seen yet. A problem that persists
    /// is reported only once.
    pub fn take_warnings(&mut self) -> Vec<SaveWarning> {
        mem::take(&mut self.warnings)
    }

    /// Takes the news of what another running copy has done to the game, and removes it from the
    /// view. It is for a front end that prints each message once.
    #[doc(hidden)]
    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    /// Makes a backup of the save and the history, which you can write to one file.
    ///
    /// # Errors
    ///
    /// If the storage cannot be read.
    pub fn backup(&mut self) -> io::Result<Backup> {
        self.sync();
        self.store.backup()
    }

    /// Merges in what is new in a backup. The backup's unfinished game is put on the board if it has
    /// no clock and no player has moved here yet. Otherwise it can be restored.
    ///
    /// # Errors
    ///
    /// If the storage cannot be read or written.
    pub fn import(&mut self, backup: &Backup) -> io::Result<Imported> {
        let imported = self.change_storage(|store| store.import(backup))?;
        self.follow_library();
        Ok(imported)
    }

    /// Sets the tally to zero, in every copy. The history keeps its games.
    ///
    /// # Errors
    ///
    /// If the storage cannot be written.
    pub fn reset_tally(&mut self) -> io::Result<()> {
        let now = (self.now)();
        self.change_storage(|store| store.reset_tally(now))
    }

    /// Takes the game with this [id](crate::HistoryRow::id) out of the history and the tally, unless
    /// it has gone already. The rating does not change, and any study of the game stays.
    ///
    /// # Errors
    ///
    /// If the storage cannot be read or written.
    pub fn delete_finished(&mut self, id: GameId) -> io::Result<()> {
        self.change_storage(|store| store.delete_game(id))
    }

    fn change_storage<T>(
        &mut self,
        change: impl FnOnce(&mut Store) -> io::Result<T>,
    ) -> io::Result<T> {
        self.sync();
        let answer = change(&mut *self.store)?;
        self.merge();
        // The change came from this copy, so it is not news.
        self.news = None;
        (self.history, self.library) = (None, None);
        self.take_over();
        Ok(answer)
    }

    /// Saves, and returns whether the board now shows another copy's game.
    pub(crate) fn merge(&mut self) -> bool {
        let now = (self.now)();
        let (warnings, news) = self.store.sync(&mut self.state.own.session, now);
        self.warnings.extend(warnings);
        (self.news, self.stopwatch.saved_at) = (news.or(self.news), now);
        let has_followed = matches!(news, Some(News::Followed | News::OursReplaced));
        if self.is_paused_by_other_copy() || has_followed {
            self.stopwatch.followed_at = Some(now);
        }
        if has_followed && self.state.side.is_empty() {
            (self.state.notice, self.is_ending_old) = (None, false);
        }
        self.refresh();
        has_followed
    }

    /// Brings the opened record up to date with the library, or closes it if it has been deleted.
    /// The same goes for one that is waiting in the save for the next start.
    pub(crate) fn follow_library(&mut self) {
        let Ok(studies) = self.store.studies() else { return };
        if let Some(waiting) = self.store.data::<OpenRecord>(OPEN) {
            set_if_changed(&mut self.store, OPEN, waiting.clone().updated(&studies), Some(waiting));
        }
        let mut next = self.state.clone();
        if let Some(open) = next.record_mut() {
            match open.clone().updated(&studies) {
                Some(updated) => *open = updated,
                None => next.side.clear(),
            }
        }
        self.commit(next);
    }

    /// Notes the side modes as they now are, for the next save.
    pub(crate) fn keep_modes(&mut self, before: &State) {
        let store = &mut *self.store;
        self.state.top_mut().keep(store, (self.now)());
        if before.side.len() > self.state.side.len() {
            store.leave_study();
        }
        let [open, old] = [&self.state, before].map(|it| it.record().map(|(_, record)| record));
        set_if_changed(store, OPEN, open, old);
        set_if_changed(store, COVER, self.state.cover(), before.cover());
    }
}

/// A copy that has changed nothing must not write over what another has. A value that is too large
/// for the save is stored as null.
fn set_if_changed<T: Serialize>(store: &mut Store, key: &str, value: T, before: T) {
    let [value, before] = [value, before].map(|it| serde_json::to_value(it).unwrap_or_default());
    if value != before && store.set_data(key, &value).is_err() {
        _ = store.set_data(key, &Value::Null);
    }
}
