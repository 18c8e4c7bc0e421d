//! The worker's half: the engine, thinking a slice at a time.

mod clock;
mod findings;
mod speed;
mod task;

use reversi_ai::Engine;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use self::speed::{bench, speed_trial};
use self::task::{Step, Task};
use crate::protocol::{Job, Reply};

/// An engine and the job in hand.
#[wasm_bindgen]
#[derive(Default)]
pub struct Thinker {
    engine: Engine,
    job: Option<(u32, Task)>,
}

#[wasm_bindgen]
impl Thinker {
    /// An idle engine.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops the job in hand for this one, or for none.
    pub fn assign(&mut self, job: Option<Ts<Job>>) -> Result<(), JsError> {
        self.job = match job.map(|job| job.to_rust()).transpose()? {
            Some(Job { id, work }) => Some((id, Task::new(work)?)),
            None => None,
        };
        Ok(())
    }

    /// Whether there is a job in hand.
    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works for one slice, and returns anything new.
    pub fn think(&mut self) -> Result<Option<Ts<Reply>>, JsError> {
        let Some((id, mut task)) = self.job.take() else { return Ok(None) };
        let finding = match task.step(&mut self.engine)? {
            Step::Done(finding) => Some(finding),
            Step::Going(news) => {
                self.job = Some((id, task));
                news
            }
        };
        Ok(finding.map(|finding| Reply { id, finding }.into_ts()).transpose()?)
    }
}
