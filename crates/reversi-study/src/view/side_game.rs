use reversi_core::Difficulty;
use reversi_persist::Note;
use reversi_play::PuzzleStage;
use serde::Serialize;

use super::{MoveView, ReviewView};
use crate::{
    Heading, Study,
    open_record::{OpenRecord, ReviewState},
    puzzles::{Puzzles, Source},
};

/// The opened record, or the puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SideGameView {
    /// A number that differs from one opened record, or one visit to the puzzles, to the next.
    pub id: u32,
    /// What it is known by.
    pub heading: Heading,
    /// Where [`Command::Back`](crate::Command::Back) leads.
    pub back: Destination,
    /// Whether it is being stepped through, rather than played.
    pub is_stepping: bool,
    /// How many discs have been placed on the board.
    pub at: usize,
    /// How many moves there are to step through.
    pub length: usize,
    /// The record's own comment on the move on show.
    pub note: Option<String>,
    /// How many moves have been reviewed, while the review is being made.
    pub reviewing: Option<usize>,
    /// The finished review.
    pub review: Option<ReviewView>,
    /// What it says of the move on show.
    pub reviewed: Option<MoveView>,
    /// Present if the side game is a puzzle.
    pub puzzle: Option<PuzzleView>,
}

/// Where going back leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Destination {
    /// To the saved game.
    OwnGame,
    /// To the record, from a line that was played on or from its puzzles.
    OpenedGame,
}

/// The puzzle on the board, or the wait for one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PuzzleView {
    /// How hard it is, if that is known.
    pub difficulty: Option<Difficulty>,
    /// Whether the engine is still looking for it.
    pub is_awaited: bool,
    /// Whether the last try gave up the win.
    pub is_refuted: bool,
    /// Whether the player has won.
    pub is_solved: bool,
    /// What the engine said of the last try, such as `h8 keeps the win; white answers g8`.
    pub verdict: Option<String>,
}

impl SideGameView {
    pub(super) fn new(study: &Study) -> Option<Self> {
        let (board, back) = (study.board(), study.destination()?);
        let timeline = board.side_game().filter(|_| study.has_timeline());
        let plain = |id: u64, heading| Self {
            id: id as u32,
            heading,
            back,
            is_stepping: timeline.is_some() && board.is_browsing(),
            at: board.game().placements().len(),
            length: timeline.map_or(0, |game| game.placements().len()),
            note: None,
            reviewing: None,
            review: None,
            reviewed: None,
            puzzle: None,
        };
        Some(match &study.puzzles {
            Some(puzzles) => Self {
                puzzle: Some(PuzzleView::new(puzzles)),
                ..plain(puzzles.id, puzzle_heading(puzzles))
            },
            None => {
                let open = study.record.as_ref()?;
                plain(open.id, Heading::of(&open.record)).with_findings(open)
            }
        })
    }

    fn with_findings(self, open: &OpenRecord) -> Self {
        let on_show = self.at.checked_sub(1).filter(|_| self.is_stepping);
        let review = open.finished_review();
        Self {
            note: on_show
                .and_then(|it| open.record.note(it).and_then(Note::comment))
                .map(Into::into),
            reviewing: match open.review {
                ReviewState::Running(moves) => Some(moves),
                ReviewState::Unasked | ReviewState::Done(_) => None,
            },
            reviewed: on_show.and_then(|index| review?.moves.get(index).cloned()),
            review: review.cloned(),
            ..self
        }
    }
}

impl PuzzleView {
    fn new(puzzles: &Puzzles) -> Self {
        let stage = puzzles.posed().map(|puzzle| puzzle.run.stage());
        Self {
            difficulty: puzzles.difficulty(),
            is_awaited: stage.is_none(),
            is_refuted: stage == Some(PuzzleStage::Refuted),
            is_solved: stage == Some(PuzzleStage::Solved),
            verdict: puzzles.posed().and_then(|puzzle| puzzle.verdict.clone()),
        }
    }
}

fn puzzle_heading(puzzles: &Puzzles) -> Heading {
    let source = puzzles.posed().map_or(Source::Nowhere, |puzzle| puzzle.source);
    let detail = match (source, puzzles.waiting()) {
        (Source::Nowhere, _) => "Win against perfect defence.".into(),
        (Source::Game, 0) => "From this game.".into(),
        (Source::Game, more) => format!("From this game, which has {more} more."),
        (Source::History, 0) => "From your own games.".into(),
        (Source::History, more) => format!("From your own games, which have {more} more."),
    };
    Heading::new("Puzzle", &detail)
}
