use reversi_core::{Bitboard, Color, Square};
use serde::Serialize;
use tsify::Tsify;

use super::{analysis::ScoreView, review::verdict_on_show};
use crate::table::state::State;

#[derive(Serialize, Tsify)]
pub struct SquareView {
    name: String,
    disc: Option<Color>,
    marked: bool,
    last: bool,
    /// By a hint, or by a review in place of the error on show.
    suggested: bool,
    score: Option<ScoreView>,
}

impl SquareView {
    pub fn all(state: &State) -> Vec<Self> {
        let (session, game) = (&state.session, state.session.game());
        let marked = if state.takes_moves() { session.marked_moves() } else { Bitboard::EMPTY };
        let last = game.last().map(|placed| placed.square());
        let error = verdict_on_show(state).filter(|verdict| verdict.error.is_some());
        let suggested = session.hint().or(error.map(|verdict| verdict.best));
        Vec::from(Square::ALL.map(|square| Self {
            name: square.to_string(),
            disc: game.position().color_at(square),
            marked: marked.contains(square),
            last: last == Some(square),
            suggested: suggested == Some(square),
            score: state.analysis().and_then(|analysis| ScoreView::new(analysis, square)),
        }))
    }
}
