//! The coach's results, as plain data that can cross to the page.

use reversi_ai::{Report, StopReason, coach};
use reversi_core::{Color, Position};

use crate::protocol::{Analysis, Finding, Review, ScoredLine, Verdict};

pub fn analysis(position: Position, report: &Report) -> Finding {
    let chance = coach::winning_chance(position, report.score(), report.is_exact());
    let moves = report.moves().iter().map(|scored| ScoredLine {
        line: scored.line().into(),
        score: scored.score().discs(),
        is_exact: scored.is_exact(),
    });
    Finding::Analysis(Analysis {
        moves: moves.collect(),
        depth: report.depth(),
        black_chance: if position.turn() == Color::Black { chance } else { 1.0 - chance },
        is_final: report.stop_reason() != StopReason::Running,
    })
}

pub fn review(review: &coach::Review) -> Finding {
    let moves = review.moves().iter().map(|reviewed| {
        let grade = reviewed.grade();
        Verdict {
            best: reviewed.best(),
            error: grade.is_error().then(|| (grade.name().into(), grade.mark().into())),
            comment: reviewed.to_string(),
        }
    });
    let accuracy = |color| Some((color, review.accuracy(color)?));
    Finding::Review(Review {
        moves: moves.collect(),
        scores: review.scores().iter().map(|score| score.discs()).collect(),
        accuracy: Color::ALL.into_iter().filter_map(accuracy).collect(),
        turning_point: review.turning_point(),
    })
}

pub fn puzzles(puzzles: &[coach::Puzzle]) -> Finding {
    let plain = |puzzle: &coach::Puzzle| (puzzle.position(), puzzle.difficulty().to_string());
    Finding::Puzzles(puzzles.iter().map(plain).collect())
}
