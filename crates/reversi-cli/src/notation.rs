//! Moves and scores as other programs and people read them.

use reversi_ai::{Score, coach::winning_chance};
use reversi_core::{Move, Position};

/// `f5 d6 pass c3`.
pub fn spaced(line: &[Move]) -> String {
    Vec::from_iter(line.iter().map(Move::to_string)).join(" ")
}

/// A proven score is whole, and an estimate has a decimal.
pub fn discs(score: Score, is_exact: bool) -> String {
    format!("{score:.*}", usize::from(!is_exact))
}

/// The winning chance of the side to move, such as `62%`. Only a proof is certain.
pub fn chance(position: Position, score: Score, is_exact: bool) -> String {
    let percent = 100.0 * winning_chance(position, score, is_exact);
    format!("{:.0}%", if is_exact { percent } else { percent.clamp(1.0, 99.0) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proof_is_certain() {
        let chances = [(60, false), (-60, false), (2, true)]
            .map(|(lead, is_exact)| chance(Position::START, Score::from_discs(lead), is_exact));
        assert_eq!(chances, ["99%", "1%", "100%"]);
    }
}
