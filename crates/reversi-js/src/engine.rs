//! The engine, which answers in JSON, a slice of time after another.

use std::time::Duration;

use reversi_ai::{
    Engine, Monitor, Options, Thinking,
    coach::{Hint, Puzzle, PuzzleCollector, PuzzleFinder, ReviewOptions, Reviewer},
};
use reversi_core::{Game, Position};
use reversi_openings::Book;
use reversi_study::{ReviewReport, Worker};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{
    choice,
    failure::{Failure, bad},
    question::{Kind, Question},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// The browser's clock, and when on it to pause.
struct Until(f64);

impl Monitor for Until {
    fn should_stop(&mut self) -> bool {
        milliseconds() > self.0
    }

    fn now(&mut self) -> Option<Duration> {
        Duration::try_from_secs_f64(milliseconds() / 1000.0).ok()
    }
}

enum Work {
    Search(Thinking),
    Hint(Thinking, Position),
    Review(Reviewer, Box<Game>),
    Puzzle(PuzzleFinder),
    PuzzlesIn(PuzzleCollector),
    Job,
    Known(Value),
}

/// An engine, and the question that it has in hand.
#[wasm_bindgen]
pub struct Thinker {
    engine: Engine,
    /// It takes no memory unless it is given a job.
    worker: Worker,
    work: Option<Work>,
}

#[wasm_bindgen]
impl Thinker {
    /// An idle engine.
    #[wasm_bindgen(constructor)]
    pub fn new(table_megabytes: Option<u32>, book: Option<bool>) -> Self {
        let options = book.into_iter().fold(Options::new(), Options::book);
        let options =
            table_megabytes.into_iter().fold(options, |it, size| it.table_megabytes(size as usize));
        Self { engine: Engine::with_options(options), worker: Worker::new(), work: None }
    }

    /// Drops the question in hand for this one.
    pub fn ask(&mut self, question: &str) -> Result<(), Failure> {
        // The place in the JSON would mean nothing to the caller, and this way the error has none.
        let question =
            serde_json::from_str::<Value>(question).and_then(Question::deserialize).map_err(bad)?;
        let game: Game = question.game.parse()?;
        let position = game.position();
        self.work = Some(match &question.task {
            Kind::Hint => Work::Hint(Thinking::new(question.search(&game)?), position),
            Kind::Book => {
                let moves = Book::new().moves(position).into_iter();
                Work::Known(moves.map(|it| json!({ "move": it.square(), "score": it.score(), "share": it.share() })).collect())
            }
            &Kind::Likelihoods(rating) => {
                let likelihoods = self.engine.likelihoods(position, game.last_square(), rating);
                Work::Known(
                    likelihoods
                        .iter()
                        .map(|(square, chance)| json!({ "move": square, "chance": chance }))
                        .collect(),
                )
            }
            Kind::Review { rating, imposed } => {
                let options =
                    question.depth.map_or_else(ReviewOptions::new, ReviewOptions::at_depth);
                let options = rating.iter().copied().fold(options, ReviewOptions::rating);
                Work::Review(Reviewer::new(&game, options.imposed(*imposed)), game.into())
            }
            Kind::Puzzle { difficulty, seed } => {
                let finder = PuzzleFinder::new(choice::seed(seed)?).start(position);
                Work::Puzzle(difficulty.iter().copied().fold(finder, PuzzleFinder::difficulty))
            }
            Kind::PuzzlesIn => Work::PuzzlesIn(PuzzleCollector::from_game(&game)),
            Kind::Job(job) => {
                self.worker.assign(Some(job));
                Work::Job
            }
            _ => Work::Search(Thinking::new(question.search(&game)?)),
        });
        Ok(())
    }

    /// Whether the question has yet to get its last answer.
    #[wasm_bindgen(getter, js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// Thinks for about this long, and returns the answer once it is ready. A job may have several.
    pub fn think(&mut self, time: u32) -> Option<String> {
        let (engine, slice) = (&mut self.engine, Duration::from_millis(time.into()));
        let (pause, clock) =
            (&mut Until(milliseconds() + f64::from(time)), &mut Until(f64::INFINITY));
        let answer = match self.work.as_mut()? {
            Work::Search(thinking) => text(engine.think_for_with(thinking, slice, clock)?),
            Work::Hint(thinking, position) => {
                let hint =
                    Hint::from_report(*position, &engine.think_for_with(thinking, slice, clock)?)?;
                let reasons = hint
                    .reasons()
                    .iter()
                    .map(|it| json!({ "kind": it.name(), "text": it.to_string(), "reason": it }));
                text(
                    json!({ "move": hint.suggested(), "text": hint.to_string(), "reasons": Value::from_iter(reasons) }),
                )
            }
            Work::Review(reviewer, game) => {
                let review = until_done(|| reviewer.step(engine, pause).ok())?;
                text(ReviewReport::new(1, Game::clone(game).into(), review))
            }
            Work::Puzzle(finder) => text(finder.find(engine, pause).ok()?.as_ref().map(puzzle)),
            Work::PuzzlesIn(collector) => text(Value::from_iter(
                until_done(|| collector.step(engine, pause).ok())?.iter().map(puzzle),
            )),
            Work::Known(value) => text(value),
            Work::Job => {
                let reply = self.worker.think_with(slice, clock);
                self.work.take_if(|_| !self.worker.is_busy());
                return reply.map(text);
            }
        };
        self.work = None;
        Some(answer)
    }
}

/// Takes steps until one has the result, or is paused.
fn until_done<T>(step: impl FnMut() -> Option<Option<T>>) -> Option<T> {
    std::iter::from_fn(step).flatten().next()
}

fn puzzle(it: &Puzzle) -> Value {
    json!({ "board": it.position(), "move": it.answer(), "score": it.score(), "line": it.line(), "difficulty": it.difficulty() })
}

fn text(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).expect("all keys are text")
}
