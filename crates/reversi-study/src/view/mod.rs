//! Everything that a front end draws, as plain data.

mod findings;
mod side_game;

use reversi_core::{Bitboard, Color, Outcome, Square};
use reversi_play::Settings;
use serde::Serialize;

pub use self::{
    findings::{AnalysisView, LineView, MoveView, ReviewView, ScoreView},
    side_game::{Destination, PuzzleView, SideGameView},
};
use crate::{Command, Study, job::Work};

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const OTHER_CRATES_TYPES: &str = include_str!("vocabulary.d.ts");

/// The whole screen. [`Study::view`] makes one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct View {
    /// From a1 to h8, a row at a time.
    pub squares: Vec<SquareView>,
    /// Who is to move, unless the game is over.
    pub turn: Option<Color>,
    /// The colour that the computer plays, if it does.
    pub computer: Option<Color>,
    /// The number of black discs.
    pub black: usize,
    /// The number of white discs.
    pub white: usize,
    /// Whether the player is waiting for the engine.
    pub is_thinking: bool,
    /// What just happened and what comes next, in plain ASCII.
    pub status: String,
    /// The hint on show, such as `h8 takes a corner`.
    pub hint: Option<String>,
    /// Which of the main commands apply now.
    pub can: Allowed,
    /// The settings of the game on the board.
    pub settings: Settings,
    /// The results so far with those settings.
    pub tally: TallyView,
    /// False while saving fails.
    pub is_saved: bool,
    /// Present from when a game ends, or is resumed at its end, until the player moves on.
    pub ending: Option<EndingView>,
    /// The opened record or the puzzle.
    pub side_game: Option<SideGameView>,
    /// The live analysis. It has no lines until its first depth is done, or with no move to make.
    pub analysis: Option<AnalysisView>,
}

/// One square of a [`View`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SquareView {
    /// Which square it is.
    pub square: Square,
    /// The disc on it.
    pub disc: Option<Color>,
    /// Whether to mark it as a legal move.
    pub is_marked: bool,
    /// Whether it was played last.
    pub is_last: bool,
    /// Whether a hint suggests it, or a review does in place of the error on show.
    pub is_suggested: bool,
    /// The live analysis's score for playing it.
    pub score: Option<ScoreView>,
    /// Whether no move has a higher score.
    pub is_best: bool,
}

/// Whether the [`Command`] of each name would be accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is a command's name")]
pub struct Allowed {
    pub undo: bool,
    pub redo: bool,
    pub hint: bool,
    pub new_game: bool,
    pub analysis: bool,
    pub review: bool,
    pub previous: bool,
    pub next: bool,
    pub play_on: bool,
}

/// One row of the tally.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TallyView {
    /// Wins, losses and draws; or, for two players, black, white and draws.
    pub counts: [u32; 3],
    /// The same in words.
    pub summary: String,
}

/// The end of a game that was played, not stepped through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct EndingView {
    /// Such as `You win 40-24`.
    pub verdict: String,
    /// Who won, unless it is a draw.
    pub winner: Option<Color>,
    /// The tally, or why the game is not in it.
    pub detail: String,
}

impl Study {
    /// What to draw now.
    pub fn view(&self) -> View {
        let board = self.board();
        let (game, settings, tally) = (board.game(), board.settings(), self.session.tally());
        let side_game = SideGameView::new(self);
        let is_background = |work: &Work| matches!(work, Work::Analysis(_) | Work::Review(_));
        let is_analysis_shown = self.is_analyzing && self.puzzles.is_none();
        View {
            squares: self.squares(side_game.as_ref().and_then(|it| it.reviewed.as_ref())),
            turn: game.turn(),
            computer: settings.computer().filter(|_| !board.is_browsing()),
            black: game.position().count(Color::Black),
            white: game.position().count(Color::White),
            is_thinking: self.job().is_some_and(|job| !is_background(&job.work)),
            status: self.notice.clone().unwrap_or_else(|| self.status()),
            hint: board.hint_words(),
            can: self.allowed(),
            settings,
            tally: TallyView { counts: tally.row(settings), summary: tally.summary(settings) },
            is_saved: self.is_saved(),
            ending: self.ending(),
            side_game,
            analysis: is_analysis_shown.then(|| self.analysis().cloned().unwrap_or_default()),
        }
    }

    fn status(&self) -> String {
        match (&self.puzzles, self.puzzle()) {
            (None, _) => self.session.status(),
            (_, Some(puzzle)) => puzzle.status(),
            (_, None) => "Looking for a puzzle...".into(),
        }
    }

    fn squares(&self, reviewed: Option<&MoveView>) -> Vec<SquareView> {
        let (board, game) = (self.board(), self.board().game());
        let marked = self.check_turn().map_or(Bitboard::EMPTY, |()| board.marked_moves());
        let last = game.last().map(|placed| placed.square());
        let better = reviewed.filter(|it| it.grade.is_error()).map(|error| error.best);
        let lines = self.analysis().map_or(&[][..], |analysis| &analysis.lines);
        let square_view = |square: Square| {
            let line = lines.iter().find(|line| line.moves.first() == Some(&square.into()));
            SquareView {
                square,
                disc: game.position().color_at(square),
                is_marked: marked.contains(square),
                is_last: last == Some(square),
                is_suggested: board.hint().or(better) == Some(square),
                score: line.map(|line| line.score.clone()),
                is_best: line.is_some_and(|line| line.score.discs >= lines[0].score.discs),
            }
        };
        Square::ALL.map(square_view).into()
    }

    fn allowed(&self) -> Allowed {
        let can = |command| self.check(&command).is_ok();
        Allowed {
            undo: can(Command::Undo),
            redo: can(Command::Redo),
            hint: can(Command::Hint),
            new_game: can(Command::NewGame),
            analysis: can(Command::Analysis(true)),
            review: can(Command::Review),
            previous: can(Command::Previous),
            next: can(Command::Next),
            play_on: can(Command::PlayOn),
        }
    }

    fn ending(&self) -> Option<EndingView> {
        let session = &self.session;
        Some(EndingView {
            verdict: session.verdict().filter(|_| self.has_just_ended)?,
            winner: session.game().outcome().and_then(Outcome::winner),
            detail: match self.record {
                Some(_) => "A side game does not count.".into(),
                None => session.tally().summary(session.settings()),
            },
        })
    }
}
