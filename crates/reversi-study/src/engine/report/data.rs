//! A review as JSON.

use std::collections::BTreeMap;

use reversi_ai::{
    Score,
    coach::{self, Explanation, ReviewedMove},
};
use reversi_core::{Color, Move, Square};
use serde::{Serialize, Serializer};

use super::ReviewReport;

#[derive(Serialize)]
struct Game<'a> {
    record: usize,
    black: Option<&'a str>,
    white: Option<&'a str>,
    transcript: &'a reversi_core::Game,
    opening: Option<&'static str>,
    book_exit: Option<usize>,
    accuracy: BTreeMap<Color, Option<f32>>,
    turning_move: Option<usize>,
    worst_moves: BTreeMap<Color, Vec<Worst>>,
    moves: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Worst {
    number: usize,
    #[serde(rename = "move")]
    played: Square,
    loss: Score,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(rename = "move")]
    played: Square,
    color: Color,
    score: Score,
    best: Square,
    best_score: Score,
    loss: Score,
    exact: bool,
    grade: &'static str,
    book: bool,
    reasons: Vec<ShownReason>,
    best_reasons: Vec<Reason>,
    line: &'a [Move],
    best_line: &'a [Move],
    punishment: &'a [Move],
    likelihood: Option<f32>,
    best_likelihood: Option<f32>,
    remarks: Vec<coach::Remark>,
    comment: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct Reason {
    kind: &'static str,
    text: String,
}

#[derive(Serialize)]
struct ShownReason {
    #[serde(flatten)]
    reason: Reason,
    line: Vec<Move>,
    squares: Vec<Square>,
}

impl ShownReason {
    fn new(found: &Explanation) -> Self {
        let reason = Reason { kind: found.reason().name(), text: found.to_string() };
        Self { reason, line: found.line().into(), squares: found.squares().iter().collect() }
    }
}

impl Serialize for ReviewReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game::new(self).serialize(serializer)
    }
}

impl<'a> Game<'a> {
    fn new(game: &'a ReviewReport) -> Self {
        let worst = |index: usize| {
            let error = &game.review.moves()[index];
            Worst { number: index + 1, played: error.played(), loss: error.loss() }
        };
        let worst_of = |color| game.review.worst_moves(color).into_iter().map(worst).collect();
        Self {
            record: game.number,
            black: game.record.player(Color::Black),
            white: game.record.player(Color::White),
            transcript: game.record.game(),
            opening: game.opening(),
            book_exit: game.book_exit(),
            accuracy: Color::ALL.map(|color| (color, game.review.accuracy(color))).into(),
            turning_move: game.turning_move(),
            worst_moves: Color::ALL.map(|color| (color, worst_of(color))).into(),
            moves: game.review.moves().iter().map(Row::new).collect(),
        }
    }
}

impl<'a> Row<'a> {
    fn new(reviewed: &'a ReviewedMove) -> Self {
        let reason =
            |reason: &coach::Reason| Reason { kind: reason.name(), text: reason.to_string() };
        Self {
            played: reviewed.played(),
            color: reviewed.color(),
            score: reviewed.score(),
            best: reviewed.best(),
            best_score: reviewed.best_score(),
            loss: reviewed.loss(),
            exact: reviewed.is_exact(),
            grade: reviewed.grade().name(),
            book: reviewed.is_book(),
            reasons: reviewed.explanations().iter().map(ShownReason::new).collect(),
            best_reasons: reviewed
                .best_explanations()
                .iter()
                .map(|it| reason(&it.reason()))
                .collect(),
            line: reviewed.line(),
            best_line: reviewed.best_line(),
            punishment: reviewed.punishment(),
            likelihood: reviewed.likelihood(),
            best_likelihood: reviewed.best_likelihood(),
            remarks: reviewed.remarks().collect(),
            comment: [("text", reviewed.to_string())].into(),
        }
    }
}
