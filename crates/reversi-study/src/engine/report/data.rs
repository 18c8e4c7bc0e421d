//! A review as JSON.

use std::collections::BTreeMap;

use reversi_core::{Color, Game};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::ReviewReport;
use crate::{MoveView, ReviewView};

#[derive(Serialize)]
struct Fields<'a> {
    record: usize,
    black: Option<&'a str>,
    white: Option<&'a str>,
    transcript: &'a Game,
    opening: Option<&'static str>,
    book_exit: Option<usize>,
    accuracy: BTreeMap<Color, Option<f32>>,
    turning_move: Option<usize>,
    deciding_moves: Vec<usize>,
    lessons: Vec<usize>,
    worst_moves: BTreeMap<Color, Vec<Value>>,
    moves: &'a [MoveView],
}

impl Serialize for ReviewReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ReviewView { moves, worst_moves, turning_move, book_exit, moments, lessons, .. } =
            self.view.clone();
        let worst = |number: usize| {
            let error = &self.review.moves()[number - 1];
            json!({ "number": number, "move": error.played(), "loss": error.loss() })
        };
        let worst_moves = worst_moves
            .into_iter()
            .map(|(color, all)| (color, all.into_iter().map(worst).collect()));
        let fields = Fields {
            record: self.number,
            black: self.record.player(Color::Black),
            white: self.record.player(Color::White),
            transcript: self.record.game(),
            opening: self.opening(),
            book_exit,
            accuracy: Color::ALL.map(|color| (color, self.review.accuracy(color))).into(),
            turning_move,
            deciding_moves: moments.iter().map(|it| it.number).collect(),
            lessons,
            worst_moves: worst_moves.collect(),
            moves: &moves,
        };
        fields.serialize(serializer)
    }
}
