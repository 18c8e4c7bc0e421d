//! Plays games between entrants, checking their moves and timing them.

use std::{
    panic::{self, AssertUnwindSafe},
    time::{Duration, Instant},
};

use reversi_core::{Color, Game, Square};

use reversi_persist::printable;

use super::{Entrant, MatchError, Pairing, PlayedGame};
use crate::{Fault, Player, Turn};

/// A player may overrun its clock by this much in a game, because a busy machine can delay it.
const GRACE: Duration = Duration::from_secs(1);

pub struct Referee<'a> {
    seats: Vec<Seat<'a>>,
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

/// An entrant's player, which is kept from game to game until it forfeits or sits a game out.
struct Seat<'a> {
    entrant: &'a Entrant<'a>,
    player: Option<Box<dyn Player + 'a>>,
    has_started: bool,
    name: String,
}

impl<'a> Referee<'a> {
    pub fn new(entrants: &'a [Entrant<'a>], is_cancelled: &'a (dyn Fn() -> bool + Sync)) -> Self {
        let seat = |entrant: &'a Entrant| Seat {
            entrant,
            player: None,
            has_started: false,
            name: entrant.name.clone(),
        };
        Self { seats: entrants.iter().map(seat).collect(), is_cancelled }
    }

    /// Plays one game. Returns `None` if the match was stopped before the game ended.
    pub fn play(&mut self, pairing: &Pairing) -> Result<Option<PlayedGame>, MatchError> {
        let idle =
            self.seats.iter_mut().enumerate().filter(|(at, _)| !pairing.entrants.contains(at));
        idle.for_each(|(_, seat)| seat.player = None);
        // Both must start before either can forfeit, or one that never starts could win.
        let start = Some(pairing.opening.start()).filter(|start| start.is_variant());
        let warm_up = Game::from_position(start.unwrap_or_default());
        let [a, b] =
            pairing.entrants.map(|at| self.seats[at].get_ready(&warm_up, self.is_cancelled));
        let absent = pairing
            .entrants
            .iter()
            .map(|&at| &self.seats[at])
            .zip([&a, &b])
            .find(|(seat, _)| !seat.has_started);
        if let Some((seat, Err(fault))) = absent {
            return if (self.is_cancelled)() { Ok(None) } else { Err(seat.cannot_play(fault)) };
        }
        let seats = Color::ALL.map(|color| &self.seats[pairing.entrant_playing(color)]);
        // Two versions of one engine state the same name.
        let has_namesakes = seats[0].name == seats[1].name
            || self.seats.len() > 2
                && self.seats.iter().filter(|it| it.entrant.names_itself).count() > 1;
        let name = |color| match (pairing.entrant_playing(color), seats[color as usize]) {
            (at, seat) if seat.entrant.names_itself && has_namesakes => {
                format!("{} ({})", seat.name, at + 1)
            }
            (_, seat) => seat.name.clone(),
        };
        let mut played = PlayedGame {
            names: Color::ALL.map(name),
            clocks: seats.map(|seat| seat.entrant.clock),
            ..PlayedGame::begun(pairing)
        };
        let ending = a
            .map_err(|fault| (pairing.color_of_first, fault))
            .and(b.map_err(|fault| (!pairing.color_of_first, fault)))
            .and_then(|()| self.play_out(pairing, &mut played));
        let Err((loser, fault)) = ending else { return Ok(Some(played)) };

        let seat = &mut self.seats[pairing.entrant_playing(loser)];
        seat.player = None;
        match fault {
            // What stopped the match may have stopped the player too, through no fault of its own.
            _ if (self.is_cancelled)() => Ok(None),
            Fault::CustomStart | Fault::Variant(_) => Err(seat.cannot_play(&fault)),
            _ => Ok(Some(PlayedGame { forfeit: Some((loser, fault)), ..played })),
        }
    }

    fn play_out(
        &mut self,
        pairing: &Pairing,
        played: &mut PlayedGame,
    ) -> Result<(), (Color, Fault)> {
        let (mut clocks, mut overruns) = (played.clocks, [Duration::ZERO; 2]);
        while let Some(color) = played.game.turn() {
            let (side, seat) = (color as usize, &mut self.seats[pairing.entrant_playing(color)]);
            let (clock, seed) = (clocks[side], pairing.seeds[side]);
            let turn = Turn { game: &played.game, clock, seed, is_cancelled: self.is_cancelled };
            let (square, spent) = seat.take_turn(&turn).map_err(|fault| (color, fault))?;
            if let Some(clock) = clock {
                overruns[side] += clock.overrun(spent);
                clocks[side] = Some(clock.after(spent));
            }
            if overruns[side] > GRACE {
                return Err((color, Fault::OutOfTime));
            }
            played.game.play(square).map_err(|reason| (color, reason.into()))?;
            played.times.push(spent);
        }
        Ok(())
    }
}

impl Seat<'_> {
    /// Prepares the player for a game. A new player first makes a warm-up move, because some
    /// engines delay part of their start-up until their first search.
    fn get_ready(
        &mut self,
        warm_up: &Game,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<(), Fault> {
        if self.player.is_none() {
            let turn = Turn { game: warm_up, clock: self.entrant.clock, seed: 0, is_cancelled };
            self.ask(|player| player.prepare(&turn))?;
            self.has_started = true;
            if self.entrant.names_itself
                && let Some(name) = self.ask(|player| Ok(player.name()))?
            {
                self.name = printable(&name);
            }
            self.ask(|player| player.choose(&turn))?;
        }
        self.ask(|player| {
            player.new_game();
            Ok(())
        })
    }

    fn take_turn(&mut self, turn: &Turn) -> Result<(Square, Duration), Fault> {
        self.ask(|player| player.prepare(turn))?;
        let started = Instant::now();
        let square = self.ask(|player| player.choose(turn))?;
        // A move that was cut short is not the one that the player would have made.
        if turn.is_cancelled() { Err(Fault::Cancelled) } else { Ok((square, started.elapsed())) }
    }

    /// Calls the player, and creates it first if necessary. A player that fails or panics is
    /// dropped, so that its broken state is never used again.
    fn ask<T>(
        &mut self,
        ask: impl FnOnce(&mut dyn Player) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let attempt = AssertUnwindSafe(|| {
            let mut player = self.player.take().unwrap_or_else(|| self.entrant.factory.make());
            let answer = ask(player.as_mut())?;
            self.player = Some(player);
            Ok(answer)
        });
        panic::catch_unwind(attempt).map_err(Fault::of_panic)?
    }

    fn cannot_play(&self, fault: &Fault) -> MatchError {
        MatchError::CannotPlay { player: self.entrant.name.clone(), fault: fault.clone() }
    }
}
