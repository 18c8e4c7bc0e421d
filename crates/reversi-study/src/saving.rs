//! The study's dealings with its storage: saving, following other copies, backups and the tally.

use std::{io, mem};

use reversi_persist::{Autosave, Backup, Imported, News, SaveWarning, Storage};
use serde::Serialize;
use serde_json::Value;

use crate::{
    Study,
    modes::{OpenRecord, SideMode},
    state::State,
};

pub type Store = Autosave<dyn Storage + Send>;

/// The keys of the opened record, of the one that was closed last, and of any other side mode.
const OPEN: &str = "reversi_open_study";
const CLOSED: &str = "reversi_closed_study";
const COVER: &str = "reversi_open_mode";

impl Study {
    /// Brings back the record, puzzle, drill or editor that was open when the save was last written.
    /// Call it once when the program starts.
    pub fn resume_studying(&mut self) {
        let mut next = self.state.clone();
        for mode in
            self.store.data(OPEN).map(SideMode::Record).into_iter().chain(self.store.data(COVER))
        {
            next.enter(mode, self);
        }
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

    /// Merges in what is new in a backup. The backup's unfinished game is put on the board if no
    /// player has moved here yet. Otherwise it can be restored.
    ///
    /// # Errors
    ///
    /// If the storage cannot be read or written.
    pub fn import(&mut self, backup: &Backup) -> io::Result<Imported> {
        self.change_storage(|store| store.import(backup))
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

    fn change_storage<T>(
        &mut self,
        change: impl FnOnce(&mut Store) -> io::Result<T>,
    ) -> io::Result<T> {
        self.sync();
        let answer = change(&mut *self.store)?;
        self.merge();
        // The change came from this copy, so it is not news.
        self.news = None;
        self.history = None;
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
        if has_followed {
            self.stopwatch.followed_at = Some(now);
            if self.state.side.is_empty() {
                (self.state.notice, self.is_ending_old) = (None, false);
            }
        }
        self.refresh();
        has_followed
    }

    /// The record to reopen: the one that was closed last, or that an earlier run left open.
    pub(crate) fn closed_record(&self) -> Option<OpenRecord> {
        let left_open = self.state.record().is_none().then(|| self.store.data(OPEN)).flatten();
        most_precious(self.store.data(CLOSED).into_iter().chain(left_open))
    }

    /// Notes the side modes as they now are, for the next save.
    pub(crate) fn keep_modes(&mut self, before: &State) {
        let (store, state) = (&mut *self.store, &self.state);
        let ((id, open), (old_id, old)) = (state.record().unzip(), before.record().unzip());
        if id != old_id {
            let left = old.cloned().or_else(|| store.data(OPEN));
            let closed = store.data(CLOSED).into_iter().chain(left);
            let closed = closed.filter(|it| open.is_none_or(|open| !open.is_same_study(it)));
            set(store, CLOSED, most_precious(closed));
        }
        // A copy that has changed nothing must not write over what another has.
        if serde_json::to_value(open).ok() != serde_json::to_value(old).ok() {
            self.is_record_kept = set(store, OPEN, open);
            if !self.is_record_kept {
                set(store, OPEN, Value::Null);
            }
        }
        if before.cover().or(state.cover()).is_some() {
            set(store, COVER, state.cover());
        }
        state.top().keep(store);
    }
}

/// The last of the records, except that one which was only viewed gives way to an edited one.
fn most_precious(records: impl Iterator<Item = OpenRecord>) -> Option<OpenRecord> {
    records.max_by_key(|record| record.is_edited)
}

/// Returns whether the value is small enough to be stored. A key that is not there counts as null.
fn set(store: &mut Store, key: &str, value: impl Serialize) -> bool {
    let value = serde_json::to_value(value).unwrap_or_default();
    value == store.data::<Value>(key).unwrap_or_default() || store.set_data(key, &value).is_ok()
}
