//! Merging a backup into a save. There is no I/O.
//!
//! Games, studies and drills merge by the same rules as they do between two running copies. Each
//! rule gives the same result in any order, and however often it is applied.

use std::{collections::HashSet, fmt};

use reversi_play::{SavedGame, SavedSession, Tally};

use super::{
    Backup,
    document::{MOST_RESTORABLE, REMEMBERED, Save},
    history::{Entry, History},
    merge::{contains, holds},
};

/// What an import brought. It prints as a few sentences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Imported {
    /// Finished games that are new to the history.
    pub games: usize,
    /// Finished games that were in the history already.
    pub known_games: usize,
    /// Unfinished games, which are now on the board or can be restored.
    pub unfinished_games: usize,
    /// Unfinished games for which the list of restorable games had no room.
    pub left_out_games: usize,
    /// Finished games that were deleted on the other device, and so are deleted here.
    pub deleted_games: usize,
    /// Studies that are new, or that were changed on the other device.
    pub studies: usize,
    /// Studies that were deleted on the other device, and so are deleted here.
    pub deleted_studies: usize,
    /// Drills in which the other device had made progress.
    pub drills: usize,
    /// Results that have left the tally, because the other device had reset it or deleted them.
    pub reset_results: usize,
}

/// Adds what is new in the backup to `save`, whose history this is.
pub fn merge(backup: &Backup, save: &mut Save, before: &History) -> Imported {
    let (own, theirs, mut history) = (save.clone(), &backup.save, before.clone());
    let mut imported = merge_history(&backup.history, save, &mut history);
    save.recount(&history);
    let was_reset = imported.reset_results > imported.deleted_games;
    let own_surplus = if was_reset { Tally::default() } else { surplus_of(&own, before, &history) };
    add_surplus(own_surplus, backup, save, &history, own.games_finished == 0);
    [&own, theirs].iter().for_each(|it| save.catch_up_rating(it.session.rating));

    let is_first_use = own.games_finished == 0 && own.session.restorable.is_empty();
    (imported.unfinished_games, imported.left_out_games) =
        merge_unfinished_games(&theirs.session, save, &history, is_first_use);
    imported.drills = save.merge_drills(&theirs.drills);
    save.unknown.adopt(&theirs.unknown);
    imported
}

/// Adds the results that no history has, such as those of a `save.json` by itself. The backup's
/// are taken only once, since the ids of its games are then known here.
fn add_surplus(
    mut surplus: Tally,
    backup: &Backup,
    save: &mut Save,
    merged: &History,
    is_new: bool,
) {
    let theirs = surplus_of(&backup.save, &backup.history, merged);
    let mut unknown = backup.save.counted_games.clone();
    unknown.retain(|id| merged.get(*id).is_none() && !save.counted_games.contains(id));
    if theirs.total() > 0 && (is_new || !unknown.is_empty()) {
        surplus.combine(&theirs, u32::max);
        unknown.into_iter().for_each(|id| save.count(id));
    }
    save.session.tally.combine(&surplus, u32::saturating_add);
}

/// The results in a save's tally that are neither in its own history nor in the merged one.
fn surplus_of(save: &Save, own: &History, merged: &History) -> Tally {
    let counted = HashSet::<_>::from_iter(&save.counted_games);
    let may_have_counted = |id| counted.contains(&id) || counted.len() >= REMEMBERED;
    let mut surplus = save.session.tally.clone();
    surplus.combine(&own.tally(), u32::saturating_sub);
    surplus.combine(&merged.results_beyond(own, may_have_counted), u32::saturating_sub);
    surplus
}

fn merge_history(theirs: &History, save: &mut Save, history: &mut History) -> Imported {
    let mut imported = Imported::default();
    let listed = HashSet::<_>::from_iter(history.games().iter().map(|game| game.id));
    let counted = history.games().iter().filter(|game| game.is_in_tally);
    let counted = Vec::from_iter(counted.map(|game| game.id));
    let studies = Vec::from_iter(history.studies().iter().map(|study| study.label.clone()));
    for entry in theirs.entries().filter(|entry| history.add(entry.clone())) {
        if let Entry::Study(study) = &entry {
            save.study.take_if(|last| study.label.includes(&last.label));
            let deletes = study.is_deleted() && studies.iter().any(|it| study.label.includes(it));
            imported.studies += usize::from(!study.is_deleted());
            imported.deleted_studies += usize::from(deletes);
        }
        save.outbox.push(entry);
    }
    history.sort();
    let remembered = HashSet::<_>::from_iter(save.counted_games.clone());
    for game in history.games().iter().filter(|game| !listed.contains(&game.id)) {
        imported.games += 1;
        if !remembered.contains(&game.id) {
            save.count(game.id);
        }
    }
    imported.deleted_games = (listed.len() + imported.games).saturating_sub(history.games().len());
    imported.known_games = theirs.games().len().saturating_sub(imported.games);
    imported.reset_results =
        counted.iter().filter_map(|&id| history.get(id)).filter(|it| !it.is_in_tally).count();
    imported
}

/// Returns how many games it added, and how many it had no room for.
fn merge_unfinished_games(
    theirs: &SavedSession,
    save: &mut Save,
    history: &History,
    is_first_use: bool,
) -> (usize, usize) {
    // The game as the history has it, if it has been played to the end since, on another device.
    let finished = |game: &SavedGame| {
        let mut whole = SavedGame::new(game.id, history.get(game.id)?.board());
        (whole.is_counted, whole.aid, whole.time_left) = (true, game.aid, game.time_left);
        (!game.is_counted && contains(&whole, game)).then_some(whole)
    };
    let ours = &mut save.session;
    ours.restorable.retain(|game| finished(game).is_none());
    if let Some(whole) = finished(&ours.game) {
        ours.game = whole;
    }
    let is_new =
        |game: &&SavedGame| game.is_unfinished() && !holds(ours, game) && finished(game).is_none();
    let new = Vec::from_iter([&theirs.game].into_iter().chain(&theirs.restorable).filter(is_new));

    // A game with a clock waits to be restored, or its time would run while nobody is looking.
    let is_timed = theirs.game.board.settings().clock().is_some() && theirs.game.is_unfinished();
    let takes_free_board = !is_timed && (is_first_use || new.first() == Some(&&theirs.game));
    if let Some(longer) = new.iter().find(|game| contains(game, &ours.game)) {
        ours.game = SavedGame::clone(longer);
        ours.game.left_at = None;
    } else if !ours.game.has_begun() && takes_free_board {
        ours.game = finished(&theirs.game).unwrap_or_else(|| theirs.game.clone());
    }
    // The games that are here already must not be pushed off the end of the list.
    let room = MOST_RESTORABLE.saturating_sub(ours.restorable.len());
    ours.restorable.splice(..0, new.iter().take(room).copied().cloned());

    for game in ours.restorable.iter_mut().chain([&mut ours.game]) {
        game.is_counted |= history.get(game.id).is_some();
    }
    save.tidy();
    let added = new.iter().filter(|game| holds(&save.session, game)).count();
    (added, new.len() - added)
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = if self.games == 1 { "" } else { "s" };
        write!(f, "Imported {} finished game{plural}", self.games)?;
        if self.unfinished_games > 0 {
            write!(f, " and {} unfinished", self.unfinished_games)?;
        }
        match self.known_games {
            0 => f.write_str(".")?,
            1 => f.write_str("; 1 was here already.")?,
            known => write!(f, "; {known} were here already.")?,
        }
        let others = [
            ("New or changed studies", self.studies),
            ("Games that had been deleted there", self.deleted_games),
            ("Studies that had been deleted there", self.deleted_studies),
            ("Drills with new progress", self.drills),
            ("Results that had left the tally there", self.reset_results),
            ("Unfinished games for which there is no room", self.left_out_games),
        ];
        let mut others = others.iter().filter(|(_, count)| *count > 0);
        others.try_for_each(|(what, count)| write!(f, " {what}: {count}."))
    }
}
