//! Groups lines into records.

use std::{collections::VecDeque, io::Read};

use reversi_core::Game;

use super::{
    board::{self, Row},
    line::{self, Kind, Line},
    obf, turn,
};
use crate::records::{
    error::{ReadError, ReadFault},
    model::{Record, StatedResult, Tag},
    replay,
    text::Source,
};

#[derive(Default)]
pub struct Reader {
    /// Lines that were looked at, and belong to no record yet.
    ahead: VecDeque<Line>,
    /// Whether the first record had a title. If it had none, words further down are a mistake.
    titled: Option<bool>,
}

impl Reader {
    pub fn read(&mut self, source: &mut Source<impl Read>) -> Option<Result<Record, ReadError>> {
        let mut lines = Lines { ahead: &mut self.ahead, source };
        let is_title = |line: &Line| {
            let allowed = self.titled != Some(false) || turn::stated(&line.text).is_some();
            line.kind == Kind::Prose && allowed
        };
        let titles: Vec<_> = std::iter::from_fn(|| lines.next_if(is_title)).collect();
        self.titled.get_or_insert(!titles.is_empty());
        let not_a_record = |line: &Line| {
            Err(ReadFault::expected("moves or a board", &line.text).on_line(line.number))
        };
        let Some(first) = lines.next_if(|_| true) else { return titles.first().map(not_a_record) };
        let record = match first.kind {
            Kind::Cells => lines.read_board(&first, &titles),
            Kind::Moves => lines.read_game(Game::new(), &first),
            Kind::Blank | Kind::Prose => not_a_record(&first),
        };
        Some(record.map(|record| entitle(record, &titles)))
    }
}

fn entitle(record: Record, titles: &[Line]) -> Record {
    let mut titles = titles.iter().map(|title| title.text.as_str());
    let record = record.with_tag(Tag::Event, titles.next().unwrap_or_default());
    record.with_tag(Tag::Comment, &titles.collect::<Vec<_>>().join("\n"))
}

/// The lines that are not blank, with lookahead.
struct Lines<'a, R> {
    ahead: &'a mut VecDeque<Line>,
    source: &'a mut Source<R>,
}

impl<R: Read> Lines<'_, R> {
    fn peek(&mut self, skipped: usize) -> Option<&Line> {
        while self.ahead.len() <= skipped {
            let number = self.source.line();
            let text = self.source.read_line()?;
            match line::classify(&text) {
                Kind::Blank => {}
                kind => self.ahead.push_back(Line { number, kind, text }),
            }
        }
        self.ahead.get(skipped)
    }

    fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        if self.peek(0).is_some_and(wanted) { self.ahead.pop_front() } else { None }
    }

    fn read_board(&mut self, first: &Line, titles: &[Line]) -> Result<Record, ReadError> {
        let mut rows = vec![Row::new(first)];
        let mut number = first.number;
        let is_row = |line: &Line| line.kind == Kind::Cells && !Row::new(line).is_whole_board();
        while rows.len() < rows[0].board_height()
            && let Some(line) = self.next_if(is_row)
        {
            number = line.number;
            rows.push(Row::new(&line));
        }
        let mut rest: String = rows.iter().map(|row| row.rest.trim()).collect();
        let mut turn = titles.iter().rev().find_map(|title| turn::stated(&title.text));
        if !rows.iter().any(Row::states_turn)
            && let Some(footer) = self.next_if(|line| turn.is_none() && is_footer(&line.text))
        {
            let (words, tail) = footer.text.split_once(';').unwrap_or((&footer.text, ""));
            (turn, number) = (turn::stated(words), footer.number);
            rest.push_str(tail.trim());
        }
        let start = board::assemble(&rows, turn)?;
        if obf::is_score_list(&rest) {
            let mut record = Record::from(start);
            obf::read_scores(&mut record, &rest).map_err(|fault| fault.on_line(number))?;
            return Ok(record);
        }
        self.read_game(Game::from_position(start), &Line { number, kind: Kind::Moves, text: rest })
    }

    /// Lines are separate games if each is legal from the start, and otherwise continue one game.
    /// Lines that could be either wait until a later one settles it.
    fn read_game(&mut self, mut game: Game, first: &Line) -> Result<Record, ReadError> {
        let numbered = line::starts_numbering(&first.text);
        let mut result =
            play_line(&mut game, first).inspect_err(|_| self.skip_remains(numbered))?;
        let (mut longer, mut waiting, mut wrapped) = (game.clone(), 0, numbered);
        // A score closes a game, but numbered lines may each show the count so far.
        while (numbered || result.is_none())
            && let Some(line) = self.peek(waiting).filter(|line| may_continue(line))
        {
            let (mut alone, before) = (Game::new(), longer.placements().len());
            let (over, continued) = (longer.is_over(), play_line(&mut longer, line));
            let stands_alone = play_line(&mut alone, line).is_ok() && alone.last().is_some();
            let (progress, progress_alone) =
                (longer.placements().len() - before, alone.placements().len());
            match continued {
                Ok(_) if stands_alone && !wrapped => waiting += 1,
                Ok(stated) => {
                    self.ahead.drain(..=waiting);
                    (game, result) = (longer.clone(), stated.or(result));
                    (waiting, wrapped) = (0, true);
                }
                // A faulty line goes with the reading in which more of it can be played.
                Err(error)
                    if !stands_alone
                        && !over
                        && progress + usize::from(wrapped) > progress_alone =>
                {
                    self.ahead.drain(..=waiting);
                    self.skip_remains(true);
                    return Err(error);
                }
                Err(_) => break,
            }
        }
        let mut record = Record::from(game);
        record.result = result;
        Ok(record)
    }

    /// Skips the later lines of a faulty game that is known to be `wrapped`.
    fn skip_remains(&mut self, wrapped: bool) {
        let stands_alone = |line: &Line| play_line(&mut Game::new(), line).is_ok();
        while self.next_if(|line| wrapped && may_continue(line) && !stands_alone(line)).is_some() {}
    }
}

fn may_continue(line: &Line) -> bool {
    line.kind == Kind::Moves && !line::starts_numbering(&line.text)
}

/// Whether a line under a board says whose move it is, or that it is nobody's.
fn is_footer(text: &str) -> bool {
    let words = text.split(';').next().unwrap_or_default().trim().to_lowercase();
    line::is_free_of_moves(&words)
        && (turn::stated(&words).is_some() || words.starts_with("game over"))
}

/// Plays a line of moves, and returns the score that it closes with, if any.
fn play_line(game: &mut Game, line: &Line) -> Result<Option<StatedResult>, ReadError> {
    let text = line::uncommented(&line.text).trim_end_matches(';').trim_matches('"');
    let (moves, last_word) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
    let result = StatedResult::from_score(last_word.trim_matches(['(', ')']));
    // A star is how PGN closes an unfinished game.
    let closes = result.is_some() || last_word == "*" && !moves.is_empty();
    replay::play_text(game, if closes { moves } else { text })
        .map_err(|fault| fault.on_line(line.number))?;
    Ok(result)
}
