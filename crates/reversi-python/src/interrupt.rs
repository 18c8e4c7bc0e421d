//! Stopping work that runs without the GIL: by Ctrl-C, or by a `Cancel` from another thread.

use std::{
    cell::{Cell, RefCell},
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use pyo3::{exceptions::PyException, prelude::*};
use reversi_ai::Monitor;

/// Looking for a signal takes the GIL, which another thread may keep for 5 ms.
const SIGNAL_PERIOD: Duration = Duration::from_millis(100);
/// How often a thread that only waits looks whether it should stop.
pub const WAITING_PERIOD: Duration = Duration::from_millis(5);

pyo3::create_exception!(reversi_rs, Cancelled, PyException, "Work that was stopped by a `Cancel`.");

thread_local! {
    /// The flags of the `with` blocks that this thread is in.
    static FLAGS: RefCell<Vec<Arc<AtomicBool>>> = const { RefCell::new(Vec::new()) };
    static IS_IN_HANDLER: Cell<bool> = const { Cell::new(false) };
}

/// Stops searches from another thread. Inside `with cancel:`, any search, review or match raises
/// `Cancelled` once `cancel.set()` has been called. It stays set, so use a new one each time.
#[pyclass(module = "reversi_rs", frozen)]
#[derive(Default)]
pub struct Cancel(Arc<AtomicBool>);

#[pymethods]
impl Cancel {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Stops the work. Any thread may call this at any time.
    fn set(&self) {
        self.0.store(true, Relaxed);
    }

    fn __enter__(this: PyRef<Self>) -> PyRef<Self> {
        FLAGS.with_borrow_mut(|flags| flags.push(this.0.clone()));
        this
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(&self, _exception: &Bound<PyAny>) {
        FLAGS.with_borrow_mut(|flags| flags.retain(|flag| !Arc::ptr_eq(flag, &self.0)));
    }
}

/// Says to stop once a signal handler has raised, or a flag is set.
pub struct Interrupt {
    flags: Vec<Arc<AtomicBool>>,
    /// Only the main thread hears signals. Any other must not reach for Python, which may be exiting.
    signals_checked: Option<Instant>,
    raised: Option<PyErr>,
}

impl Monitor for Interrupt {
    fn should_stop(&mut self) -> bool {
        if self.raised.is_none() && self.flags.iter().any(|flag| flag.load(Relaxed)) {
            self.raised = Some(Cancelled::new_err("the work was cancelled"));
        }
        if self.raised.is_none()
            && self.signals_checked.is_some_and(|it| it.elapsed() >= SIGNAL_PERIOD)
        {
            let was_in_handler = IS_IN_HANDLER.replace(true);
            self.raised = Python::attach(|py| py.check_signals()).err();
            IS_IN_HANDLER.set(was_in_handler);
            self.signals_checked = Some(Instant::now());
        }
        self.raised.is_some()
    }
}

/// Whether this thread is running a signal handler in the middle of its own work.
pub fn is_in_handler() -> bool {
    IS_IN_HANDLER.get()
}

/// Does `work` without the GIL. If it was stopped, the result is the exception that stopped it.
pub fn interruptible<T: Send>(
    py: Python,
    work: impl FnOnce(&mut Interrupt) -> T + Send,
) -> PyResult<T> {
    let threading = py.import("threading")?;
    let is_main =
        threading.call_method0("current_thread")?.is(&threading.call_method0("main_thread")?);
    let mut interrupt = Interrupt {
        flags: FLAGS.with_borrow(Vec::clone),
        signals_checked: is_main.then(Instant::now),
        raised: None,
    };
    let result = (!interrupt.should_stop()).then(|| py.detach(|| work(&mut interrupt)));
    match (interrupt.raised, result) {
        (None, Some(result)) => Ok(result),
        (raised, _) => Err(raised.expect("the work is left out only after a stop")),
    }
}

/// The same for work that watches a flag. It runs on another thread, while this one keeps calling
/// `wait`, which should take about [`WAITING_PERIOD`] at most.
pub fn watched<T: Send>(
    py: Python,
    work: impl FnOnce(&AtomicBool) -> T + Send,
    mut wait: impl FnMut() -> PyResult<()> + Send,
) -> PyResult<T> {
    interruptible(py, |interrupt| {
        let (stop, mut waited, watcher) = (AtomicBool::new(false), Ok(()), thread::current());
        let result = thread::scope(|scope| {
            let running = scope.spawn(|| (work(&stop), watcher.unpark()).0);
            while !running.is_finished() {
                waited = std::mem::replace(&mut waited, Ok(())).and(wait());
                stop.fetch_or(waited.is_err() || interrupt.should_stop(), Relaxed);
            }
            running.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        });
        waited.map(|()| result)
    })?
}

/// A `wait` for a watcher that has nothing else to do.
pub fn idle() -> PyResult<()> {
    thread::park_timeout(WAITING_PERIOD);
    Ok(())
}
