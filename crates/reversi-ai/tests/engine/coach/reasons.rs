//! Each reason is worked out again on the naive board, so that one given wrongly and one left out
//! both show.

use std::{cell::RefCell, collections::BTreeSet};

use proptest::test_runner::TestRunner;
use reversi_ai::{
    Limits, Report,
    coach::{Hint, Reason, reasons_for},
};
use reversi_core::{Game, Move, Position, Square};
use reversi_oracle::{
    Board, Cell,
    shapes::CORNERS,
    strategies::{played, seeded},
};

use super::{board, empties, game, winners};
use crate::small_engine;

/// A move, with the engine's line as who played which square.
struct Facts {
    before: Board,
    square: usize,
    /// Whether it was the mover, and the square.
    line: Vec<(bool, usize)>,
}

impl Facts {
    fn new(before: Board, line: &[Move]) -> Self {
        let (mut now, mut placed) = (before, Vec::new());
        for played in line {
            let square = played.square().map(Square::index);
            placed.extend(square.map(|it| (now.black_to_move == before.black_to_move, it)));
            now = square.map_or(now.pass(), |square| now.play(square));
        }
        Self { before, square: placed[0].1, line: placed }
    }

    fn region_closed(&self) -> Option<Square> {
        let region = self.before.group(self.square, |it| self.before.cells[it] == Cell::Empty);
        let filled = Vec::from_iter(self.line.iter().filter(|placed| region.contains(&placed.1)));
        let &&(by_mover, last) = filled.last()?;
        let is_local = region.len() <= 6 && region.len() < empties(&self.before);
        (is_local && filled.len() == region.len() && by_mover).then_some(Square::ALL[last])
    }

    fn merits(&self) -> Vec<Reason> {
        let Self { before, square, .. } = *self;
        let (after, own) = (before.play(square), before.sides().0);
        let replies = after.moves().len();
        let most = before.moves().iter().map(|&other| before.play(other).moves().len()).max();
        let gain = after.stable(own).len() - before.stable(own).len();
        let found = [
            CORNERS.contains(&square).then_some(Reason::TakesCorner(Square::ALL[square])),
            (replies == 0 && !after.is_over()).then_some(Reason::ForcesPass),
            ((1..=3).contains(&replies) && most > Some(replies))
                .then_some(Reason::LeavesFewMoves(replies)),
            (gain >= 3).then_some(Reason::GainsStableDiscs(gain)),
            self.region_closed().map(Reason::TakesLastInRegion),
        ];
        found.into_iter().flatten().collect()
    }
}

/// Checks every legal move, and returns the reasons that were given.
fn check(position: Position, report: &Report) -> Vec<Reason> {
    let before = board(position);
    let winners = (report.is_exact() && report.moves().len() > 1).then(|| winners(&before));
    let reasons = report.moves().iter().flat_map(|scored| {
        let facts = Facts::new(before, scored.line());
        let mut merits = facts.merits();
        if winners == Some(vec![facts.square]) {
            merits.insert(0, Reason::OnlyWinningMove);
        }
        let square = Square::ALL[facts.square];
        assert_eq!(reasons_for(position, report, square), merits, "{position} {square}");
        merits
    });
    reasons.collect()
}

#[test]
fn every_kind_of_reason_matches_a_naive_check_on_random_games() {
    let (engine, kinds) = (RefCell::new(small_engine()), RefCell::new(BTreeSet::new()));
    let check_game = |(squares, _): (Vec<usize>, Board)| {
        for position in game(&squares).placements().map(|placed| placed.before()) {
            engine.borrow_mut().clear();
            let report =
                engine.borrow_mut().analyze(position, Limits::new().depth(4).exact_from(6));
            kinds.borrow_mut().extend(check(position, &report).iter().map(|reason| reason.name()));
        }
        Ok(())
    };
    TestRunner::new(seeded(10)).run(&played(0..=0), check_game).unwrap();
    assert_eq!(kinds.borrow().len(), 6, "{kinds:?}");
}

#[test]
fn where_no_reason_applies_there_is_none() {
    let report = small_engine().analyze(Position::START, Limits::new().depth(2));
    let hint = Hint::from_report(Position::START, &report).unwrap();
    assert_eq!(hint.to_string(), hint.suggested().to_string());
    assert_eq!(reasons_for(Position::START, &report, Square::A1), []);
}

#[test]
fn a_stuck_side_is_told_to_pass_and_a_finished_game_has_no_hint() {
    let stuck = "d3c3b3b2f5a3a1".parse::<Game>().unwrap().position().play(Square::C1).unwrap();
    let hint = |position| Hint::new(&mut small_engine(), position, &mut ());
    assert_eq!(hint(stuck).unwrap().to_string(), "pass");
    assert_eq!(hint("d3c3b3d2e1d6d7e3f4".parse::<Game>().unwrap().position()), None);
}
