//! Builds a record from the passages that make it, and gives it the words around them.

use std::io::Read;

use reversi_core::Game;

use super::{
    breaks::Run,
    cells,
    fields::{self, Layout},
    lines::{self, Lines},
    links,
    passage::{Passage, Role},
    splitting::is_play,
};
use crate::records::{
    error::{ReadError, ReadFault},
    model::Record,
    properties,
    remarks::Remarks,
    replay,
};

/// What a line is, judged by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Words,
    Moves,
    /// A board, or a row of one.
    Cells,
}

pub fn shape(typed: &str) -> Shape {
    let text = lines::plain(typed);
    let has_moves = links::as_boards(&text).is_some() || properties::is_within(&text);
    match cells::find_board(&text) {
        _ if cells::is_rule(&text) => Shape::Words,
        Some((_, board)) if cells::is_sure(board) => Shape::Cells,
        _ if has_moves || is_play(&text) => Shape::Moves,
        _ => Shape::Words,
    }
}

impl<R: Read> Lines<R> {
    pub fn read(&mut self) -> Option<Result<Record, ReadError>> {
        let Some((opening, runs, next)) = self.group() else {
            let mut words = self.passages.drain(..).filter(|_| self.heading.is_none());
            let Passage { text, line, .. } = words.find(|it| it.role != Role::Aside)?;
            return Some(Err(ReadFault::expected("moves or a board", &text).on_line(line)));
        };
        let (first, last) = (runs[0].index, runs[runs.len() - 1].index);
        let start = self.passages[first].start.take().map(|start| *start);
        let passages = self.passages.make_contiguous();
        let (above, between) =
            (&passages[..first], &passages[last + 1..next.unwrap_or(passages.len())]);
        let titles = above.iter().filter(|it| it.role != Role::Aside && !it.items.is_empty());
        let heading = self.heading.get_or_insert_with(|| titles.take(32).map(Layout::of).collect());
        let details = &between[..fields::details(between, next.map(|it| &passages[it]), heading)];
        let remarks = details.iter().take_while(|it| it.gap.is_none() || it.is_bare()).count();
        let record = start.transpose().and_then(|board| {
            let mut record = play(board, *opening?, &passages[..=last + remarks], &runs)?;
            fields::describe(&mut record, above, &passages[first].label, &details[remarks..]);
            Ok(record)
        });
        if above.iter().chain(&details[remarks..]).any(|it| it.role == Role::Aside) {
            self.source.pass_over_text();
        }
        let end = last + details.len();
        self.passages.drain(..=end);
        Some(record)
    }
}

/// Plays the `runs` after the first, and keeps the other passages among them as comments.
fn play(
    board: Option<Record>,
    (mut game, mut remarks): (Game, Remarks),
    passages: &[Passage],
    runs: &[Run],
) -> Result<Record, ReadError> {
    let mut result = passages[runs[0].index].score();
    for (index, passage) in passages.iter().enumerate().skip(runs[0].index + 1) {
        let is_run = runs.binary_search_by_key(&index, |run| run.index).is_ok();
        if is_run || passage.is_bare() {
            passage.play(&mut game, &mut remarks)?;
            result = passage.score().or(result.filter(|_| !is_run));
            remarks.add_comment(&game, &passage.label);
        } else {
            remarks.add_comment(&game, passage.text.trim_start_matches([' ', '#', '%', '/']));
        }
    }
    let mut record = match board {
        Some(board) => Record { game, ..board },
        None => game.into(),
    };
    replay::imply_last_pass(&mut record);
    record.result = result.or(record.result);
    remarks.attach_to(&mut record);
    Ok(record)
}
