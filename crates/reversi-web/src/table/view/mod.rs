//! Everything that the page draws.

mod analysis;
mod choices;
mod heading;
mod review;
mod squares;
mod study;

use reversi_core::{Color, Outcome};
use reversi_play::PuzzleRun;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::{analysis::AnalysisView, squares::SquareView, study::StudyView};
pub use self::{choices::Choices, heading::Heading};
use super::{state::State, study::PuzzleState};

#[wasm_bindgen(typescript_custom_section)]
const COLOR: &str = r#"export type Color = "black" | "white";"#;

/// The rules and the main strategy: a heading and a paragraph each.
#[derive(Serialize, Tsify)]
pub struct HowToPlay(&'static [(&'static str, &'static str)]);

/// The help's text.
#[wasm_bindgen(js_name = howToPlay)]
pub fn how_to_play() -> Result<Ts<HowToPlay>, JsError> {
    Ok(HowToPlay(reversi_play::HOW_TO_PLAY).into_ts()?)
}

/// The whole page.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// From a1 to h8, a row at a time.
    squares: Vec<SquareView>,
    turn: Option<Color>,
    black: usize,
    white: usize,
    /// Whether the player is waiting for the engine.
    thinking: bool,
    status: String,
    can_undo: bool,
    can_redo: bool,
    can_hint: bool,
    can_review: bool,
    choices: Choices,
    tally: TallyView,
    ending: Option<Ending>,
    study: Option<StudyView>,
    analysis: Option<AnalysisView>,
}

#[derive(Serialize, Tsify)]
struct TallyView {
    counts: Vec<u32>,
    summary: String,
}

/// The end of a game that was played, not stepped through.
#[derive(Serialize, Tsify)]
struct Ending {
    verdict: String,
    winner: Option<Color>,
}

impl View {
    pub(super) fn new(state: &State) -> Self {
        let session = &state.session;
        let (game, settings, tally) = (session.game(), session.settings(), session.tally());
        let puzzles = state.puzzles();
        let whole_game = session.side_game().filter(|_| session.is_browsing()).unwrap_or(game);
        Self {
            squares: SquareView::all(state),
            turn: game.turn(),
            black: game.position().count(Color::Black),
            white: game.position().count(Color::White),
            thinking: session.request().is_some() || puzzles.is_some() && state.need().is_some(),
            status: status(state),
            can_undo: puzzles.map_or(session.can_undo(), |puzzles| {
                puzzles.run().is_some_and(PuzzleRun::can_take_back)
            }),
            can_redo: session.can_redo(),
            can_hint: state.takes_moves(),
            can_review: puzzles.is_none() && whole_game.last().is_some(),
            choices: settings.into(),
            tally: TallyView {
                counts: tally.row(settings).into(),
                summary: tally.summary(settings),
            },
            ending: session.verdict().filter(|_| !session.is_browsing()).map(|verdict| Ending {
                verdict,
                winner: game.outcome().and_then(Outcome::winner),
            }),
            study: StudyView::new(state),
            analysis: AnalysisView::new(state),
        }
    }
}

fn status(state: &State) -> String {
    match state.puzzles().map(|puzzles| &puzzles.stage) {
        Some(PuzzleState::Finding(_)) => "Looking for a puzzle...".into(),
        Some(PuzzleState::NoneInGame) => "This game's ending has no puzzle in it.".into(),
        Some(PuzzleState::Running(run)) => run.status(&state.session),
        None => state.session.status(),
    }
}
