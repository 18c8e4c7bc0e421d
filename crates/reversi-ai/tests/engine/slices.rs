//! A job in slices must end as the unbroken job does. Polls and a fake clock stand in for time.

use std::{sync::atomic::AtomicBool, time::Duration};

use reversi_ai::{coach::*, *};
use reversi_core::{Clock, Difficulty, Level, Position};

use crate::{finished_game, self_play, small_engine};

/// Stops a job once it has been asked this many times.
struct Polls(u32);

impl Monitor for Polls {
    fn should_stop(&mut self) -> bool {
        self.0.checked_sub(1).map(|left| self.0 = left).is_none()
    }
}

/// A clock that ticks a millisecond each time it is read.
struct Ticking(Duration);

impl Monitor for Ticking {
    fn now(&mut self) -> Option<Duration> {
        self.0 += Duration::from_millis(1);
        Some(self.0)
    }
}

fn engine(megabytes: usize) -> Engine {
    Engine::with_options(Options::new().table_megabytes(megabytes))
}

/// The result of a job, and the slices that it took.
fn drive<T>(mut slice: impl FnMut() -> Option<T>) -> (T, usize) {
    (1..100_000).find_map(|slices| Some((slice()?, slices))).expect("the job makes headway")
}

fn in_slices(engine: &mut Engine, search: Search, nodes: u64) -> (Report, usize) {
    let mut thinking = Thinking::new(search);
    drive(|| engine.think(&mut thinking, nodes))
}

fn every_kind_of_search(seed: u64) -> [Search; 8] {
    let (midgame, endgame) = (self_play(seed, 38), self_play(seed, 18));
    [
        Search::new(midgame).limits(Limits::new().depth(15)),
        Search::new(midgame).limits(Limits::new().nodes(60_000)),
        Search::hint(midgame),
        Search::new(endgame),
        Search::new(endgame).outcome_only(),
        Search::new(self_play(seed, 15)).all_moves(),
        Search::at_strength(self_play(seed, 14), Level::Expert, seed),
        Search::at_strength(self_play(seed, 56), Level::Master, seed)
            .limits(Limits::new().depth(12)),
    ]
}

#[test]
fn slices_of_any_size_give_the_unbroken_report_with_any_table() {
    for search in (0..3).flat_map(every_kind_of_search) {
        for (megabytes, nodes) in [(0, 0), (0, 3000), (1, 0)] {
            let (report, slices) = in_slices(&mut engine(megabytes), search, nodes);
            assert_eq!(report, engine(megabytes).run(search, &mut ()));
            assert!(slices as u64 > report.nodes() / 20_000, "{slices} slices for {report:?}");
        }
    }
}

#[test]
fn a_monitor_that_always_says_stop_only_pauses_think_until() {
    let search = Search::new(self_play(1, 16));
    let (mut sliced, mut thinking) = (engine(0), Thinking::new(search));
    let (report, slices) = drive(|| sliced.think_until(&mut thinking, &mut &AtomicBool::new(true)));
    assert_eq!(report, engine(0).run(search, &mut ()));
    assert!(slices > 10);
}

#[test]
fn master_uses_its_second_in_slices_that_end_on_time() {
    let mut thinking = Thinking::new(Search::at_strength(self_play(0, 40), Level::Master, 1));
    let (mut engine, mut clock) = (small_engine(), Ticking(Duration::ZERO));
    let (report, slices) = drive(|| {
        let began = clock.0;
        let report = engine.think_for_with(&mut thinking, Duration::from_millis(16), &mut clock);
        assert!(clock.0 - began <= Duration::from_millis(20));
        report
    });
    assert_eq!(report.stop_reason(), StopReason::Time);
    assert!((50..=63).contains(&slices), "{slices}");
}

#[test]
fn a_proof_survives_other_searches_between_its_slices_and_a_change_of_engine() {
    let start = self_play(6, 17);
    let mut engines = [engine(0), engine(1), Engine::with_options(Options::new().threads(2))];
    let mut thinking = Thinking::new(Search::new(start));
    let (report, slices) = drive(|| {
        engines.rotate_left(1);
        engines[0].search(Position::START, Limits::new().depth(4));
        engines[0].think(&mut thinking, 2000)
    });
    assert_eq!((report.score(), report.is_exact()), (small_engine().solve(start).score(), true));
    assert!(slices > 3);
}

#[test]
fn slices_on_several_threads_reach_the_same_proof() {
    let start = self_play(6, 18);
    let expected = small_engine().solve(start).score();
    for megabytes in [0, 8] {
        let mut engine = Engine::with_options(Options::new().threads(3).table_megabytes(megabytes));
        let (report, slices) = in_slices(&mut engine, Search::new(start), 20_000);
        assert_eq!((report.score(), report.is_exact()), (expected, true));
        assert!(slices > 1);
    }
}

#[test]
fn slices_on_a_game_clock_finish_the_iteration_that_they_began() {
    /// A clock for one slice, which shows zero and from then on this many seconds.
    struct Lasting(u64, bool);
    impl Monitor for Lasting {
        fn now(&mut self) -> Option<Duration> {
            let is_later = std::mem::replace(&mut self.1, true);
            Some(Duration::from_secs(if is_later { self.0 } else { 0 }))
        }
    }

    let clock = Limits::new().clock(Clock::new(Duration::from_secs(130), Duration::ZERO));
    let mut thinking = Thinking::new(Search::new(self_play(0, 40)).limits(clock));
    let mut engine = small_engine();
    assert!(engine.think(&mut thinking, 30_000).is_none());
    // This move deserves 6.5 s and may take 16 s. After 15 s, no further iteration should begin.
    assert!(
        engine.think_for_with(&mut thinking, Duration::ZERO, &mut Lasting(15, false)).is_none()
    );
    let depth = thinking.report().unwrap().depth();
    let report = engine.think_until(&mut thinking, &mut Lasting(0, false)).unwrap();
    assert_eq!((report.stop_reason(), report.depth()), (StopReason::Time, depth + 2));
}

#[test]
fn a_reviewer_that_is_stopped_again_and_again_writes_the_same_review() {
    // The budget of nodes runs out, so the two must also agree on how much work they have done.
    let (game, options) = (finished_game(2), ReviewOptions::at_depth(6).solving_nodes(400_000));
    for megabytes in [0, 1] {
        let (mut sliced, mut reviewer) = (engine(megabytes), Reviewer::new(&game, options));
        let (review, slices) = drive(|| {
            reviewer = reviewer.clone();
            reviewer.step(&mut sliced, &mut Polls(2)).ok()?
        });
        assert_eq!(Ok(review), Review::new(&mut engine(megabytes), &game, options, &mut ()));
        assert!(slices > 300, "{slices}");
    }
}

#[test]
fn a_finder_that_is_stopped_again_and_again_finds_the_same_puzzle() {
    let mut finder = PuzzleFinder::new(5).difficulty(Difficulty::Hard);
    let expected = finder.clone().find(&mut engine(0), &mut ()).unwrap().unwrap();
    let mut sliced = engine(0);
    let (puzzle, slices) = drive(|| {
        finder = finder.clone();
        finder.step(&mut sliced, &mut Polls(4)).ok()?
    });
    assert_eq!(puzzle, expected);
    assert!(slices > 20);
}

#[test]
fn a_collector_that_is_stopped_again_and_again_collects_the_same_puzzles() {
    let mut found = 0;
    for game in (0..12).map(finished_game) {
        let (mut sliced, mut collector) = (engine(0), PuzzleCollector::from_game(&game));
        let (puzzles, _) = drive(|| collector.step(&mut sliced, &mut Polls(1)).ok()?);
        found += puzzles.len();
        assert_eq!(Ok(puzzles), Puzzle::from_game(&mut engine(0), &game, &mut ()));
    }
    assert!(found > 0);
}

#[test]
fn an_attempt_is_judged_only_by_a_proof_of_the_right_position() {
    let (start, mut engine) = (self_play(3, 12), small_engine());
    let square = start.legal_moves().iter().next().unwrap();
    let after = start.play(square).unwrap();
    let guess = engine.search(after, Limits::new().depth(1));
    assert!(matches!(Attempt::from_report(start, square, &guess), Err(AttemptError::Stopped(_))));
    let other = engine.search(Position::START, Limits::new().depth(1));
    assert!(matches!(Attempt::from_report(start, square, &other), Err(AttemptError::Illegal(_))));
    let (proof, _) = in_slices(&mut engine, Search::new(after), 0);
    assert_eq!(Attempt::from_report(start, square, &proof).unwrap().score(), -proof.score());
}
