use reversi_persist::Note;
use reversi_play::PuzzleStage;
use serde::Serialize;
use tsify::Tsify;

use super::{
    heading::Heading,
    review::{ReviewView, index_on_show, verdict_on_show},
};
use crate::table::{
    state::State,
    study::{OpenRecord, Puzzles, Study},
};

/// The side game's card.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    heading: Heading,
    /// Whether the buttons step through it, rather than undo and redo.
    stepping: bool,
    /// How many of its discs are on the board, and how many it has.
    at: usize,
    length: usize,
    can_play_on: bool,
    from_link: bool,
    /// The record's own comment on the move on show.
    note: Option<String>,
    /// The review's comment on it.
    comment: Option<String>,
    review: Option<ReviewView>,
    puzzle: Option<PuzzleView>,
}

#[derive(Serialize, Tsify)]
struct PuzzleView {
    difficulty: String,
    /// Whether there is no puzzle on the board yet.
    absent: bool,
}

impl StudyView {
    pub fn new(state: &State) -> Option<Self> {
        Some(match state.study.as_ref()? {
            Study::Record(open) => Self::of_record(state, open),
            Study::Puzzles(puzzles) => Self::of_puzzle(state, puzzles),
        })
    }

    fn of_record(state: &State, open: &OpenRecord) -> Self {
        let session = &state.session;
        let note = index_on_show(state).and_then(|index| open.record.note(index));
        Self {
            stepping: session.is_browsing(),
            can_play_on: session.is_browsing() && !session.game().is_over(),
            from_link: open.from_link,
            note: note.and_then(Note::comment).map(String::from),
            comment: verdict_on_show(state).map(|verdict| verdict.comment.clone()),
            review: ReviewView::new(open),
            ..Self::plain(state, Heading::of(&open.record))
        }
    }

    fn of_puzzle(state: &State, puzzles: &Puzzles) -> Self {
        let detail = match puzzles.waiting.len() {
            _ if !puzzles.from_game => "Only one first move wins.".into(),
            0 => "From your game.".into(),
            more => format!("From your game, which has {more} more."),
        };
        Self {
            stepping: state.puzzle_stage() == Some(PuzzleStage::Refuted),
            puzzle: Some(PuzzleView {
                difficulty: puzzles.difficulty.clone(),
                absent: puzzles.run().is_none(),
            }),
            ..Self::plain(state, Heading::new("Puzzle", &detail))
        }
    }

    fn plain(state: &State, heading: Heading) -> Self {
        Self {
            heading,
            stepping: false,
            at: state.session.game().placements().len(),
            length: state.session.side_game().map_or(0, |game| game.placements().len()),
            can_play_on: false,
            from_link: false,
            note: None,
            comment: None,
            review: None,
            puzzle: None,
        }
    }
}
