//! Merging one running copy's session into a save that other copies also write. There is no I/O.
//!
//! A copy compares its session with what it held after its last save, and writes only the
//! difference. The stored tally is authoritative: a copy adds each of its own results whose game
//! the save does not list as counted. Merging is therefore harmless to repeat, and repairs a lost
//! write.

use std::{fmt, mem};

use reversi_play::{SavedGame, SavedSession, Session};

use super::document::{REMEMBERED, Save};

/// How another running copy of the program has affected the game on the board. It prints as a
/// message for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum News {
    /// The other copy changed the game, and the board now shows that.
    Followed,
    /// The board now shows the other copy's game, and the one that was there can be restored.
    OursReplaced,
    /// Both copies made a move. This copy's game stays on the board, and the other's can be
    /// restored.
    TheirsReplaced,
}

impl fmt::Display for News {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Followed => "Following the game in another window.",
            Self::OursReplaced => "Following the game in another window. Yours can be restored.",
            Self::TheirsReplaced => "Another window has also moved. Its game can be restored.",
        })
    }
}

/// What one running copy remembers between saves.
#[derive(Clone, Debug)]
pub(super) struct Baseline {
    /// The session as it was last loaded or saved.
    saved: SavedSession,
    /// Whether this copy wrote `game`, and so must make sure that a simultaneous write does not
    /// lose it.
    is_author: bool,
    /// The save could not be read at the start, so the player has not seen its game.
    is_blind: bool,
    /// One for each of the session's finished games that has been merged.
    filings: Vec<Filing>,
    /// How many of those have been stored.
    stored_filings: usize,
}

#[derive(Clone, Copy, Debug)]
struct Filing {
    time: u64,
    games_before: u64,
}

impl Baseline {
    pub fn new(session: &Session, is_blind: bool) -> Self {
        let saved = session.saved().clone();
        Self { saved, is_author: false, is_blind, filings: Vec::new(), stored_filings: 0 }
    }

    /// Merges the session's changes into `save`, and returns what that means for the game on the
    /// board.
    pub fn merge(&mut self, session: &Session, save: &mut Save, time: u64) -> Option<News> {
        let ours = &session.saved().game;
        self.file_finished_games(session.finished_games(), save, time);
        let undated = save.session.restorable.iter().filter(|it| it.left_at.is_none());
        let waiting = Vec::from_iter(undated.cloned());
        self.merge_restorable(&session.saved().restorable, &mut save.session.restorable);
        let is_finished_there = save.counted_games.contains(&ours.id);
        let displaced = self.merge_game(ours, &mut save.session, is_finished_there);
        save.tidy();
        for game in save.session.restorable.iter_mut().filter(|it| !waiting.contains(it)) {
            game.left_at = game.left_at.or((time > 0).then_some(time));
        }
        let can_restore = |game| save.session.restorable.iter().any(|kept| contains(kept, game));
        if save.session.game.plays_like(ours) {
            displaced.as_ref().is_some_and(can_restore).then_some(News::TheirsReplaced)
        } else {
            Some(if can_restore(ours) { News::OursReplaced } else { News::Followed })
        }
    }

    /// Notes that the merged save is stored, so the session needs no writing until it changes.
    pub fn settle(&mut self, session: &Session, has_followed: bool) {
        let before = mem::replace(&mut self.saved, session.saved().clone());
        self.is_author =
            !has_followed && (self.is_author || !self.saved.game.plays_like(&before.game));
        (self.is_blind, self.stored_filings) = (false, self.filings.len());
    }

    fn file_finished_games(&mut self, finished: &[SavedGame], save: &mut Save, time: u64) {
        self.filings.resize(finished.len(), Filing { time, games_before: 0 });
        for (index, (game, filing)) in finished.iter().zip(&mut self.filings).enumerate() {
            if index >= self.stored_filings {
                filing.games_before = save.games_finished;
            }
            let games_since = save.games_finished.saturating_sub(filing.games_before);
            if games_since <= REMEMBERED as u64 && !save.counted_games.contains(&game.id) {
                save.file(game, filing.time);
            }
        }
    }

    fn merge_restorable(&self, ours: &[SavedGame], stored: &mut Vec<SavedGame>) {
        let has = |list: &[SavedGame], game: &SavedGame| list.iter().any(|it| it.plays_like(game));
        stored.retain(|game| has(ours, game) || !has(&self.saved.restorable, game));
        stored.splice(..0, ours.iter().filter(|game| !has(&self.saved.restorable, game)).cloned());
    }

    /// Returns the other copy's game, if ours replaced it.
    fn merge_game(
        &self,
        ours: &SavedGame,
        stored: &mut SavedSession,
        is_finished_there: bool,
    ) -> Option<SavedGame> {
        let (base, shows) =
            (&self.saved.game, |it: &SavedGame| it.board.settings().show_legal_moves());
        let shown = shows(if shows(ours) == shows(base) { &stored.game } else { ours });
        let (we_moved, they_moved) = (!ours.plays_like(base), !stored.game.plays_like(base));
        // A hint or other aid that was used in either copy counts for the game.
        let is_same_game = stored.game.id == ours.id || stored.game.plays_like(ours);
        let aid = stored.game.aid.or(ours.aid).filter(|_| is_same_game);
        let mut displaced = None;
        if stored.game.plays_like(ours) {
            // Both copies run the game's clock, and the same seconds must be spent only once.
            let times = stored.game.time_left.iter_mut().zip(ours.time_left);
            times.for_each(|(stored, ours)| *stored = ours.min(*stored));
        } else if we_moved && !(self.is_blind && stored.game.has_begun()) {
            let theirs = mem::replace(&mut stored.game, ours.clone());
            displaced = (they_moved && theirs.is_unfinished()).then_some(theirs);
            stored.restorable.splice(..0, displaced.clone());
        } else if ours.is_unfinished()
            && !holds(stored, ours)
            && (we_moved || (self.is_author && !is_finished_there))
        {
            stored.restorable.insert(0, ours.clone());
        }
        stored.game.board.show_legal_moves(shown);
        stored.game.aid = stored.game.aid.or(aid);
        displaced
    }
}

/// Whether the session's game or one of its restorable ones has all the moves of `game`.
pub(super) fn holds(session: &SavedSession, game: &SavedGame) -> bool {
    session.restorable.iter().chain([&session.game]).any(|kept| contains(kept, game))
}

/// Whether `kept` has the id of `game`, and starts with all of its moves, the undone ones too.
pub(super) fn contains(kept: &SavedGame, game: &SavedGame) -> bool {
    kept.id == game.id && {
        let (kept, game) = (kept.board.line(), game.board.line());
        kept.placements().take(game.placements().len()).eq(game.placements())
    }
}
