//! What happens as time passes: the player's clock runs, and changes by other copies are picked up.

use std::time::{Duration, SystemTime};

use reversi_core::Color;
use reversi_play::Refusal;

use crate::{Study, saving::Store, state::State};

const SECOND: Duration = Duration::from_secs(1);
/// How long a copy that follows another waits for that one to make the computer's move.
const FOLLOWER_DELAY: Duration = Duration::from_secs(5);

/// The key of a number that changes whenever the player acts in a side game while their own has a
/// clock. Other copies then know that the player is not with them.
const LAST_ASIDE: &str = "reversi_last_aside";

pub struct Stopwatch {
    seen_aside: Option<u64>,
    /// The player's clock is right as of this time.
    read_at: SystemTime,
    pub saved_at: SystemTime,
    /// When this copy last followed another, unless the player has acted here since.
    pub followed_at: Option<SystemTime>,
}

impl Stopwatch {
    pub fn new(now: SystemTime, store: &Store) -> Self {
        Self { seen_aside: store.data(LAST_ASIDE), read_at: now, saved_at: now, followed_at: None }
    }

    pub const fn restarted(self, now: SystemTime) -> Self {
        Self { read_at: now, saved_at: now, ..self }
    }
}

impl Study {
    /// Runs the player's clock up to now, and [syncs](Self::sync) if a second has gone by since the
    /// last save. Call it when [`next_tick`](Self::next_tick) says, or as often as you like.
    pub fn tick(&mut self) {
        self.run_clock();
        // A system clock that was set back must not put off the save.
        if (self.now)().duration_since(self.stopwatch.saved_at).is_ok_and(|it| it < SECOND) {
            self.refresh();
        } else {
            self.merge();
        }
    }

    /// How long to wait before calling [`tick`](Self::tick), or `None` if the passing of time will
    /// change neither the view nor the job.
    pub fn next_tick(&self) -> Option<Duration> {
        let Some(color) = self.players_clock() else {
            let is_waiting = self.awaits_computer() && self.job().is_none();
            return self.follower_delay_left().or(is_waiting.then_some(Duration::ZERO));
        };
        let nanoseconds = self.session().clock(color)?.remaining().subsec_nanos();
        Some(if nanoseconds == 0 { SECOND } else { Duration::new(0, nanoseconds) })
    }

    /// Tells the study that the player is now using this copy of the program, as any command also
    /// does.
    ///
    /// After a copy has picked up another's moves, it assumes that the player is at the other one.
    /// It runs no clock, and waits a few seconds before it makes the computer's move. This call
    /// ends that.
    pub fn take_over(&mut self) {
        self.run_clock();
        self.stopwatch.followed_at = None;
        self.refresh();
    }

    /// Has other copies stop the player's clock, if `next` has a side game, as this one does.
    pub(crate) fn pause_other_copies(&mut self, next: &State) {
        if !next.side.is_empty() && next.own.session.running_clock().is_some() {
            self.stopwatch.seen_aside = Some(self.serial);
            _ = self.store.set_data(LAST_ASIDE, &self.serial);
        }
    }

    /// Whether the player has acted in a side game of another copy since the last call.
    pub(crate) fn is_paused_by_other_copy(&mut self) -> bool {
        let last = self.store.data(LAST_ASIDE);
        std::mem::replace(&mut self.stopwatch.seen_aside, last) != last
    }

    /// Whether the player's own game is on the board, with the computer to move.
    fn awaits_computer(&self) -> bool {
        self.state.side.is_empty() && self.board().players_turn() == Err(Refusal::ComputersTurn)
    }

    /// The computer's clock is charged when it answers, with the time that it really thought.
    fn players_clock(&self) -> Option<Color> {
        let is_here = self.stopwatch.followed_at.is_none();
        self.session()
            .running_clock()
            .filter(|_| is_here && self.state.side.is_empty() && !self.awaits_computer())
    }

    /// How much longer the computer's move is left to the copy that this one follows.
    pub(crate) fn follower_delay_left(&self) -> Option<Duration> {
        let waited = (self.now)().duration_since(self.stopwatch.followed_at?).ok()?;
        FOLLOWER_DELAY.checked_sub(waited).filter(|left| self.awaits_computer() && !left.is_zero())
    }

    /// Charges the player for the time since the last call. Returns whether another copy had
    /// changed the game meanwhile.
    pub(crate) fn run_clock(&mut self) -> bool {
        let now = (self.now)();
        let spent = now.duration_since(self.stopwatch.read_at).unwrap_or_default();
        self.stopwatch.read_at = now;
        let Some(clock) = self.players_clock().and_then(|color| self.session().clock(color)) else {
            return false;
        };
        if spent < clock.remaining() {
            self.state.own.session.spend(spent);
            return false;
        }
        // The player may have moved in time in another copy.
        self.merge()
            || self.players_clock().is_some() && {
                self.state.own.session.spend(spent);
                self.state.notice = None;
                self.merge()
            }
    }
}
