//! Every finished game.

mod entry;
mod finished_game;

use std::collections::HashMap;

pub use entry::{Entry, timestamp};
pub use finished_game::FinishedGame;
use reversi_play::{GameId, PlayerRating, Tally};

use super::{SaveWarning, layout::text_of};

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
    games: Vec<FinishedGame>,
    places: HashMap<GameId, usize>,
    /// A reset empties these tallies but keeps their ids, so that they are not added again.
    earlier_tallies: Vec<(GameId, Tally)>,
    resets: Vec<(u64, u64)>,
    unreadable_lines: Vec<usize>,
}

impl History {
    /// Reads the stored lines, and then adds the entries that have not been written yet.
    pub(crate) fn read(bytes: &[u8], unwritten: impl IntoIterator<Item = Entry>) -> Self {
        let mut history = Self::default();
        let text = text_of(bytes);
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            match serde_json::from_str(line) {
                Ok(entry) => history.add(entry),
                Err(_) => history.unreadable_lines.push(number),
            }
        }
        history.extend(unwritten);
        history
    }

    /// The games, oldest first.
    pub fn games(&self) -> &[FinishedGame] {
        &self.games
    }

    /// The game with this id, if it has finished.
    pub(crate) fn get(&self, id: GameId) -> Option<&FinishedGame> {
        self.places.get(&id).map(|&place| &self.games[place])
    }

    /// The tally of the results since the last reset, computed from the history.
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.earlier_tallies
            .iter()
            .for_each(|(_, earlier)| tally.combine(earlier, u32::saturating_add));
        for game in self.games.iter().filter(|game| game.is_in_tally) {
            tally.add(game.settings, game.outcome);
        }
        tally
    }

    /// The player's rating after each rated game, with that game's index in [`games`](Self::games).
    pub fn ratings(&self) -> impl Iterator<Item = (usize, PlayerRating)> {
        let mut rating = None;
        self.games.iter().enumerate().filter_map(move |(index, game)| {
            let after = game.settings.rate(rating, game.aid, game.outcome)?;
            rating = Some(after);
            Some((index, after))
        })
    }

    /// The player's rating, computed from the rated games.
    pub(crate) fn rating(&self) -> Option<PlayerRating> {
        self.ratings().last().map(|(_, rating)| rating)
    }

    /// A warning about the stored lines that are damaged, if there are any. Such lines are skipped,
    /// and are left in the storage.
    pub fn fault(&self) -> Option<SaveWarning> {
        let (&line, others) = self.unreadable_lines.split_first()?;
        Some(SaveWarning::DamagedHistory { line, others: others.len() })
    }

    pub(crate) fn last_reset(&self) -> Option<u64> {
        self.resets.last().map(|&(time, _)| time)
    }

    /// Whether adding `entry` would change anything.
    pub(crate) fn lacks(&self, entry: &Entry) -> bool {
        match entry {
            Entry::Game(game) => self.get(game.id).is_none(),
            Entry::Accuracy { id, .. } => self.get(*id).is_some_and(|game| !game.is_reviewed),
            Entry::EarlierTally { id, .. } => self.earlier_tallies.iter().all(|it| it.0 != *id),
            &Entry::Reset { time, games_finished } => {
                !self.resets.contains(&(time, games_finished))
            }
        }
    }

    /// The fewest entries that rebuild this history. Resets are already applied to them.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        let earlier = self.earlier_tallies.iter().filter(|(_, tally)| tally.total() > 0);
        let earlier = earlier.cloned().map(|(id, tally)| Entry::EarlierTally { id, tally });
        let games = self.games.iter().cloned().map(|game| Entry::Game(game.into()));
        let reviewed = self.games.iter().filter(|game| game.is_reviewed);
        let accuracies =
            reviewed.map(|game| Entry::Accuracy { id: game.id, percent: game.accuracy });
        earlier.chain(games).chain(accuracies)
    }

    pub(crate) fn extend(&mut self, entries: impl IntoIterator<Item = Entry>) {
        entries.into_iter().for_each(|entry| self.add(entry));
        self.sort();
    }

    /// Sorts the games by time, since an import can bring games that are older than those here.
    pub(crate) fn sort(&mut self) {
        if !self.games.is_sorted_by_key(|game| game.time) {
            self.games.sort_by_key(|game| game.time);
            self.places = self.games.iter().map(|game| game.id).zip(0..).collect();
        }
    }

    pub(crate) fn add(&mut self, entry: Entry) {
        match entry {
            _ if !self.lacks(&entry) => {}
            Entry::Game(mut game) => {
                self.places.insert(game.id, self.games.len());
                // An accuracy has an entry of its own.
                (game.accuracy, game.is_reviewed) = (None, false);
                self.games.push(*game);
            }
            Entry::Accuracy { id, percent } => {
                let game = &mut self.games[self.places[&id]];
                (game.accuracy, game.is_reviewed) = (percent.map(|it| it.min(100)), true);
            }
            Entry::EarlierTally { id, tally } => self.earlier_tallies.push((id, tally)),
            Entry::Reset { time, games_finished } => {
                self.resets.push((time, games_finished));
                self.games.iter_mut().for_each(|game| game.is_in_tally = false);
                self.earlier_tallies.iter_mut().for_each(|(_, tally)| *tally = Tally::default());
            }
        }
    }
}
