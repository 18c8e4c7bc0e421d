use reversi_arena::Check;
use reversi_core::{Bitboard, Color, Position, Square};

const FAULTS: [&str; 24] = [
    "runs of six do not flip",
    "runs of six do not flip towards a8",
    "runs of five from h3 do not flip",
    "only the first direction flips",
    "only seven directions flip",
    "at most 18 discs flip",
    "a run goes on past the mover's disc",
    "a run jumps a gap",
    "the edge closes a run",
    "rows wrap into each other",
    "columns wrap round",
    "rows wrap round",
    "only a1 wraps to h8",
    "h8 is never legal",
    "white cannot play a1",
    "the centre is never legal",
    "taken squares are legal",
    "the list holds 32 moves",
    "a move is listed for each direction",
    "the placed disc counts as flipped",
    "a side that must pass gets its opponent's moves",
    "a full board has a move",
    "an empty board has a move",
    "a lone disc cannot be flipped",
];

/// A generator that walks each ray, with one of those faults or with none.
fn generate(position: Position, fault: &str) -> Vec<(Square, Bitboard)> {
    let (own, other) = (position.discs(position.turn()), position.discs(!position.turn()));
    let step = |from: Square, (right, down): (i32, i32)| {
        let (column, row) = (from.column() as i32 + right, from.row() as i32 + down);
        let (column, row) = match fault {
            "rows wrap into each other" => (column.rem_euclid(8), row + column.div_euclid(8)),
            "columns wrap round" => (column, row.rem_euclid(8)),
            "rows wrap round" => (column.rem_euclid(8), row),
            "only a1 wraps to h8" if (column, row) == (-1, -1) => (7, 7),
            _ => (column, row),
        };
        Square::new(column.try_into().ok()?, row.try_into().ok()?)
    };
    let run = |start: Square, direction| {
        let (mut at, mut passed, mut flipped) = (start, Bitboard::EMPTY, Bitboard::EMPTY);
        for _ in 0..8 {
            at = match step(at, direction) {
                None if fault == "the edge closes a run" => return passed,
                None => break,
                Some(next) => next,
            };
            if other.contains(at) {
                passed |= at.into();
            } else if own.contains(at) {
                flipped = passed;
                if fault != "a run goes on past the mover's disc" {
                    break;
                }
            } else if fault != "a run jumps a gap" {
                break;
            }
        }
        match (fault, flipped.len(), direction, start) {
            ("runs of six do not flip", 6, ..)
            | ("runs of six do not flip towards a8", 6, (-1, 1), _)
            | ("runs of five from h3 do not flip", 5, _, Square::H3) => Bitboard::EMPTY,
            _ => flipped,
        }
    };

    let mut moves = Vec::new();
    for square in if fault == "taken squares are legal" { !own } else { position.empties() } {
        let directions = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let mut runs = directions.map(|it| run(square, it)).to_vec();
        runs.retain(|run| !run.is_empty());
        let flips = |most_runs| runs.iter().take(most_runs).flat_map(|run| run.iter());
        let discs = match (fault, square, position.turn()) {
            _ if runs.is_empty() => continue,
            ("h8 is never legal", Square::H8, _)
            | ("white cannot play a1", Square::A1, Color::White)
            | ("the centre is never legal", Square::D4, _) => continue,
            ("a lone disc cannot be flipped", ..) if other.len() == 1 => continue,
            ("only the first direction flips", ..) => flips(1).collect(),
            ("only seven directions flip", ..) => flips(7).collect(),
            ("at most 18 discs flip", ..) => flips(8).take(18).collect(),
            ("the placed disc counts as flipped", ..) => flips(8).chain([square]).collect(),
            _ => flips(8).collect(),
        };
        moves.extend(vec![(square, discs); if fault == FAULTS[18] { runs.len() } else { 1 }]);
    }
    match (fault, position.empties().len()) {
        ("the list holds 32 moves", _) => moves.into_iter().take(32).collect(),
        ("a side that must pass gets its opponent's moves", _) if moves.is_empty() => {
            generate(position.with_turn(!position.turn()), "")
        }
        ("a full board has a move", 0) | ("an empty board has a move", 64) => {
            vec![(Square::A1, own)]
        }
        _ => moves,
    }
}

#[test]
fn a_sound_generator_passes() {
    assert!(Check::new().variants().run(|position| generate(position, "")).unwrap() > 5000);
}

#[test]
fn every_planted_fault_is_found_and_shown_with_no_disc_to_spare() {
    for (seed, fault) in (0..).zip(FAULTS) {
        let error =
            Check::new().seed(seed).run(|position| generate(position, fault)).expect_err(fault);
        let is_wrong = |position| generate(position, fault) != generate(position, "");
        let shown = error.position();
        assert!(is_wrong(shown) && error.to_string().contains("answered"), "{fault}");
        let without = |square| reversi_core::PositionBuilder::from(shown).remove([square]).build();
        assert!(!(!shown.empties()).iter().map(without).any(is_wrong), "{fault}");
    }
}

#[test]
fn holes_are_tried_only_on_request() {
    let blind = |position: Position| generate(position.with_holes(Bitboard::EMPTY).unwrap(), "");
    assert!(Check::new().run(blind).is_ok());
    assert_eq!(Check::new().variants().run(blind).unwrap_err().position().holes().len(), 1);
}

#[test]
fn a_panic_is_reported_with_its_position() {
    let error = Check::new().run(|_| -> Vec<_> { panic!("no table") }).unwrap_err();
    assert!(error.to_string().starts_with("The generator crashed (panicked: no table)"));
    assert_eq!(error.position(), Position::START);
}

#[test]
fn answers_that_are_out_of_step_are_not_taken_for_wrong_rules() {
    let mut previous = None;
    let late = |position| generate(previous.replace(position).unwrap_or(position), "");
    let error = Check::new().run(late).unwrap_err().to_string();
    assert!(error.contains("more than one line for a board"), "{error}");
}
