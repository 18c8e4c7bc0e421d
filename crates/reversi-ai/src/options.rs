use crate::Weights;

/// The settings of an [`Engine`](crate::Engine): its memory, threads, weights and opening book.
///
/// ```
/// use reversi_ai::{Engine, Options};
///
/// let engine = Engine::with_options(Options::new().table_megabytes(256).threads(4));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(crate) table_bytes: usize,
    #[cfg_attr(not(feature = "std"), allow(dead_code))]
    pub(crate) threads: usize,
    pub(crate) weights: Weights,
    pub(crate) book: bool,
    pub(crate) portable: bool,
}

impl Options {
    const MAX_THREADS: usize = 256;

    /// The defaults are one thread, a table of 32 MB, the built-in weights and the opening book.
    pub fn new() -> Self {
        Self {
            table_bytes: 32 << 20,
            threads: 1,
            weights: Weights::default(),
            book: true,
            portable: false,
        }
    }

    /// Sets the size of the transposition table, which is allocated when a search first needs it.
    /// Zero gives a table of a few kilobytes. If the system refuses the size, it is halved until it
    /// fits.
    pub fn table_megabytes(self, megabytes: usize) -> Self {
        Self { table_bytes: megabytes.saturating_mul(1 << 20), ..self }
    }

    /// Sets the number of search threads, which is clamped to between 1 and 256. Without the `std`
    /// feature there is only one.
    ///
    /// The engine starts the threads when a search first needs them, and they sleep between
    /// searches. Each takes about a megabyte. A search with a time limit uses no more threads than
    /// there are cores. Any other search is slow to stop if there are far more threads than cores.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// Evaluates positions with these weights instead of the built-in ones.
    pub fn weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// Sets whether Master plays from the opening book. The other levels, the ratings, and plain
    /// searches and analyses never use it.
    ///
    /// ```
    /// use reversi_ai::{Engine, Limits, Options, Search, StopReason};
    /// use reversi_core::{Level, Position};
    ///
    /// let master = Search::at_strength(Position::START, Level::Master, 1).limits(Limits::new().depth(4));
    /// assert_eq!(Engine::new().run(master, &mut ()).stop_reason(), StopReason::Book);
    /// let mut bookless = Engine::with_options(Options::new().book(false));
    /// assert_eq!(bookless.run(master, &mut ()).stop_reason(), StopReason::Depth);
    /// ```
    pub fn book(self, book: bool) -> Self {
        Self { book, ..self }
    }

    /// Whether to use the portable code even where the processor has faster instructions. Results
    /// are the same either way; this is for comparing the two.
    #[doc(hidden)]
    pub fn portable(self, portable: bool) -> Self {
        Self { portable, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
