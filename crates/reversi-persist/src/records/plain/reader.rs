//! Builds a record from the passages that make it, and gives it the words around them.

use std::io::Read;

use reversi_core::Game;

use super::{
    breaks::Run,
    cells,
    fields::{self, Heading},
    grouping::Grouped,
    lines::{self, Ahead, Lines},
    links,
    passage::{Passage, Role},
    splitting::is_play,
};
use crate::records::{
    error::{ReadError, ReadFault},
    model::Record,
    properties,
    remarks::Remarks,
    text::Source,
};

const DOUBT: &str = "these moves could continue the game above or start another: \
                     join the lines, or give the next game a label";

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
    match cells::find_board(&text) {
        _ if cells::is_rule(&text) => Shape::Words,
        Some((_, board)) if cells::is_whole_row(&board) => Shape::Cells,
        _ if links::as_boards(&text) != [&*text]
            || is_play(&text)
            || properties::is_within(&text) =>
        {
            Shape::Moves
        }
        _ => Shape::Words,
    }
}

#[derive(Default)]
pub struct Reader {
    ahead: Ahead,
    heading: Option<Heading>,
}

impl Reader {
    pub fn read(&mut self, source: &mut Source<impl Read>) -> Option<Result<Record, ReadError>> {
        let grouped = Lines { ahead: &mut self.ahead, source }.group();
        let passages = self.ahead.passages.make_contiguous();
        let Some(Grouped { opening, runs, last, next, doubt }) = grouped else {
            let words = self
                .ahead
                .passages
                .drain(..)
                .find(|it| it.role != Role::Aside && self.heading.is_none())?;
            return Some(Err(
                ReadFault::expected("moves or a board", &words.text).on_line(words.line)
            ));
        };
        let first = runs[0].index;
        let start = passages[first].start.take();
        let mut above = fields::texts(&passages[..first]);
        let heading = self.heading.get_or_insert_with(|| Heading::of(&passages[..first]));
        above.push(passages[first].label.clone());

        let between = &passages[last + 1..next.unwrap_or(passages.len())];
        let is_sequel = |it: &&Passage| match it.gap {
            Some(_) => it.is_sequel() && (!heading.has_bare_title || next.is_none()),
            None => it.is_sequel() || it.role == Role::Aside,
        };
        let sequels = between.iter().take_while(is_sequel).count();
        let below = &between[sequels..]
            [..heading.details(&between[sequels..], next.map(|it| &passages[it]))];
        let mut record = match (start.map(|start| *start).transpose(), opening) {
            (Err(error), _) => Err(error),
            (_, Err(fault)) => Err(fault.on_line(passages[first].line)),
            (Ok(board), Ok(opening)) => play(board, opening, &passages[..=last + sequels], &runs),
        };
        record
            .iter_mut()
            .for_each(|record| fields::describe(record, &above, &fields::texts(below)));
        if let Some(doubt) = &doubt {
            record = record.and(Err(
                ReadFault::Malformed(DOUBT.into()).on_line(passages[*doubt.start()].line)
            ));
        }
        if passages[..first].iter().chain(below).any(|it| it.role == Role::Aside) {
            source.pass_over_text();
        }
        let end = (last + sequels + below.len()).max(doubt.map_or(0, |it| *it.end()));
        self.ahead.passages.drain(..=end);
        Some(record)
    }
}

/// Plays the `runs` after the first, and keeps the other passages among them as comments.
fn play(
    board: Option<Record>,
    (mut game, mut remarks): (Box<Game>, Remarks),
    passages: &[Passage],
    runs: &[Run],
) -> Result<Record, ReadError> {
    let mut result = passages[runs[0].index].score();
    for (index, passage) in passages.iter().enumerate().skip(runs[0].index + 1) {
        let is_run = runs.binary_search_by_key(&index, |run| run.index).is_ok();
        if is_run || passage.is_sequel() {
            passage.play(&mut game, &mut remarks).map_err(|fault| fault.on_line(passage.line))?;
            result = passage.score().or(result.filter(|_| !is_run));
            remarks.add_comment(&game, &passage.label);
        } else {
            remarks.add_comment(&game, passage.text.trim_start_matches([' ', '#', '%', '/']));
        }
    }
    let mut record = board
        .filter(|it| it.game.placements().len() >= game.placements().len())
        .unwrap_or_else(|| (*game).into());
    record.result = result.or(record.result);
    remarks.attach_to(&mut record);
    Ok(record)
}
