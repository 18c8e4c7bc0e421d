use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use reversi_core::{Color, Game, Position};

use super::{MatchError, Openings};

/// A game to be played.
pub struct Pairing {
    /// Its place in the schedule, from 0.
    pub number: usize,
    /// The indexes of its first and its second entrant.
    pub entrants: [usize; 2],
    pub opening: Game,
    pub color_of_first: Color,
    /// The seeds of black and of white.
    pub seeds: [u64; 2],
}

impl Pairing {
    /// For each of the `meetings`, a new opening that is played with each colour in turn. A meeting
    /// is two entrants and a number of games, which is 1 or 2.
    pub fn schedule(
        meetings: impl Iterator<Item = ([usize; 2], usize)>,
        openings: Openings,
        start: Position,
        seed: u64,
    ) -> Result<impl Iterator<Item = Self>, MatchError> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let games = meetings.zip(openings.supply(start, &mut random)?).flat_map(
            |((entrants, games), opening)| {
                Color::ALL.map(|color| (entrants, opening.clone(), color)).into_iter().take(games)
            },
        );
        Ok(games.enumerate().map(move |(number, (entrants, opening, color_of_first))| Self {
            number,
            entrants,
            opening,
            color_of_first,
            seeds: [random.next_u64(), random.next_u64()],
        }))
    }

    /// The index of the entrant that has `color`.
    pub fn entrant_playing(&self, color: Color) -> usize {
        self.entrants[usize::from(color != self.color_of_first)]
    }
}
