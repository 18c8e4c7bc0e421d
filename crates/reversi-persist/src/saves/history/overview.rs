//! What the lists of games and studies show, without reading the whole of a long history.
//!
//! A *summary* stands for the start of the history. Its first line gives the totals of the older
//! games, and its other lines are ordinary entries, for the latest games and for every study. It is
//! only a cache, and is made again whenever a later line concerns one of the older games.

use std::{io, time::SystemTime};

use reversi_play::PlayerRating;
use serde::{Deserialize, Serialize};

use super::{Entry, FinishedGame, History, finished_game::Age, time_of};
use crate::saves::{KeptStudy, SaveWarning, Storage, layout::text_of};

/// A summary has this many games, so that some can be deleted and still leave a full graph.
const KEPT_GAMES: usize = 2 * Overview::GAMES;
/// A new summary is written when it would save reading this many lines.
const LINES_WORTH_SAVING: usize = 1000;

/// The latest games of the history, and all its studies.
/// [`Autosave::overview`](crate::Autosave::overview) reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overview {
    /// How many games come before those in `games`.
    pub older_games: usize,
    /// The latest games, oldest first.
    pub games: Vec<FinishedGame>,
    /// The player's rating after each of the latest rated games, oldest first.
    pub ratings: Vec<RatedGame>,
    /// The player's studies, with the one that was changed last first.
    pub studies: Vec<KeptStudy>,
    /// A warning about the stored lines that are damaged, if there are any.
    pub fault: Option<SaveWarning>,
}

/// The player's rating after one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RatedGame {
    /// The game's place in the history, where the oldest is 1.
    pub number: usize,
    /// The rating after it.
    pub points: i32,
    time: u64,
}

impl RatedGame {
    /// When it finished, if that is known.
    pub fn finished_at(&self) -> Option<SystemTime> {
        time_of(self.time)
    }
}

impl Overview {
    /// How many rated games it has at most, and how many of the latest games are quick to read.
    pub const GAMES: usize = 100;

    pub(crate) fn read(
        storage: &mut (impl Storage + ?Sized),
        unfiled: Vec<Entry>,
        games: usize,
    ) -> io::Result<Self> {
        let summary =
            storage.read_summary().and_then(|it| Part::from_summary(&it, &unfiled, games));
        let mut part = match summary {
            Some(part) => part,
            None => Part::new(Older::default(), &text_of(&storage.read_history()?)),
        };
        if part.spare_lines >= LINES_WORTH_SAVING {
            storage.write_summary(Some(&part.to_summary()));
        }
        part.history.extend(unfiled);
        Ok(Self {
            older_games: part.older.games,
            ratings: part.ratings(part.history.games().len()),
            studies: part.history.studies().into_iter().cloned().collect(),
            fault: part.history.fault(),
            games: part.history.games().into(),
        })
    }

    /// Whether the storage's summary is enough for the latest [`GAMES`](Self::GAMES) games. It is
    /// for a browser, which must fetch the history before it can be read.
    #[doc(hidden)]
    pub fn is_summarised(storage: &mut impl Storage) -> bool {
        storage.read_summary().and_then(|it| Part::from_summary(&it, &[], Self::GAMES)).is_some()
    }
}

/// What a summary keeps of the lines that it leaves out.
#[derive(Default, Serialize, Deserialize)]
struct Older {
    games: usize,
    last_game: Option<Age>,
    /// It includes deleted games, which `ratings` does not list.
    rating: Option<PlayerRating>,
    ratings: Vec<RatedGame>,
    resets: Vec<(u64, u64)>,
    /// The number of lines in the history, less the entries in the summary.
    lines: usize,
    unreadable_lines: Vec<usize>,
}

/// The history from some game on.
struct Part {
    older: Older,
    history: History,
    lines: usize,
    /// How many lines a new summary would leave out.
    spare_lines: usize,
}

impl Part {
    fn new(older: Older, text: &str) -> Self {
        let (resets, unreadable_lines) = (older.resets.clone(), older.unreadable_lines.clone());
        let mut history = History { resets, unreadable_lines, ..History::default() };
        let lines = history.add_lines(text, older.lines);
        let kept = history.games.len().min(KEPT_GAMES) + history.library.versions().count();
        // A line without its end may still be being written.
        let spare_lines = if text.ends_with('\n') { lines.saturating_sub(kept) } else { 0 };
        Self { lines: older.lines + lines, older, history, spare_lines }
    }

    fn from_summary(bytes: &[u8], unfiled: &[Entry], games: usize) -> Option<Self> {
        let (first, rest) = str::from_utf8(bytes).ok()?.split_once('\n')?;
        let part = Self::new(serde_json::from_str(first).ok()?, rest);
        let is_later = |game: &FinishedGame| Some(game.age()) > part.older.last_game;
        let (mut deleted, mut is_whole) = (0, part.history.games.iter().all(is_later));
        for entry in unfiled {
            if let Entry::Game(game) = entry {
                (deleted, is_whole) =
                    (deleted + usize::from(game.is_deleted), is_whole && is_later(game));
            }
        }
        let has_enough =
            part.older.games == 0 || part.history.games().len() >= games.saturating_add(deleted);
        (is_whole && has_enough).then_some(part)
    }

    fn to_summary(&self) -> String {
        let (history, listed) = (&self.history, self.history.games());
        let left_out = listed.len().saturating_sub(KEPT_GAMES);
        let last_game = listed[..left_out].last().map(FinishedGame::age).or(self.older.last_game);
        let is_kept = |game: &FinishedGame| Some(game.age()) > last_game;
        let games = history.games.iter().filter(|game| is_kept(game)).cloned();
        let games = games.map(|game| Entry::Game(game.into()));
        let entries =
            Vec::from_iter(games.chain(history.library.versions().cloned().map(Entry::Study)));
        let rated = history.ratings_from(self.older.rating);
        let rated = rated.take_while(|&(index, _)| !is_kept(&history.games[index]));
        let older = Older {
            games: self.older.games + left_out,
            last_game,
            rating: rated.last().map(|(_, rating)| rating).or(self.older.rating),
            ratings: self.ratings(left_out),
            resets: history.resets.clone(),
            lines: self.lines.saturating_sub(entries.len()),
            unreadable_lines: history.unreadable_lines.clone(),
        };
        serde_json::to_string(&older).unwrap_or_default() + "\n" + &Entry::to_lines(&entries)
    }

    /// The latest ratings, of the older games and the first `games` of the others.
    fn ratings(&self, games: usize) -> Vec<RatedGame> {
        let rated = self.history.ratings_from(self.older.rating).filter(|it| it.0 < games);
        let mut ratings = self.older.ratings.clone();
        ratings.extend(rated.map(|(index, rating)| RatedGame {
            number: self.older.games + index + 1,
            points: rating.points(),
            time: self.history.games[index].time,
        }));
        ratings.split_off(ratings.len().saturating_sub(Overview::GAMES))
    }
}
