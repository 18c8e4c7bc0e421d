//! Random boards, on which the small network learns what a hole does.

use rand::{
    RngExt,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};
use reversi_core::{Bitboard, Goal, Position, Shape, Symmetry};

/// The start of a game for `goal`. It is never on a named design, so that those can test the network.
pub fn draw(goal: Goal, rng: &mut Xoshiro256PlusPlus) -> Position {
    loop {
        let start = with_random_holes(rectangle(goal, rng), rng).with_goal(goal);
        let is_design = Symmetry::ALL
            .into_iter()
            .filter_map(|symmetry| Shape::of(start.transform(symmetry)))
            .any(|shape| shape.size().is_none());
        if start.is_variant() && !is_design && start.legal_moves().len() > 1 {
            return start;
        }
    }
}

/// The sizes that people play most come up most.
fn rectangle(goal: Goal, rng: &mut Xoshiro256PlusPlus) -> Position {
    let usual = if goal == Goal::Most { 5 } else { 7 };
    let (width, height) = match rng.random_range(0..10) {
        share if share < usual => (8, 8),
        8.. => (6, 6),
        _ => (rng.random_range(4..=8), rng.random_range(5..=8)),
    };
    Shape::rectangle(width, height).unwrap_or_default().start()
}

/// Holes tend to join the border and each other, and most boards are symmetrical, as designs are.
fn with_random_holes(mut start: Position, rng: &mut Xoshiro256PlusPlus) -> Position {
    use Symmetry::*;
    let patterns: [&[Symmetry]; 5] = [
        &[Identity],
        &[Identity, RotateHalf],
        &[Identity, RotateHalf, MirrorColumns, MirrorRows],
        &[Identity, RotateHalf, RotateClockwise, RotateCounterclockwise],
        &Symmetry::ALL,
    ];
    let (whole, pattern) = (start, patterns.choose(rng).copied().unwrap_or_default());
    let is_plain = rng.random_bool(if start.is_variant() { 0.7 } else { 0.4 });
    let holes = if is_plain { 0 } else { rng.random_range(1..=start.empties().len() / 3) };
    while (start.holes() - whole.holes()).len() < holes {
        let places = [start.corners(), start.corners(), start.edges(), start.empties()];
        let free = places.choose(rng).map_or(Bitboard::EMPTY, |&it| it & start.empties());
        let Some(square) = free.iter().choose(rng) else { break };
        let images =
            Bitboard::from_iter(pattern.iter().map(|&it| whole.transform_square(square, it)));
        start = start.with_holes(start.holes() | images & start.empties()).unwrap_or(start);
    }
    start
}
