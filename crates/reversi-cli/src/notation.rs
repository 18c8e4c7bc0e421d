//! Moves as other programs and people read them.

use reversi_core::Move;

/// `F5`, or `PA` for a pass.
pub fn nboard_move(played: Move) -> String {
    played.square().map_or("PA".into(), |square| square.to_string().to_ascii_uppercase())
}

/// `f5 d6 pass c3`.
pub fn spaced(line: &[Move]) -> String {
    Vec::from_iter(line.iter().map(Move::to_string)).join(" ")
}
