use reversi_core::Color;
use serde::Serialize;
use tsify::Tsify;

use crate::{
    protocol::{Review, Verdict},
    table::{
        state::State,
        study::{OpenRecord, ReviewState},
    },
};

/// A review. It is empty until `progress` reaches 1.
#[derive(Default, Serialize, Tsify)]
pub struct ReviewView {
    progress: f32,
    /// Black's lead in discs, after each number of moves.
    scores: Vec<f32>,
    accuracy: Vec<(Color, f32)>,
    /// The errors, and the move at which the result turned.
    moments: Vec<Moment>,
}

#[derive(Serialize, Tsify)]
struct Moment {
    /// From 1.
    number: usize,
    color: Color,
    square: String,
    grade: Option<String>,
    mark: Option<String>,
    turning: bool,
}

impl ReviewView {
    pub fn new(open: &OpenRecord) -> Option<Self> {
        match &open.review {
            ReviewState::Unasked => None,
            &ReviewState::Running(progress) => Some(Self { progress, ..Self::default() }),
            ReviewState::Done(review) => Some(Self {
                progress: 1.0,
                scores: review.scores.clone(),
                accuracy: review.accuracy.clone(),
                moments: moments(open, review),
            }),
        }
    }
}

fn moments(open: &OpenRecord, review: &Review) -> Vec<Moment> {
    let moves = open.record.game().placements().zip(&review.moves).enumerate();
    let all = moves.map(|(index, (placed, verdict))| {
        let (grade, mark) = verdict.error.clone().unzip();
        let (color, square) = (placed.color(), placed.square().to_string());
        let turning = review.turning_point == Some(index);
        Moment { number: index + 1, color, square, grade, mark, turning }
    });
    all.filter(|moment| moment.grade.is_some() || moment.turning).collect()
}

/// The index of the record's move that was stepped to.
pub fn index_on_show(state: &State) -> Option<usize> {
    state.session.game().placements().len().checked_sub(1).filter(|_| state.session.is_browsing())
}

pub fn verdict_on_show(state: &State) -> Option<&Verdict> {
    let ReviewState::Done(review) = &state.open_record()?.review else { return None };
    review.moves.get(index_on_show(state)?)
}
