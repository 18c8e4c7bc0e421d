use reversi_ai::*;
use reversi_core::{Game, Position};

#[test]
fn weights_files_are_checked() {
    let bytes = include_bytes!("../../weights.bin");
    assert!(bytes.len() <= 6_000_000);
    let error = Weights::from_bytes(&bytes[..1000]).unwrap_err();
    assert!(matches!(error, WeightsError::WrongSize { found: 1000, .. }));

    let search = |weights| {
        Engine::with_options(Options::new().weights(weights))
            .search(Position::START, Limits::new().depth(5))
    };
    assert_eq!(search(Weights::from_bytes(bytes).unwrap()), search(Weights::default()));

    let mut garbled = bytes.to_vec();
    garbled[64..].reverse();
    assert!(search(Weights::from_bytes(&garbled).unwrap()).best_move().is_some());
}

/// A fixed sequence of numbers, for making the same weights file on every run.
fn sequence() -> impl FnMut() -> i8 {
    let mut state = 1u64;
    move || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 56) as i8
    }
}

fn layout_1() -> Vec<u8> {
    let mut next = sequence();
    let mut bytes = b"reversi-ai weights, layout 1".to_vec();
    bytes.resize(64, 0);
    bytes.resize(64 + 256, 64);
    bytes.extend((0..20 * 576).flat_map(|_| (4 * i16::from(next())).to_le_bytes()));
    bytes.extend((0..99_230 * 32).map(|_| (next() / 4) as u8));
    bytes
}

fn layout_2() -> Vec<u8> {
    let mut next = sequence();
    let mut bytes = b"reversi-ai weights, layout 2".to_vec();
    bytes.resize(64, 0);
    bytes.resize(64 + 256, 64);
    bytes.extend((0..20 * 576).flat_map(|_| (4 * i16::from(next())).to_le_bytes()));
    bytes.resize_with(4_356_224, || (next() / 8) as u8);
    bytes
}

fn layout_3() -> Vec<u8> {
    let mut next = sequence();
    let mut bytes = b"reversi-ai weights, layout 3".to_vec();
    bytes.resize(64, 0);
    bytes.resize(64 + 256 + 64, 64);
    bytes.extend((0..20 * 1792).flat_map(|_| (4 * i16::from(next())).to_le_bytes()));
    bytes.resize_with(5_658_432, || (next() / 8) as u8);
    bytes
}

fn after(moves: usize) -> Position {
    const GAME: &str = "f5d6c3d3c4b5c5b4c6b6e3c2a4e2b3d2e6a5f1a3d7e7c7f3f2f4g4g3c1g6f6f7e8h4h6h5g5h7h2\
                        g7f8d8a7b2a6a8c8b7g8h8";
    GAME[..2 * moves].parse::<Game>().unwrap().position()
}

/// `released` has the scores that the layout's first release gave after every fifth move, in 64ths
/// of a disc.
fn check_layout(bytes: &[u8], released: [i32; 10]) {
    let weights = Weights::from_bytes(bytes).unwrap();
    let mut engine = Engine::with_options(Options::new().weights(weights));
    let scores = (1..=10).map(|fifth| (engine.evaluate(after(5 * fifth)).discs() * 64.0) as i32);
    assert_eq!(Vec::from_iter(scores), released);

    assert_eq!(engine.search(after(20), Limits::new().depth(5)).line().len(), 5);
    assert_eq!(engine.solve(after(48)).score(), Engine::new().solve(after(48)).score());

    let error = Weights::from_bytes(&bytes[..1000]).unwrap_err();
    assert_eq!(error.to_string(), format!("the weights file has 1000 bytes, not {}", bytes.len()));
}

#[test]
fn weights_of_layout_1_score_as_they_did_when_released() {
    check_layout(&layout_1(), [225, 296, -759, 334, 219, 508, 583, 318, -175, 825]);
}

#[test]
fn weights_of_layout_2_score_as_they_did_when_released() {
    check_layout(&layout_2(), [1092, 615, 799, -650, -1343, 425, 689, 1014, 807, -847]);
}

#[test]
fn weights_of_layout_3_score_as_they_did_when_released() {
    check_layout(&layout_3(), [-849, 2270, -1592, -247, -484, 1245, -500, -435, -800, 250]);
}
