//! What the engine can be asked. A question crosses as JSON, which is also how it reaches a worker.

use std::time::Duration;

use reversi_ai::{Limits, Search};
use reversi_core::{Clock, Difficulty, Game, IllegalMove, Level, MoveRequest, Rating};
use reversi_study::Job;
use serde::Deserialize;

use crate::{
    choice,
    failure::{Failure, bad},
};

#[derive(Deserialize)]
pub struct Question {
    #[serde(default)]
    pub game: String,
    pub task: Kind,
    pub depth: Option<u32>,
    nodes: Option<u64>,
    milliseconds: Option<f64>,
    /// The remaining time and the increment, in milliseconds.
    clock: Option<[f64; 2]>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Choose {
        level: Option<Level>,
        rating: Option<Rating>,
        seed: String,
    },
    Search,
    Analyze,
    Solve,
    Hint,
    Book,
    Likelihoods(Rating),
    Review {
        rating: Option<Rating>,
        #[serde(default)]
        imposed: usize,
    },
    Puzzle {
        difficulty: Option<Difficulty>,
        seed: String,
    },
    PuzzlesIn,
    /// A study's.
    Job(Job),
}

impl Question {
    /// The search for a question about one position.
    pub fn search(&self, game: &Game) -> Result<Search, Failure> {
        let time = self.milliseconds.map(duration).transpose()?;
        let (limits, position) =
            (Limits::from_optional(self.depth, self.nodes, time), game.position());
        let search = match &self.task {
            Kind::Search => Search::new(position).limits(limits.or_usual()),
            Kind::Analyze => Search::new(position).all_moves().limits(limits.or_usual()),
            Kind::Choose { .. } | Kind::Hint if game.is_over() => Err(IllegalMove::GameOver)?,
            Kind::Hint => Search::hint(position),
            Kind::Choose { level, rating, seed } => {
                let (strength, seed) = (choice::strength(*level, *rating)?, choice::seed(seed)?);
                let (last_move, clock) = (game.last_square(), self.clock.map(clock).transpose()?);
                Search::reply(MoveRequest { position, last_move, clock, strength, seed })
            }
            _ => Search::new(position),
        };
        Ok(if limits == Limits::new() { search } else { search.limits(limits) })
    }
}

fn clock([remaining, increment]: [f64; 2]) -> Result<Clock, Failure> {
    Ok(Clock::new(duration(remaining)?, duration(increment)?))
}

fn duration(milliseconds: f64) -> Result<Duration, Failure> {
    Duration::try_from_secs_f64(milliseconds / 1000.0).map_err(bad)
}
