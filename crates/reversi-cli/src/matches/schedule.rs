//! Spreads the games of a match over several tables, and reports them in order.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{Mutex, mpsc},
    thread,
};

use reversi_core::{Color, Game};

use super::{
    entrant::Entrant,
    player::Player,
    referee::{self, Played, Seat},
};

/// A game to be played.
#[derive(Clone)]
pub struct Fixture {
    pub opening: Game,
    /// The colour of the first entrant.
    pub color_of_a: Color,
    /// For black and for white.
    pub seeds: [u64; 2],
}

/// Plays `fixtures` at `tables` tables until they run out or `report` has seen enough. The order of
/// the reports is that of the fixtures, so that quick games have no more say than slow ones.
pub fn play(
    entrants: &[Entrant; 2],
    fixtures: impl Iterator<Item = Fixture> + Send,
    tables: usize,
    mut report: impl FnMut(Color, Played) -> anyhow::Result<ControlFlow<()>>,
) -> anyhow::Result<()> {
    let queue = Mutex::new(fixtures.enumerate());
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..tables {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, move || {
                let mut table = Table { entrants, players: [None, None] };
                while let Some((number, fixture)) = next()
                    && sender.send((number, fixture.color_of_a, table.play(&fixture))).is_ok()
                {
                }
            })?;
        }
        drop(sender);

        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (number, color_of_a, played) in finished {
            early.insert(number, (color_of_a, played?));
            while let Some((color_of_a, played)) = early.remove(&due) {
                due += 1;
                if report(color_of_a, played)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    })
}

/// A player for each entrant, kept from game to game until it forfeits.
struct Table<'a> {
    entrants: &'a [Entrant; 2],
    players: [Option<Box<dyn Player>>; 2],
}

impl Table<'_> {
    fn play(&mut self, fixture: &Fixture) -> anyhow::Result<Played> {
        let entrant_playing = |color| usize::from(color != fixture.color_of_a);
        let mut seats = Vec::new();
        let mut absent = None;
        let colors = [fixture.color_of_a, !fixture.color_of_a];
        for ((slot, entrant), color) in self.players.iter_mut().zip(self.entrants).zip(colors) {
            match slot.take().map_or_else(|| entrant.start(), |player| Ok(Ok(player)))? {
                Ok(player) => seats.push(Seat {
                    player: slot.insert(player).as_mut(),
                    clock: entrant.spec.settings.clock,
                    seed: fixture.seeds[color as usize],
                }),
                Err(fault) => absent = absent.or(Some((color, fault))),
            }
        }
        if fixture.color_of_a == Color::White {
            seats.reverse();
        }
        let played = match seats.try_into() {
            Ok(seats) => referee::play(&fixture.opening, seats),
            Err(_) => Played { forfeit: absent, ..Played::new(&fixture.opening) },
        };
        if let Some((loser, _)) = played.forfeit {
            self.players[entrant_playing(loser)] = None;
        }
        Ok(played)
    }
}
