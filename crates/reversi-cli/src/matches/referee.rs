//! Plays one game, holding the board and the stopwatch.

use std::time::{Duration, Instant};

use reversi_core::{Color, Game, IllegalMove, Move};

use super::player::{Fault, Player, Turn};
use crate::clock::Clock;

/// A player may overrun its clock by this much in all, since a busy machine delays anyone.
const GRACE: Duration = Duration::from_secs(1);

/// A player at the board.
pub struct Seat<'a> {
    pub player: &'a mut dyn Player,
    pub clock: Option<Clock>,
    pub seed: u64,
}

/// A game that has been played to its end, or to a forfeit.
pub struct Played {
    pub game: Game,
    /// The time taken over each disc placed after the opening.
    pub times: Vec<Duration>,
    pub forfeit: Option<(Color, Fault)>,
}

impl Played {
    /// A game at its opening.
    pub fn new(opening: &Game) -> Self {
        Self { game: opening.clone(), times: Vec::new(), forfeit: None }
    }

    /// `None` is a draw.
    pub fn winner(&self) -> Option<Color> {
        match self.forfeit {
            Some((loser, _)) => Some(!loser),
            None => self.game.outcome()?.winner(),
        }
    }

    /// The times of one side's moves.
    pub fn times_of(&self, color: Color) -> impl Iterator<Item = Duration> {
        let timed = self.game.placements().rev().zip(self.times.iter().rev());
        timed.filter(move |(placed, _)| placed.color() == color).map(|(_, &time)| time)
    }
}

/// Plays on from `opening`, with black in the first seat.
pub fn play(opening: &Game, mut seats: [Seat; 2]) -> Played {
    let mut played = Played::new(opening);
    played.forfeit = play_out(&mut played, &mut seats).err();
    played
}

fn play_out(played: &mut Played, seats: &mut [Seat; 2]) -> Result<(), (Color, Fault)> {
    for color in Color::ALL {
        seats[color as usize].player.new_game().map_err(|fault| (color, fault))?;
    }
    let mut overruns = [Duration::ZERO; 2];
    while let Some(color) = played.game.turn() {
        let (seat, overrun) = (&mut seats[color as usize], &mut overruns[color as usize]);
        let spent = take_turn(&mut played.game, seat, overrun).map_err(|fault| (color, fault))?;
        played.times.push(spent);
    }
    Ok(())
}

fn take_turn(game: &mut Game, seat: &mut Seat, overrun: &mut Duration) -> Result<Duration, Fault> {
    let turn = Turn { game, clock: seat.clock, seed: seat.seed };
    seat.player.prepare(&turn)?;
    let started = Instant::now();
    let chosen = seat.player.choose(&turn)?;
    let spent = started.elapsed();

    if let Some(clock) = seat.clock {
        *overrun += spent.saturating_sub(clock.remaining);
        seat.clock = Some(clock.after(spent));
    }
    if *overrun > GRACE {
        return Err(Fault::OutOfTime);
    }
    let Move::Place(square) = chosen else { return Err(IllegalMove::PassNotForced.into()) };
    game.play(square)?;
    Ok(spent)
}

/// Asks for one move that does not count, since engines put off some of their start-up until then.
pub fn warm_up(player: &mut dyn Player, clock: Option<Clock>) -> Result<(), Fault> {
    let turn = Turn { game: &Game::new(), clock, seed: 0 };
    player.new_game()?;
    player.prepare(&turn)?;
    player.choose(&turn).map(drop)
}
