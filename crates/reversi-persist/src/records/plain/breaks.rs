//! Finds the next run of moves, and judges the break before it by the layout alone.

use std::io::Read;

use reversi_core::{Color, Game, Square};

use super::{
    fields,
    lines::Lines,
    passage::Role,
    tokens::{self, Kind},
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
    /// The heaviest break in its game so far, and how many moves there have a number.
    pub heaviest: u32,
    pub numbers: usize,
    /// The 4 of a label such as "Moves 1-4".
    pub range_end: Option<usize>,
    /// Whether the layout lets it continue a game, and lets it start one.
    pub may_join: bool,
    pub may_start: bool,
    /// Whether the break is too weak to settle that it starts one. That is so for a line without a
    /// label where games have them, for a row of a table, and for a game that is commented out.
    pub is_doubtful: bool,
}

impl<R: Read> Lines<R> {
    /// Squares among words are a title, unless there is nothing else.
    pub fn first_run(&mut self) -> Option<Run> {
        let mut index = self.find(0, Role::Mention)?;
        while !self.is_sure(index)
            && let Some(next) = self.find(index + 1, Role::Mention)
        {
            index = next;
        }
        // A game that is numbered is expected to wrap.
        let (passage, range_end) = (&self[index], self.range_before(index).1);
        let heaviest = if passage.numbers > 0 { NEW_LINE } else { NONE };
        let numbers = passage.numbers.max((passage.number == Some(1)).into());
        Some(Run { index, heaviest, numbers, range_end, ..Run::default() })
    }

    /// The run after these, which have led to `game`.
    pub fn next_run(&mut self, runs: &[Run], game: &Game) -> Option<Run> {
        let last = *runs.last()?;
        let mut index = self.find(last.index + 1, Role::Aside)?;
        while self.is_words(index, runs, game) {
            index = self.find(index + 1, Role::Aside)?;
        }
        let (first, passage) = (&self[runs[0].index], &self[index]);
        let blank_lines = (last.index + 1..=index).filter_map(|it| self[it].gap).max();
        // A comment sets games apart only as a heading of Markdown.
        let has_words = self.passages.range(last.index + 1..index).any(|it| match it.role {
            Role::Aside => it.text.starts_with("##"),
            _ => !it.is_bare(),
        });
        let is_marked = passage.is_marked || has_words;
        let title = runs[0].index.checked_sub(1).map_or("", |it| &self[it].text);
        let has_header = title.contains(['\t', '|', ';']) || fields::names_sides(title);
        let is_table = has_header || first.has_sides && passage.has_sides;
        let is_row = is_table && first.is_pair() && passage.is_pair();
        // A score closes a game, unless it is only the count so far.
        let [black, white] = Color::ALL.map(|color| game.position().count(color) as u8);
        let is_result = |score| score != StatedResult::Discs { black, white };
        let is_closed = (last.index..index).filter_map(|it| self[it].score()).any(is_result);
        let fits = self.fits(index, runs, game);
        // A game that is commented out could as well be more moves.
        let is_hidden = passage.role == Role::Aside && passage.gap.is_some() && passage.is_game();
        let weight = match blank_lines {
            _ if is_hidden => MARKED,
            _ if fits || passage.role == Role::Aside => NONE,
            _ if is_marked => MARKED,
            Some(0) if is_row => NONE,
            None if !is_closed => NONE,
            _ => NEW_LINE,
        };
        let weight = weight << (2 * blank_lines.unwrap_or(0).min(2));
        // Some people give white's first move the number 1 too.
        let restarts = passage.number == Some(1) && passage.is_game();
        let is_apart = restarts || is_closed && blank_lines.is_some();
        let is_lone = passage.role != Role::Moves
            || blank_lines.is_none() && weight == NONE && passage.is_pair();
        let counts_moves = fits && (last.numbers > 1 || passage.number.is_none());
        let is_weak = if blank_lines > Some(0) { is_row && has_header } else { first.is_marked };
        Some(Run {
            index,
            weight,
            heaviest: last.heaviest.max(weight),
            numbers: last.numbers + usize::from(passage.number.is_some()),
            range_end: self.range_before(index).1,
            may_join: passage.start.is_none() && (fits || !is_apart),
            may_start: restarts || is_hidden || !is_lone && !counts_moves,
            is_doubtful: is_hidden || is_weak && !is_marked,
        })
    }

    /// Whether a passage's squares must be moves. One among words must if, with the next, it
    /// starts a game.
    fn is_sure(&mut self, index: usize) -> bool {
        if self[index].role == Role::Mention
            && let Some(next) = self.find(index + 1, Role::Aside)
            && self.are_played(Game::new(), [index, next])
        {
            self.passages[index].role = Role::Moves;
        }
        self[index].role == Role::Moves
    }

    pub fn are_played(&self, mut game: Game, passages: impl IntoIterator<Item = usize>) -> bool {
        passages.into_iter().all(|it| self[it].start.is_none() && self[it].continues(&mut game))
    }

    /// Whether a passage's squares are only a part of a title or a remark.
    fn is_words(&mut self, index: usize, runs: &[Run], game: &Game) -> bool {
        let is_advice = game.placements().len() == 0 && self[index].is_advice();
        if self.is_sure(index) && !is_advice {
            return false;
        }
        let later = self.find(index + 1, Role::Aside);
        let (passage, last) = (&self[index], &self[runs[runs.len() - 1].index]);
        let follow = |passages: &[usize]| self.are_played(game.clone(), passages.iter().copied());
        let is_legal = passage.squares > 0 && follow(&[index]);
        let is_numbered_on = |it| self.fits(it, runs, game) && follow(&[it]);
        if passage.role == Role::Aside {
            !is_legal
        } else if is_advice && is_legal {
            // Below a board, it is a move only if play goes on from it.
            passage.gap.is_none() || !later.is_some_and(|it| follow(&[index, it]))
        } else if passage.role == Role::Moves {
            false
        } else if passage.names_square() && later.is_some_and(is_numbered_on) {
            true
        } else if last.names_square() && (is_legal || runs.len() > 1 && !game.is_over()) {
            // Where each move has its own label, a bad square is a bad move.
            false
        } else if is_legal {
            let is_unlike = runs[0].index > 0 || passage.gap > Some(0) || !self[0].is_in_capitals();
            passage.may_be_title() && is_unlike && (later.is_some() || passage.text.contains(':'))
        } else {
            let is_past = |it| game.is_over() || game.position().color_at(it).is_some();
            passage.is_in_capitals() && passage.line != last.line
                || passage.all(Kind::Moves).flat_map(str::parse::<Square>).any(is_past)
                || later.is_some_and(|it| self[it].start.is_some() || self[it].is_game())
        }
    }

    /// Whether a passage has the next number of the game, counting moves or pairs, and passes or not.
    fn fits(&self, index: usize, runs: &[Run], game: &Game) -> bool {
        let passage = &self[index];
        let is_counted = runs[0].numbers > 0 && (passage.label.is_empty() || passage.is_pair());
        let after_range = runs[runs.len() - 1].range_end.map(|end| end + 1);
        let in_label = after_range.filter(|&due| self.range_before(index).0 == Some(due));
        in_label.or(passage.number.filter(|_| is_counted)).is_some_and(|number| {
            let (placed, all) = (game.placements().len(), game.moves().count());
            let before_pass = all - usize::from(game.last().is_some_and(|it| it.forced_pass()));
            let is_next = |count: usize| {
                number == count + 1 || count.is_multiple_of(2) && number == count / 2 + 1
            };
            number == 0 || [placed, all, before_pass].into_iter().any(is_next)
        })
    }

    /// The start and any end of a range such as "Moves 5-8", in a passage's label or just before it.
    fn range_before(&self, index: usize) -> (Option<usize>, Option<usize>) {
        let own = Some(self[index].around().0).filter(|it| it.contains(char::is_numeric));
        let above = || self[index.checked_sub(1)?].items.last().filter(|it| it.0 != Kind::Moves);
        let text = own.or_else(|| Some(&above()?.1)).unwrap_or_default();
        match Vec::from_iter(tokens::numbers(text))[..] {
            [.., from, to @ ..100] if from < to => (Some(from), Some(to)),
            ref numbers => (numbers.last().copied(), None),
        }
    }
}
