use reversi_core::Rating;

/// The settings of a [`Review`](super::Review): how deeply it searches, and which moves it judges.
///
/// ```
/// use reversi_ai::coach::ReviewOptions;
///
/// let thorough = ReviewOptions::at_depth(14).exact_from(22);
/// # assert_ne!(thorough, ReviewOptions::new());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewOptions {
    pub(super) depth: u32,
    pub(super) exact_from: u32,
    pub(super) solving_nodes: u64,
    pub(super) imposed: usize,
    pub(super) rating: Option<Rating>,
}

impl ReviewOptions {
    /// The default settings, which take about a second for a game. They are the same as
    /// `at_depth(10)`.
    pub const fn new() -> Self {
        Self::at_depth(10)
    }

    /// Searches the midgame to `depth`, and spends a similar effort on the endgame.
    ///
    /// Positions are solved exactly from `depth + 8` empty squares, or from 18 if that is fewer.
    /// Earlier positions are solved too while that is [cheap](Self::solving_nodes).
    pub const fn at_depth(depth: u32) -> Self {
        let effort = if depth < 20 { depth } else { 20 };
        let exact_from = if depth < 10 { depth + 8 } else { 18 };
        let rating = if depth < 4 { None } else { Some(Rating::HARD) };
        Self { depth, exact_from, solving_nodes: 30_000 << effort, imposed: 0, rating }
    }

    /// Solves every position with at most this many empty squares, whatever it costs.
    #[must_use]
    pub const fn exact_from(self, empties: u32) -> Self {
        Self { exact_from: empties, ..self }
    }

    /// Sets the budget, in nodes, for solving the whole endgame. While it lasts, positions before
    /// [`exact_from`](Self::exact_from) are solved too. Its second half is spent only on errors,
    /// whose loss matters most.
    ///
    /// The budget is in nodes rather than time so that a review is the same on every machine.
    #[must_use]
    #[doc(hidden)]
    pub const fn solving_nodes(self, nodes: u64) -> Self {
        Self { solving_nodes: nodes, ..self }
    }

    /// Bases the likelihoods and [remarks](super::Remark) on players of this rating. The default is
    /// 1800. Below depth 4 the default is to leave them out, as they would take longer than the
    /// review itself. A variant has none, as only the usual game has tournaments to learn them from.
    #[must_use]
    pub const fn rating(self, rating: Rating) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// Treats the first `discs` moves, not counting passes, as an opening that the players did not
    /// choose. They get the grade [`Imposed`](reversi_core::Grade::Imposed) and no loss, and do not affect
    /// the accuracy.
    #[must_use]
    pub const fn imposed(self, discs: usize) -> Self {
        Self { imposed: discs, ..self }
    }
}

impl Default for ReviewOptions {
    fn default() -> Self {
        Self::new()
    }
}
