use reversi_core::{Move, Square};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    protocol::{Analysis, ScoredLine},
    table::state::State,
};

const LISTED_LINES: usize = 3;

/// The analysis card. It has no lines until the first depth is done, or with no move to make.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    reach: String,
    black_chance: Option<f32>,
    lines: Vec<LineView>,
}

#[derive(Serialize, Tsify)]
struct LineView {
    score: String,
    moves: Vec<String>,
}

/// A move's score, on its square.
#[derive(Serialize, Tsify)]
pub struct ScoreView {
    text: String,
    exact: bool,
    best: bool,
}

impl AnalysisView {
    pub fn new(state: &State) -> Option<Self> {
        if !state.wants_analysis || state.puzzles().is_some() {
            return None;
        }
        let analysis = state.analysis();
        let lines = analysis.iter().flat_map(|analysis| &analysis.moves).take(LISTED_LINES);
        let line_view = |scored: &ScoredLine| LineView {
            score: score_text(scored),
            moves: scored.line.iter().map(Move::to_string).collect(),
        };
        Some(Self {
            reach: analysis.map(reach).unwrap_or_default(),
            black_chance: analysis.map(|analysis| analysis.black_chance),
            lines: lines.map(line_view).collect(),
        })
    }
}

impl ScoreView {
    pub fn new(analysis: &Analysis, square: Square) -> Option<Self> {
        let starts_here = |scored: &&ScoredLine| scored.line.first() == Some(&square.into());
        let scored = analysis.moves.iter().find(starts_here)?;
        let best = scored.score >= analysis.moves.first()?.score;
        Some(Self { text: score_text(scored), exact: scored.is_exact, best })
    }
}

fn reach(analysis: &Analysis) -> String {
    if analysis.moves.iter().all(|scored| scored.is_exact) {
        "Exact".into()
    } else {
        format!("Depth {}", analysis.depth)
    }
}

/// At most four characters, to fit a square on a phone.
fn score_text(scored: &ScoredLine) -> String {
    let decimals = usize::from(!scored.is_exact && scored.score.abs() < 9.95);
    let size = format!("{:.decimals$}", scored.score.abs());
    let is_zero = size.chars().all(|symbol| matches!(symbol, '0' | '.'));
    match scored.score {
        _ if is_zero => size,
        ..0.0 => format!("−{size}"),
        _ => format!("+{size}"),
    }
}
