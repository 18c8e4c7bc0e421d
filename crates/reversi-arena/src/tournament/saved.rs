//! How a tournament marks its records, and finds them again.

use std::collections::BTreeMap;

use reversi_persist::{Record, Tag};

use super::Tournament;
use crate::{PlayedGame, hash::lasting_hash, matches::Pairing};

/// The games that one run of a tournament has saved so far, by their numbers.
pub struct Saved {
    /// What the event's name has before the seed.
    title: String,
    pub seed: u64,
    records: BTreeMap<usize, Record>,
}

impl Saved {
    /// Finds the last unfinished run of `tournament`, or else begins one with `seed`.
    pub fn find(
        tournament: &Tournament,
        earlier: impl IntoIterator<Item = Record>,
        seed: u64,
    ) -> Self {
        let title = format!("reversi tournament {:016x}, seed ", fingerprint(tournament));
        let (mut runs, mut last) = (BTreeMap::<u64, BTreeMap<_, _>>::new(), seed);
        for record in earlier {
            let Some((run, number)) = place_of(&record, &title) else { continue };
            let records = runs.entry(run).or_default();
            records.insert(number, record);
            last = run;
            if records.len() >= tournament.total_games() {
                runs.remove(&run);
                last = seed;
            }
        }
        let seed = tournament.seed.unwrap_or(last);
        Self { title, seed, records: runs.remove(&seed).unwrap_or_default() }
    }

    /// How many games at the start of the schedule include all that are saved.
    pub fn reach(&self) -> usize {
        self.records.keys().last().map_or(0, |last| last + 1)
    }

    pub fn game_of(&self, pairing: &Pairing) -> Option<PlayedGame> {
        PlayedGame::restored(pairing, self.records.get(&pairing.number)?)
    }

    pub fn record_of(&self, played: &PlayedGame) -> Record {
        let (event, round) =
            (format!("{}{}", self.title, self.seed), (played.number + 1).to_string());
        played.record().with_tag(Tag::Event, &event).with_tag(Tag::Round, &round)
    }
}

/// The seed of a record's run, and its number there.
fn place_of(record: &Record, title: &str) -> Option<(u64, usize)> {
    let seed = record.tag(Tag::Event)?.strip_prefix(title)?.parse().ok()?;
    Some((seed, record.tag(Tag::Round)?.parse::<usize>().ok()?.checked_sub(1)?))
}

/// A hash of all that decides the schedule, but for the seed.
fn fingerprint(Tournament { entrants, games, is_gauntlet, start, .. }: &Tournament) -> u64 {
    let players = Vec::from_iter(entrants.iter().map(|it| (&it.identity, it.clock)));
    lasting_hash(format!("{players:?} {games} {is_gauntlet} {start}").as_bytes())
}
