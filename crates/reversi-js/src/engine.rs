//! The engine. Questions and reports cross as JSON, which is also how they reach a worker.

use std::time::Duration;

use reversi_ai::{Engine, Limits, Monitor, Options, Search, Thinking};
use reversi_core::{Clock, Game, IllegalMove, Level, MoveRequest, Rating};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::choice;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

struct Stopwatch;

impl Monitor for Stopwatch {
    fn now(&mut self) -> Option<Duration> {
        Duration::try_from_secs_f64(milliseconds() / 1000.0).ok()
    }
}

#[derive(Deserialize)]
struct Question {
    game: Game,
    task: Kind,
    depth: Option<u32>,
    nodes: Option<u64>,
    milliseconds: Option<f64>,
    /// The remaining time and the increment, in milliseconds.
    clock: Option<[f64; 2]>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Choose { level: Option<Level>, rating: Option<Rating>, seed: String },
    Search,
    Analyze,
    Solve,
}

impl Question {
    fn search(self) -> Result<Search, JsError> {
        let time = self.milliseconds.map(duration).transpose()?;
        let limits = Limits::from_optional(self.depth, self.nodes, time);
        let position = self.game.position();
        let search = match self.task {
            Kind::Solve => Search::new(position),
            Kind::Search => Search::new(position).limits(limits.or_usual()),
            Kind::Analyze => Search::new(position).all_moves().limits(limits.or_usual()),
            Kind::Choose { .. } if self.game.is_over() => Err(IllegalMove::GameOver)?,
            Kind::Choose { level, rating, seed } => {
                let (strength, seed) = (choice::strength(level, rating)?, choice::seed(&seed)?);
                let (last_move, clock) =
                    (self.game.last_square(), self.clock.map(clock).transpose()?);
                Search::reply(MoveRequest { position, last_move, clock, strength, seed })
            }
        };
        Ok(if limits == Limits::new() { search } else { search.limits(limits) })
    }
}

fn clock([remaining, increment]: [f64; 2]) -> Result<Clock, JsError> {
    Ok(Clock::new(duration(remaining)?, duration(increment)?))
}

fn duration(milliseconds: f64) -> Result<Duration, JsError> {
    Ok(Duration::try_from_secs_f64(milliseconds / 1000.0)?)
}

/// An engine, and the question that it has in hand.
#[wasm_bindgen]
pub struct Thinker {
    engine: Engine,
    thinking: Option<Thinking>,
}

#[wasm_bindgen]
impl Thinker {
    /// An idle engine.
    #[wasm_bindgen(constructor)]
    pub fn new(table_megabytes: usize, book: bool) -> Self {
        let options = Options::new().table_megabytes(table_megabytes).book(book);
        Self { engine: Engine::with_options(options), thinking: None }
    }

    /// Drops the question in hand for this one.
    pub fn ask(&mut self, question: &str) -> Result<(), JsError> {
        // The place in the JSON would mean nothing to the caller, and this way the error has none.
        let question = Question::deserialize(serde_json::from_str::<serde_json::Value>(question)?)?;
        self.thinking = Some(Thinking::new(question.search()?));
        Ok(())
    }

    /// Thinks for about this long, and returns the report once it is ready.
    pub fn think(&mut self, milliseconds: u32) -> Result<Option<String>, JsError> {
        let slice = Duration::from_millis(milliseconds.into());
        let think = |thinking| self.engine.think_for_with(thinking, slice, &mut Stopwatch);
        Ok(self
            .thinking
            .as_mut()
            .and_then(think)
            .as_ref()
            .map(serde_json::to_string)
            .transpose()?)
    }
}
