use core::time::Duration;

use reversi_core::Clock;

use crate::eval::tuning::Tuning;

/// The limits at which a search stops. The first one that is reached ends the search. With no
/// limits, it runs until it has proven the exact score.
///
/// A search of one ply is always completed, so there is a move however tight the limits are. An
/// engine also reuses what its earlier searches found, even if they were deeper. For a repeatable
/// result, use a new or cleared engine, one thread and no time limit.
///
/// ```
/// use std::time::Duration;
/// use reversi_ai::Limits;
///
/// let limits = Limits::new().depth(12).exact_from(18).time(Duration::from_millis(500));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) exact_from: u32,
    pub(crate) nodes: Option<u64>,
    time: Option<Duration>,
    pub(crate) clock: Option<Clock>,
}

/// The time for one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    /// While the best move stays the same, no new iteration starts after this.
    soft: Duration,
    /// The search is interrupted at this time.
    pub hard: Duration,
}

impl Allowance {
    /// No new iteration starts after this. A fresh change of the best move triples it.
    pub fn soft(self, instability: Instability) -> Duration {
        let extra = (self.soft / Instability::ONE_CHANGE).saturating_mul(2 * instability.0);
        self.soft.saturating_add(extra).min(self.hard)
    }
}

/// How often the best move has changed lately. A change counts half as much after each iteration.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Instability(u32);

impl Instability {
    const ONE_CHANGE: u32 = 16;

    pub fn after_iteration(self, changed: bool) -> Self {
        Self(self.0 / 2 + if changed { Self::ONE_CHANGE } else { 0 })
    }
}

impl Limits {
    /// No limits.
    pub const fn new() -> Self {
        Self { depth: None, exact_from: 0, nodes: None, time: None, clock: None }
    }

    /// The limits that are given, for a program in which each is an optional setting.
    ///
    /// ```
    /// # use reversi_ai::Limits;
    /// assert_eq!(Limits::from_optional(Some(8), None, None), Limits::new().depth(8));
    /// ```
    #[doc(hidden)]
    pub const fn from_optional(
        depth: Option<u32>,
        nodes: Option<u64>,
        time: Option<Duration>,
    ) -> Self {
        Self { depth, nodes, time, ..Self::new() }
    }

    /// These limits if there are any, and otherwise the usual ones for an analysis, which keep it to
    /// about a second: a depth of 14, and an exact search from 18 empty squares.
    pub fn or_usual(self) -> Self {
        if self == Self::new() { self.depth(14).exact_from(18) } else { self }
    }

    /// Looks at most this many moves ahead, not counting passes. A depth that reaches the end of
    /// the game gives an exact score.
    pub const fn depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Ignores the depth limit, and so searches to the end of the game, if the position has at most
    /// this many empty squares. The other limits still apply.
    pub const fn exact_from(self, empties: u32) -> Self {
        Self { exact_from: empties, ..self }
    }

    /// Stops after visiting about this many nodes (positions).
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Thinks for at most this long.
    ///
    /// Without the `std` feature, and in a browser, the time comes from [`Monitor::now`]. If that
    /// gives none, the time is estimated from the number of nodes.
    ///
    /// [`Monitor::now`]: crate::Monitor::now
    pub const fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Lets the engine budget its own time from its clock in a game.
    pub const fn clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// These limits, with the depth of `other` if they have none.
    pub(crate) const fn or_depth_of(self, other: Self) -> Self {
        if self.depth.is_some() {
            return self;
        }
        let exact_from = if self.exact_from > 0 { self.exact_from } else { other.exact_from };
        Self { depth: other.depth, exact_from, ..self }
    }

    pub(crate) const fn is_on_clock(self) -> bool {
        self.clock.is_some()
    }

    pub(crate) const fn is_timed(self) -> bool {
        self.time.is_some() || self.is_on_clock()
    }

    pub(crate) fn allowance(self, empties: u32, tuning: &Tuning) -> Option<Allowance> {
        let fixed = self.time.map(|time| Allowance { soft: time, hard: time });
        let shared = self.clock.map(|clock| share(clock, empties, tuning));
        fixed
            .into_iter()
            .chain(shared)
            .reduce(|a, b| Allowance { soft: a.soft.min(b.soft), hard: a.hard.min(b.hard) })
    }
}

fn share(clock: Clock, empties: u32, tuning: &Tuning) -> Allowance {
    // From here on the game is soon solved, so those moves together get the shares of a few. On a
    // fast machine they need none, so tuning would not leave them any.
    const SOLVED_AT: u32 = 12;
    const SHARES_FOR_SOLVED: u32 = 2;
    // Before this, further thought changes the result less than it does later.
    const MIDGAME_FROM: u32 = 36;
    let moves_left = empties.saturating_sub(SOLVED_AT) / 2 + 1 + SHARES_FOR_SOLVED;
    let scaled = |time: Duration, constant: u8| (time / 64).saturating_mul(constant.into());
    let even = clock.remaining() / moves_left;
    let own = if empties > MIDGAME_FROM { scaled(even, tuning.time_early) } else { even };
    let target = own.saturating_add(clock.increment());
    let hard = scaled(target, tuning.time_hard).saturating_mul(4).min(clock.remaining() / 2);
    // An iteration costs several times as much as all before it, so one that starts before the soft
    // limit ends near the target on average.
    Allowance { soft: scaled(target.min(hard), tuning.time_soft) / 2, hard }
}
