//! A review as JSON.

use std::collections::BTreeMap;

use reversi_ai::{
    Score,
    coach::{self, ReviewedMove},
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
    accuracy: BTreeMap<Color, Option<f32>>,
    turning_move: Option<usize>,
    moves: Vec<Row<'a>>,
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
    reasons: Vec<Reason>,
    best_reasons: Vec<Reason>,
    line: &'a [Move],
    best_line: &'a [Move],
}

#[derive(Serialize)]
struct Reason {
    kind: &'static str,
    text: String,
}

impl Serialize for ReviewReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game::new(self).serialize(serializer)
    }
}

impl<'a> Game<'a> {
    fn new(game: &'a ReviewReport) -> Self {
        Self {
            record: game.number,
            black: game.record.player(Color::Black),
            white: game.record.player(Color::White),
            transcript: game.record.game(),
            accuracy: Color::ALL.map(|color| (color, game.review.accuracy(color))).into(),
            turning_move: game.turning_move(),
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
            reasons: reviewed.reasons().iter().map(reason).collect(),
            best_reasons: reviewed.best_reasons().iter().map(reason).collect(),
            line: reviewed.line(),
            best_line: reviewed.best_line(),
        }
    }
}
