//! Every finished game and every study. The same entries give the same history in any order, except
//! that a reset covers only what comes before it.

mod entry;
mod finished_game;
mod overview;

use std::collections::{BTreeMap, HashMap};

pub use entry::{Entry, fingerprint, time_of, timestamp};
pub use finished_game::FinishedGame;
pub use overview::{Overview, RatedGame};
use reversi_play::{GameId, PlayerRating, Tally};

use super::{KeptStudy, SaveWarning, layout::text_of, library::Library};

/// The list of all finished games. [`Autosave::history`](crate::Autosave::history) reads it.
///
/// ```
/// use reversi_persist::{Autosave, MemoryStorage, Record};
///
/// let (mut autosave, mut session) = Autosave::load(MemoryStorage::default(), 1);
/// session.resign()?;
/// assert!(autosave.save(&mut session).is_empty());
///
/// let history = autosave.history()?;
/// let record = Record::from(&history.games()[0]);
/// assert_eq!(record.title().unwrap(), "Player vs Computer (medium)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The deleted ones come last.
    games: Vec<FinishedGame>,
    places: HashMap<GameId, usize>,
    /// Each tally from before there was a history, and the part of it that has been reset.
    earlier_tallies: BTreeMap<u64, [Tally; 2]>,
    library: Library,
    resets: Vec<(u64, u64)>,
    unreadable_lines: Vec<usize>,
}

impl History {
    /// Reads the stored lines, and then adds the entries that have not been written yet.
    pub(crate) fn read(bytes: &[u8], unwritten: impl IntoIterator<Item = Entry>) -> Self {
        let mut history = Self::default();
        history.add_lines(&text_of(bytes), 0);
        history.extend(unwritten);
        history
    }

    /// Returns the number of lines in `text`, which follows `earlier` others.
    fn add_lines(&mut self, text: &str, earlier: usize) -> usize {
        let mut lines = 0;
        for line in text.lines() {
            lines += 1;
            match serde_json::from_str(line) {
                Ok(entry) => _ = self.add(entry),
                Err(_) if line.trim().is_empty() => {}
                Err(_) => self.unreadable_lines.push(earlier + lines),
            }
        }
        self.sort();
        lines
    }

    /// The games, oldest first.
    pub fn games(&self) -> &[FinishedGame] {
        &self.games[..self.games.partition_point(|game| !game.is_deleted)]
    }

    /// The player's studies, with the one that was changed last first.
    pub fn studies(&self) -> Vec<&KeptStudy> {
        self.library.studies()
    }

    /// The game with this id, if it has finished.
    pub(crate) fn get(&self, id: GameId) -> Option<&FinishedGame> {
        self.places.get(&id).map(|&place| &self.games[place])
    }

    /// The tally of the results since the last reset, computed from the history.
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        for [earlier, reset] in self.earlier_tallies.values() {
            tally.combine(earlier, u32::saturating_add);
            tally.combine(reset, u32::saturating_sub);
        }
        for game in self.games.iter().filter(|game| game.is_in_tally) {
            tally.add(game.settings, game.outcome);
        }
        tally
    }

    /// The player's rating after each rated game, with that game's index in [`games`](Self::games).
    pub fn ratings(&self) -> impl Iterator<Item = (usize, PlayerRating)> {
        self.ratings_from(None).filter(|&(index, _)| !self.games[index].is_deleted)
    }

    /// The player's rating, computed from the rated games.
    pub(crate) fn rating(&self) -> Option<PlayerRating> {
        self.ratings_from(None).last().map(|(_, rating)| rating)
    }

    fn ratings_from(
        &self,
        first: Option<PlayerRating>,
    ) -> impl Iterator<Item = (usize, PlayerRating)> {
        let mut rated = Vec::from_iter(self.games.iter().enumerate().filter(|(_, it)| it.is_rated));
        rated.sort_by_key(|(_, game)| game.age());
        rated.into_iter().scan(first, |rating, (index, game)| {
            *rating = game.settings.rate(*rating, None, game.outcome).or(*rating);
            Some((index, rating.unwrap_or_default()))
        })
    }

    /// A warning about the stored lines that are damaged, if there are any. Such lines are skipped,
    /// and are left in the storage.
    pub fn fault(&self) -> Option<SaveWarning> {
        let (&line, others) = self.unreadable_lines.split_first()?;
        Some(SaveWarning::DamagedHistory { line, others: others.len() })
    }

    /// The results that it has and `other` lacks, even those that no longer count. Of the games, it
    /// takes only those that `is_wanted` accepts.
    pub(crate) fn results_beyond(&self, other: &Self, is_wanted: impl Fn(GameId) -> bool) -> Tally {
        let mut results = Tally::default();
        for (id, [earlier, _]) in &self.earlier_tallies {
            results.combine(earlier, u32::saturating_add);
            other
                .earlier_tallies
                .get(id)
                .iter()
                .for_each(|[it, _]| results.combine(it, u32::saturating_sub));
        }
        for game in self.games.iter().filter(|it| other.get(it.id).is_none() && is_wanted(it.id)) {
            results.add(game.settings, game.outcome);
        }
        results
    }

    /// The fewest entries that rebuild this history. Resets are already applied to them, so they
    /// can be added to another history in any order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        let earlier = self.earlier_tallies.clone().into_iter().map(|(id, [tally, reset])| {
            Entry::EarlierTally { id: GameId(id), tally, reset: reset.into() }
        });
        let games = self.games.iter().cloned().map(|game| Entry::Game(game.into()));
        earlier.chain(games).chain(self.library.versions().cloned().map(Entry::Study))
    }

    pub(crate) fn extend(&mut self, entries: impl IntoIterator<Item = Entry>) {
        entries.into_iter().for_each(|entry| _ = self.add(entry));
        self.sort();
    }

    /// Sorts the games by time, since an import can bring games that are older than those here.
    pub(crate) fn sort(&mut self) {
        let key = |game: &FinishedGame| (game.is_deleted, game.age());
        if !self.games.is_sorted_by_key(key) {
            self.games.sort_by_key(key);
            self.places = self.games.iter().map(|game| game.id).zip(0..).collect();
        }
    }

    /// Returns whether the entry changed anything.
    pub(crate) fn add(&mut self, entry: Entry) -> bool {
        match entry {
            Entry::Game(game) => self.add_game(*game),
            Entry::Study(study) => self.library.add(study),
            Entry::Accuracy { id, percent } => {
                let game = self.places.get(&id).map(|&place| &mut self.games[place]);
                let Some(game) = game.filter(|game| !game.is_reviewed) else { return false };
                (game.accuracy, game.is_reviewed) = (percent.map(|it| it.min(100)), true);
                true
            }
            Entry::EarlierTally { id, tally, reset } => {
                // A later copy of a format 1 save has the same id, and only larger counts.
                let known = self.earlier_tallies.entry(id.0).or_default();
                let before = known.clone();
                known[0].combine(&tally, u32::max);
                known[1].combine(&reset, u32::max);
                *known != before
            }
            Entry::Reset { time, games_finished } => {
                if self.resets.contains(&(time, games_finished)) {
                    return false;
                }
                self.resets.push((time, games_finished));
                self.games.iter_mut().for_each(|game| game.is_in_tally = false);
                self.earlier_tallies.values_mut().for_each(|[all, reset]| reset.clone_from(all));
                true
            }
        }
    }

    fn add_game(&mut self, mut game: FinishedGame) -> bool {
        // Format 2 kept games of the same second in the order of its lines.
        let previous = self.games.last().filter(|last| last.time == game.time);
        let next = previous.and_then(|last| last.order).map_or(0, |it| it.saturating_add(1));
        game.order.get_or_insert(next);
        let Some(&place) = self.places.get(&game.id) else {
            self.places.insert(game.id, self.games.len());
            self.games.push(game);
            return true;
        };
        let before = self.games[place].clone();
        let has_added = self.games[place].merge(game).is_some_and(|other| self.add_game(other));
        has_added || self.games[place] != before
    }
}
