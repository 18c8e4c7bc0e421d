use std::{sync::atomic::AtomicBool, time::Duration};

use reversi_ai::*;
use reversi_core::{Clock, Level, MoveRequest, Position};

use crate::{follow, self_play, small_engine};

/// A clock that ticks a millisecond each time it is read, and a log of progress.
#[derive(Default)]
struct Witness {
    time: Duration,
    reports: Vec<Report>,
}

impl Monitor for Witness {
    fn now(&mut self) -> Option<Duration> {
        self.time += Duration::from_millis(1);
        Some(self.time)
    }

    fn progress(&mut self, report: &Report) {
        self.reports.push(report.clone());
    }
}

#[test]
fn a_search_cancelled_at_once_still_has_a_move() {
    for threads in [1, 4] {
        let mut engine = Engine::with_options(Options::new().threads(threads));
        let report = engine.run(Search::new(Position::START), &mut &AtomicBool::new(true));
        assert_eq!((report.stop_reason(), report.depth()), (StopReason::Cancelled, 1));
        assert!(Position::START.play(report.best_move().unwrap()).is_ok());
    }
}

#[test]
fn a_time_limit_follows_the_monitors_clock() {
    let mut witness = Witness::default();
    let search =
        Search::new(self_play(0, 40)).limits(Limits::new().time(Duration::from_millis(200)));
    let report = small_engine().run(search, &mut witness);
    assert_eq!(report.stop_reason(), StopReason::Time);
    assert!((200..205).contains(&witness.time.as_millis()));
    assert!(witness.reports.is_sorted_by(|a, b| a.depth() < b.depth()));
    assert_eq!(report.depth(), witness.reports.last().unwrap().depth());
}

#[test]
fn an_interrupted_iteration_counts_once_it_has_found_a_better_move() {
    let mut changes = 0;
    for seed in 0..80 {
        let (start, mut witness) = (self_play(seed, 40), Witness::default());
        let until = |nodes| Search::new(start).limits(Limits::new().nodes(nodes));
        small_engine().run(until(100_000), &mut witness);
        let changed = |pair: &&[Report]| pair[0].best_move() != pair[1].best_move();
        for pair in witness.reports.windows(2).filter(|pair| pair[0].depth() >= 6).filter(changed) {
            let (before, after) = (&pair[0], &pair[1]);
            let nearly_done =
                small_engine().run(until(after.nodes().saturating_sub(1100)), &mut ());
            if nearly_done.depth() == before.depth() {
                changes += usize::from(nearly_done.best_move() == after.best_move());
                follow(start, nearly_done.line());
            }
        }
    }
    assert!(changes >= 3, "{changes}");
}

#[test]
fn a_search_on_a_clock_goes_on_for_longer_when_its_best_move_has_changed() {
    /// A clock that jumps past the usual time for the move when the search reaches depth 8.
    struct Jumping(Vec<Report>);
    impl Monitor for Jumping {
        fn now(&mut self) -> Option<Duration> {
            let is_late = self.0.last().is_some_and(|report| report.depth() >= 8);
            Some(Duration::from_millis(if is_late { 4_000 } else { 0 }))
        }

        fn progress(&mut self, report: &Report) {
            self.0.push(report.clone());
        }
    }

    let clock = Limits::new().clock(Clock::new(Duration::from_secs(130), Duration::ZERO)).depth(12);
    let (mut steady, mut unsteady) = (0, 0);
    for seed in 0..40 {
        let mut monitor = Jumping(Vec::new());
        let report =
            small_engine().run(Search::new(self_play(seed, 40)).limits(clock), &mut monitor);
        let until_the_jump = monitor.0.iter().filter(|report| report.depth() <= 8);
        let moves = Vec::from_iter(until_the_jump.rev().map(Report::best_move));
        if moves.iter().all(|&best| best == moves[0]) {
            assert_eq!(report.depth(), 8);
            steady += 1;
        } else if moves[0] != moves[1] {
            assert!(report.depth() > 8);
            unsteady += 1;
        }
    }
    assert!(steady > 0 && unsteady > 0);
}

#[test]
fn other_limits_do_not_drop_the_clock_of_a_reply() {
    let clock = Some(Clock::new(Duration::from_millis(100), Duration::ZERO));
    let (position, strength) = (self_play(0, 36), Level::Master.into());
    let reply = Search::reply(MoveRequest { position, last_move: None, clock, strength, seed: 1 });
    let mut witness = Witness::default();
    small_engine().run(reply.limits(Limits::new().time(Duration::from_secs(1))), &mut witness);
    assert!(witness.time < Duration::from_millis(60));
}

#[test]
fn a_game_clock_is_never_used_up() {
    for empties in [50, 30, 19] {
        let mut witness = Witness::default();
        let limits =
            Limits::new().clock(Clock::new(Duration::from_millis(100), Duration::from_secs(1)));
        small_engine().run(Search::new(self_play(0, empties)).limits(limits), &mut witness);
        assert!(witness.time < Duration::from_millis(60));
    }
}

#[test]
fn an_interrupted_search_leaves_nothing_false_behind() {
    let start = self_play(4, 18);
    let expected = small_engine().solve(start);
    for threads in [1, 3] {
        let mut engine = Engine::with_options(Options::new().threads(threads));
        for share in [200, 50, 20] {
            let stopped = engine.search(start, Limits::new().nodes(expected.nodes() / share));
            assert_eq!((stopped.stop_reason(), stopped.is_exact()), (StopReason::Nodes, false));
        }
        assert_eq!(engine.solve(start).score(), expected.score());
    }
}

#[test]
fn several_threads_are_cancelled_in_the_middle_of_a_search() {
    struct Patience(u32);
    impl Monitor for Patience {
        fn should_stop(&mut self) -> bool {
            self.0 = self.0.saturating_sub(1);
            self.0 == 0
        }
    }

    let mut engine = Engine::with_options(Options::new().threads(4));
    let report = engine.run(Search::new(self_play(0, 40)), &mut Patience(500));
    assert_eq!(report.stop_reason(), StopReason::Cancelled);
    assert!(report.depth() > 1);
}
