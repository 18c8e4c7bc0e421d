//! Spreads the games of a match over several threads, and reports them in order.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use super::{Entrant, MatchError, Pairing, PlayedGame, referee::Referee};

/// Plays `pairings` on `jobs` threads until they run out, `stop` is set or `report` breaks.
///
/// Games are reported in the order of the pairings, so that quick games do not bias a match that
/// ends early. After a stop, the abandoned games are skipped.
pub fn play(
    entrants: &[Entrant],
    pairings: impl Iterator<Item = Pairing> + Send,
    jobs: usize,
    stop: &AtomicBool,
    mut report: impl FnMut(PlayedGame) -> ControlFlow<()>,
) -> Result<(), MatchError> {
    let queue = Mutex::new(pairings.enumerate());
    let is_over = AtomicBool::new(false);
    let is_cancelled = || stop.load(Relaxed) || is_over.load(Relaxed);
    let next = || if is_cancelled() { None } else { queue.lock().ok()?.next() };
    thread::scope(|scope| {
        let _cancel_games_in_play = SetOnDrop(&is_over);
        let (sender, finished) = mpsc::channel();
        for _ in 0..jobs {
            let (sender, is_cancelled) = (sender.clone(), &is_cancelled);
            let work = move || {
                let mut referee = Referee::new(entrants, is_cancelled);
                while let Some((number, pairing)) = next()
                    && let Some(played) = referee.play(&pairing).transpose()
                    && let is_playable = played.is_ok()
                    && sender.send((number, played)).is_ok()
                    && is_playable
                {}
            };
            thread::Builder::new().spawn_scoped(scope, work).map_err(MatchError::Thread)?;
        }
        drop(sender);

        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (number, played) in finished {
            early.insert(number, played?);
            while let Some(played) = early.remove(&due) {
                due += 1;
                if report(played).is_break() {
                    return Ok(());
                }
            }
        }
        let _ = early.into_values().try_for_each(report);
        Ok(())
    })
}

struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
