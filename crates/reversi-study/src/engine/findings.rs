//! Converts the engine's results to views, which a study can hold without linking the engine.

use reversi_ai::{
    Report, Score, StopReason,
    coach::{Puzzle, Review, ReviewedMove, winning_chance},
};
use reversi_core::{Color, Position, coach::Comment};
use reversi_openings::Book;

use crate::{
    AnalysisView, Caption, LineView, MomentView, MoveView, Phase, ReviewView, ScoreView,
    job::Finding,
};

impl ScoreView {
    /// Formats a score from the engine. `is_exact` says whether it is proven.
    pub(crate) fn new(score: Score, is_exact: bool) -> Self {
        Self {
            discs: score.discs(),
            is_exact,
            text: format!("{score:.*}", usize::from(!is_exact)),
            rounded: format!("{score:.0}"),
        }
    }
}

impl AnalysisView {
    /// Converts the report of a search that scored every move of `position`.
    #[doc(hidden)]
    pub fn new(position: Position, report: &Report) -> Self {
        let book = Book::new().moves(position);
        let lines = report.moves().iter().map(|scored| LineView {
            is_book: book.iter().any(|it| scored.played() == it.square().into()),
            moves: scored.line().into(),
            score: ScoreView::new(scored.score(), scored.is_exact()),
            chance: percent(position, scored.score(), scored.is_exact()),
        });
        let is_exact = report.is_exact();
        let chance = percent(position, report.score(), is_exact);
        Self {
            lines: lines.collect(),
            reach: if is_exact { Caption::Exact } else { Caption::Depth(report.depth()) }.into(),
            black_chance: Some(if position.turn() == Color::Black { chance } else { 100 - chance }),
            result: None,
            is_final: report.stop_reason() != StopReason::Running,
        }
    }
}

/// The winning chance of the side to move. It is 0 or 100 only if the score is proven.
fn percent(position: Position, score: Score, is_exact: bool) -> u8 {
    let percent = (100.0 * winning_chance(position, score, is_exact)).round() as u8;
    if is_exact { percent } else { percent.clamp(1, 99) }
}

fn chances(it: &ReviewedMove) -> [u8; 2] {
    [it.best_score(), it.score()].map(|score| percent(it.position(), score, it.is_exact()))
}

impl ReviewView {
    /// Converts a review from the engine.
    pub fn new(review: &Review) -> Self {
        let moment = |index: usize| {
            let (it, number) = (&review.moves()[index], index + 1);
            let summary = Comment::Moment {
                number,
                color: it.color(),
                played: it.played(),
                chances: chances(it),
            };
            MomentView { number, summary: summary.into() }
        };
        let book_exit = review.book_exit().map(|index| index + 1);
        let worst_moves =
            |color| (color, review.worst_moves(color).iter().map(|index| index + 1).collect());
        let accuracy = |color| Some((color, review.accuracy(color)?));
        Self {
            moves: (1..)
                .zip(review.moves())
                .map(|(number, it)| MoveView::new(number, it, book_exit == Some(number)))
                .collect(),
            scores: review.scores().iter().map(|score| score.discs()).collect(),
            accuracy: Color::ALL.into_iter().filter_map(accuracy).collect(),
            worst_moves: Color::ALL.map(worst_moves).into(),
            moments: review.deciding_moves().into_iter().map(moment).collect(),
            lessons: review.lessons().iter().map(|index| index + 1).collect(),
            hides_harmless: false,
            turning_move: review.turning_point().map(|index| index + 1),
            book_exit,
        }
    }
}

impl MoveView {
    fn new(number: usize, reviewed: &ReviewedMove, leaves_book: bool) -> Self {
        let in_book = (reviewed.is_book() && !reviewed.is_usual()).then_some(Comment::InBook);
        let comment = in_book.into_iter().chain(reviewed.comment());
        Self {
            number,
            played: reviewed.played(),
            color: reviewed.color(),
            score: reviewed.score().discs(),
            best: reviewed.best(),
            best_score: reviewed.best_score().discs(),
            loss: reviewed.loss().discs(),
            is_exact: reviewed.is_exact(),
            grade: reviewed.grade(),
            mark: if reviewed.is_usual() { "" } else { reviewed.grade().mark() }.into(),
            chances: chances(reviewed),
            is_harmless: reviewed.is_harmless(),
            is_usual: reviewed.is_usual(),
            repeats: reviewed.repeats().map(|index| index + 1),
            phase: Phase::of(reviewed.position()),
            is_book: reviewed.is_book(),
            reasons: reviewed.explanations(),
            best_reasons: reviewed.best_explanations(),
            line: reviewed.line().into(),
            best_line: reviewed.best_line().into(),
            punishment: reviewed.punishment().into(),
            likelihood: reviewed.likelihood(),
            best_likelihood: reviewed.best_likelihood(),
            remarks: reviewed.remarks().collect(),
            comment: comment.chain(leaves_book.then_some(Comment::LeftBook)).collect(),
        }
    }
}

pub fn puzzles(puzzles: &[Puzzle]) -> Finding {
    Finding::Puzzles(puzzles.iter().map(|it| (it.position(), it.difficulty())).collect())
}
