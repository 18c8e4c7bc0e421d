//! Finds the next run of moves, and judges the break before it by the layout alone.

use std::io::Read;

use reversi_core::{Color, Game, Square};

use super::{
    fields,
    lines::Lines,
    passage::{Passage, Role},
};
use crate::records::model::StatedResult;

/// The weights of breaks. Each blank line, up to two, makes a break four times as heavy.
pub const NONE: u32 = 0;
const NEW_LINE: u32 = 1;
const MARKED: u32 = 16;

/// A passage that has moves, with the break before it.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub index: usize,
    pub weight: u32,
    /// Whether the layout lets it continue a game, and lets it start one.
    pub may_join: bool,
    pub may_start: bool,
    /// Whether the break is too weak to settle that it starts one. That is so for a line without a
    /// label where games have them, and for a row of a table.
    pub is_doubtful: bool,
}

impl<R: Read> Lines<'_, R> {
    /// The heaviest break inside a game. One that is numbered is expected to wrap.
    pub fn heaviest(&self, runs: &[Run]) -> u32 {
        let least = if self[runs[0].index].numbers > 0 { NEW_LINE } else { NONE };
        runs[1..].iter().map(|run| run.weight).fold(least, u32::max)
    }

    /// The run after the passage `last`, in a game that has these runs so far.
    pub fn next_run(&mut self, last: usize, runs: &[Run], game: &Game) -> Option<Run> {
        let (index, is_interrupted) = self.next_moves(last, runs, game)?;
        let (first, passage) = (&self[runs[0].index], &self[index]);
        let blank_lines = (last + 1..=index).filter_map(|it| self[it].gap).max();
        let has_words = (last + 1..index).any(|it| self[it].is_heading());
        let has_header = runs[0].index > 0 && fields::is_header(&self[runs[0].index - 1].text);
        let is_row = (has_header || first.has_sides && passage.has_sides)
            && first.is_pair()
            && passage.is_pair();
        // A score closes a game, unless it is only the count so far.
        let [black, white] = Color::ALL.map(|color| game.position().count(color) as u8);
        let count = StatedResult::Discs { black, white };
        let is_closed = (last..index).any(|it| self[it].score().is_some_and(|it| it != count));
        let fits = fits(first, passage, game);
        let weight = match blank_lines {
            _ if fits || passage.role == Role::Aside => NONE,
            Some(0) if is_row && !passage.is_marked && !has_words => NONE,
            _ if passage.is_marked || has_words => MARKED,
            None if !is_closed => NONE,
            _ => NEW_LINE,
        };
        // Some people give white's first move the number 1 too.
        let restarts = passage.number == Some(1) && passage.can_continue(&Game::new());
        let is_apart = restarts || is_closed && blank_lines.is_some() || is_interrupted;
        let has_number = |run: &Run| self[run.index].number.is_some();
        let counts_moves = fits && (first.numbers > 1 || runs[1..].iter().any(has_number));
        let is_lone = passage.role != Role::Moves
            || blank_lines.is_none() && weight == NONE && passage.is_pair();
        Some(Run {
            index,
            weight: weight << (2 * blank_lines.unwrap_or(0).min(2)),
            may_join: passage.start.is_none() && (fits || !is_apart),
            is_doubtful: !passage.is_marked
                && !has_words
                && if blank_lines > Some(0) { is_row && has_header } else { first.is_marked },
            may_start: restarts || !counts_moves && !is_lone,
        })
    }

    /// Whether a passage's squares must be moves. One among words must if, with the next, it
    /// starts a game.
    pub fn is_sure(&mut self, index: usize) -> bool {
        if self.role(index) == Role::Mention
            && let Some(next) = self.find(index + 1, |role| role != Role::Words)
            && self[next].start.is_none()
            && self.are_one_game([index, next])
        {
            self.ahead.passages[index].role = Role::Moves;
        }
        self[index].role == Role::Moves
    }

    pub fn are_one_game(&self, passages: impl IntoIterator<Item = usize>) -> bool {
        let mut game = Game::new();
        passages.into_iter().all(|index| self[index].continues(&mut game))
    }

    /// The next passage whose squares are moves, and whether one that cannot be played comes first.
    fn next_moves(&mut self, last: usize, runs: &[Run], game: &Game) -> Option<(usize, bool)> {
        let (has_squares, mut index, mut is_interrupted) =
            (|role| role != Role::Words, last, false);
        loop {
            index = self.find(index + 1, has_squares)?;
            if self.is_sure(index) {
                return Some((index, is_interrupted));
            }
            let later = self.find(index + 1, has_squares).map(|later| &self[later]);
            let (first, passage) = (&self[runs[0].index], &self[index]);
            let square = passage.moves().next().and_then(|it| it.parse::<Square>().ok());
            let is_legal = passage.moves().next().is_some() && passage.can_continue(game);
            // Where each move has its own label, a bad square is a bad move.
            let is_told = !self[last].label.is_empty() && self[last].moves().map(str::len).eq([2]);
            let is_expected = is_legal || is_told && runs.len() > 1 && !game.is_over();
            let is_past =
                square.is_some_and(|it| game.is_over() || game.position().color_at(it).is_some());
            let is_set_apart =
                runs[0].index > 0 || passage.gap > Some(0) || !first.is_in_capitals();
            let is_title = is_set_apart
                && !is_told
                && passage.gap.is_some()
                && !passage.label.is_empty()
                && (later.is_some() || passage.text.contains(':'));
            let follows_move = passage.gap.is_none() && index == last + 1;
            let is_name = passage.is_in_capitals() && !follows_move && (is_title || !is_expected)
                || is_past && !is_expected;
            let is_comment = !passage.label.is_empty()
                && later.is_some_and(|it| fits(first, it, game) && it.can_continue(game));
            match passage.role {
                Role::Aside if !is_legal => {}
                Role::Mention if is_name || is_comment => {}
                Role::Mention if !is_expected && later.is_some() => is_interrupted = true,
                _ => return Some((index, is_interrupted)),
            }
        }
    }
}

/// Whether a run has the next number of the game, counting moves or pairs, and passes or not.
fn fits(first: &Passage, run: &Passage, game: &Game) -> bool {
    let is_counted =
        (first.numbers > 0 || first.number == Some(1)) && (run.label.is_empty() || run.is_pair());
    run.number.filter(|_| is_counted).is_some_and(|number| {
        let (placed, all) = (game.placements().len(), game.moves().count());
        let before_pass = all - usize::from(game.last().is_some_and(|it| it.forced_pass()));
        let is_next = |count: usize| {
            number == count + 1 || count.is_multiple_of(2) && number == count / 2 + 1
        };
        number == 0 || [placed, all, before_pass].into_iter().any(is_next)
    })
}
