use std::{
    fmt,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use reversi_ai::{Engine, Monitor};

use super::computation::{Computation, Progress};
use crate::{Job, Reply, Study};

/// The slice to use when no frames are drawn in between. It only sets how often progress is
/// reported.
pub const LONG_SLICE: Duration = Duration::from_millis(100);

/// An engine that does the [`Job`]s of a [`Study`].
///
/// ```
/// use std::time::Duration;
/// use reversi_core::Square;
/// use reversi_study::{Command, Study, Worker};
///
/// let (mut study, mut worker) = (Study::new(1), Worker::new());
/// study.apply(Command::Play(Square::F5))?;
/// while study.view().is_thinking {
///     worker.assign(study.job());
///     if let Some(reply) = worker.think(Duration::from_millis(8)) {
///         study.receive(reply)?;
///     }
///     // Draw a frame here.
/// }
/// # Ok::<(), reversi_study::Refusal>(())
/// ```
#[derive(Default)]
pub struct Worker {
    engine: Engine,
    /// The last job given, which is not started again when it is done.
    job_id: Option<u32>,
    computation: Option<Computation>,
}

impl Worker {
    /// An idle worker with the default engine.
    pub fn new() -> Self {
        Self::default()
    }

    /// An idle worker with this engine, which may have more threads or other weights.
    pub fn with_engine(engine: Engine) -> Self {
        Self { engine, job_id: None, computation: None }
    }

    /// Cancels the current job and starts `job`, or goes idle for `None`. Assigning the current job
    /// again does nothing.
    pub fn assign(&mut self, job: Option<&Job>) {
        if job.map(Job::id) != self.job_id {
            self.job_id = job.map(Job::id);
            self.computation = job.map(|job| Computation::new(job.work.clone(), job.rating));
        }
    }

    /// Whether there is work left to do.
    pub const fn is_busy(&self) -> bool {
        self.computation.is_some()
    }

    /// Works for about `slice`, and returns a reply if there is a result or progress to report.
    pub fn think(&mut self, slice: Duration) -> Option<Reply> {
        self.think_with(slice, &mut SystemMonitor::new(&AtomicBool::new(false)))
    }

    /// Like [`think`](Self::think), but takes the time from `monitor`. Use this in a browser, where
    /// Rust has no system clock. If the monitor asks to stop, the job is cancelled.
    pub fn think_with(&mut self, slice: Duration, monitor: &mut dyn Monitor) -> Option<Reply> {
        let progress = self.computation.as_mut()?.advance(&mut self.engine, slice, monitor);
        let finding = match progress {
            // What a stopped search has found is not its full answer.
            _ if monitor.should_stop() => {
                self.assign(None);
                None
            }
            Progress::Going(news) => news,
            Progress::Done(finding) => {
                self.computation = None;
                finding
            }
        };
        Some(Reply { id: self.job_id?, finding: finding? })
    }

    /// Does the study's jobs until it has none left. With the live analysis on, this can block for
    /// 20 seconds.
    pub fn finish(&mut self, study: &mut Study) {
        self.assign(study.job());
        while self.is_busy() {
            if let Some(reply) = self.think(LONG_SLICE) {
                // The reply is to the present job, so it cannot be late.
                let _ = study.receive(reply);
            }
            self.assign(study.job());
        }
    }
}

impl fmt::Debug for Worker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worker").field("is_busy", &self.is_busy()).finish_non_exhaustive()
    }
}

/// The system's clock, with a flag that stops the work.
pub struct SystemMonitor<'a> {
    started: Instant,
    is_cancelled: &'a AtomicBool,
}

impl<'a> SystemMonitor<'a> {
    pub fn new(is_cancelled: &'a AtomicBool) -> Self {
        Self { started: Instant::now(), is_cancelled }
    }
}

impl Monitor for SystemMonitor<'_> {
    fn should_stop(&mut self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    fn now(&mut self) -> Option<Duration> {
        Some(self.started.elapsed())
    }
}
