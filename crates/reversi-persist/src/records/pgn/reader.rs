use std::{collections::HashMap, io::Read};

use reversi_core::{Goal, Position};

use super::{
    fen,
    tags::{self, ENDINGS, TAGS, THEORETICAL_EMPTIES, THEORETICAL_SCORE},
    tokens::{self, LOOKAHEAD, Token},
    variations::{self, Item},
};
use crate::Loss;
use crate::records::{
    error::{ReadError, ReadFault},
    format::Format,
    grafting::{Fork, Stem, Variation},
    model::{OtherTag, Record, StatedResult, Tag, Theoretical},
    plain::{self, Shape},
    replay,
    text::Source,
};

/// How much of a line decides whether it is a title, and how far off the next line may be.
const LINE_BYTES: usize = 1 << 10;

/// A game as far as it has been read.
struct PartialGame {
    line: Stem,
    /// How many moves come before a variation that opens now.
    fork: usize,
    variations: Vec<Variation<Vec<Item>>>,
    /// In the file's order. Of two tags with one name, the first counts.
    tags: Vec<(String, String)>,
    /// Each tag's place among them, by its name in lower case.
    places: HashMap<String, usize>,
    /// The most line ends between two of its tags.
    spacing: Option<usize>,
    has_moves: bool,
    closed: bool,
}

/// Reads to the end of the game even after an error, so that the next game is found.
pub fn read(source: &mut Source<impl Read>) -> Option<Result<Record, ReadError>> {
    skip_titles(source)?;
    let mut partial = PartialGame {
        line: Record::from(Position::START).into(),
        fork: 0,
        variations: Vec::new(),
        tags: Vec::new(),
        places: HashMap::new(),
        spacing: None,
        has_moves: false,
        closed: false,
    };
    let mut first_error = None;
    loop {
        let line_ends = count_line_ends(&source.skip_space());
        let (line, ahead) = (source.line(), source.ahead(LINE_BYTES));
        if ahead.is_empty() || partial.ends_before(ahead, line_ends) {
            break;
        }
        if let Err(fault) = partial.read_token(source, line_ends) {
            first_error.get_or_insert(fault.on_line(line));
            // The game is rejected anyway, so its variations need not use up memory.
            partial.variations.clear();
        }
    }
    if partial.tags.is_empty() && !partial.has_moves && first_error.is_none() {
        // A comment below the last game.
        source.pass_over_text();
        return None;
    }
    (!source.has_failed()).then(|| first_error.map_or_else(|| Ok(partial.finish()), Err))
}

fn count_line_ends(text: &str) -> usize {
    let space = text.chars().take(LOOKAHEAD).take_while(|symbol| symbol.is_whitespace());
    space.filter(|&symbol| symbol == '\n').count()
}

/// Returns `None` at the end of the text.
fn skip_titles(source: &mut Source<impl Read>) -> Option<()> {
    loop {
        source.skip_space();
        if source.peek()? == '[' {
            return Some(());
        }
        let head = source.ahead(LINE_BYTES).chars().take(LINE_BYTES);
        let line: String = head.take_while(|&symbol| symbol != '\n').collect();
        if plain::shape(&line) != Shape::Words || line.contains('{') {
            return Some(());
        }
        source.read_line()?;
        source.pass_over_text();
    }
}

impl PartialGame {
    /// Whether the text `ahead`, which follows this many line ends, is another game's.
    fn ends_before(&self, ahead: &str, line_ends: usize) -> bool {
        match tokens::tag_name(ahead) {
            Some(name) => self.has_moves || self.is_another_games(name, ahead, line_ends),
            None => self.closed && (line_ends > 0 || !ahead.starts_with(['{', ';'])),
        }
    }

    /// Whether a tag starts another game, although this one has had no moves.
    fn is_another_games(&self, name: &str, ahead: &str, line_ends: usize) -> bool {
        let name = name.to_ascii_lowercase();
        let has_player = ["black", "white"].iter().any(|name| self.places.contains_key(*name));
        if let Some(place) = self.places.get(&name) {
            // Edax writes its date twice in a row.
            let is_stutter = place + 1 == self.tags.len() && name != "black" && name != "white";
            return line_ends > 1 || has_player && !is_stutter;
        }
        // A file may have a blank line after every line.
        let spacing_below = || {
            let line_end = ahead.bytes().take(LINE_BYTES).position(|byte| byte == b'\n');
            line_end.map_or(1, |end| count_line_ends(&ahead[end..]))
        };
        has_player && line_ends > 1 && line_ends > self.spacing.unwrap_or_else(spacing_below)
    }

    fn read_token(
        &mut self,
        source: &mut Source<impl Read>,
        line_ends: usize,
    ) -> Result<(), ReadFault> {
        let start = source.place();
        match tokens::read(source)? {
            Token::Tag { name, value } => {
                self.spacing = self.spacing.max(self.tags.first().map(|_| line_ends));
                return self.add_tag(name, value);
            }
            Token::Word(word) => return self.add_word(&word),
            Token::Comment(text) => {
                self.line.remarks.add_pgn_comment(&self.line.record.game, &text)
            }
            Token::Variation => {
                let variation = self.variations.len();
                variations::read(source, start, &mut self.variations)?;
                self.line.forks.push(Fork { variation, placements: self.fork });
            }
            Token::Escaped => self.line.record.unread.add(Loss::EscapedLines),
        }
        Ok(())
    }

    fn add_tag(&mut self, name: String, value: String) -> Result<(), ReadFault> {
        let key = name.to_ascii_lowercase();
        if let Some(&place) = self.places.get(&key) {
            if self.tags[place].1 != value {
                self.line.record.unread.add(Loss::RepeatedTags);
            }
            return Ok(());
        }
        self.places.insert(key.clone(), self.tags.len());
        self.tags.push((name, value.clone()));
        let start = self.line.record.game.start();
        let board = match key.as_str() {
            "fen" => fen::read(&value)?,
            "size" | "boardsize" => {
                let usual = ReadFault::board_of_size(&value)?.start();
                if self.places.contains_key("fen") { start } else { usual }
            }
            "variant" | "gametype" if value.to_lowercase().contains(tags::ANTI) => {
                start.with_goal(Goal::Fewest)
            }
            _ => return Ok(()),
        };
        let unread = std::mem::take(&mut self.line.record.unread);
        self.line.record =
            Record { unread, ..board.with_goal(board.goal().max(start.goal())).into() };
        Ok(())
    }

    fn add_word(&mut self, word: &str) -> Result<(), ReadFault> {
        self.has_moves = true;
        self.line.record.result = StatedResult::from_score(word);
        self.closed = word == "*" || self.line.record.result.is_some();
        if self.closed {
            Ok(())
        } else {
            variations::play_word(word, &mut self.line, &mut self.fork)
        }
    }

    fn theoretical(&self) -> Option<Theoretical> {
        let value = |name: &str| Some(&self.tags[*self.places.get(&name.to_ascii_lowercase())?].1);
        let empties = value(THEORETICAL_EMPTIES)?.parse().ok()?;
        let score = StatedResult::from_score(value(THEORETICAL_SCORE)?)?.share_of_64();
        Some(Theoretical { empties, score }).filter(|it| it.is_informative())
    }

    fn finish(mut self) -> Record {
        let theoretical = self.theoretical();
        let record = &mut self.line.record;
        record.theoretical = theoretical;
        let is_clock =
            |name| matches!(tags::find(&TAGS, name), Some(Tag::BlackClock | Tag::WhiteClock));
        let has_own_clocks = self.tags.iter().any(|(name, _)| is_clock(name));
        for (name, value) in &self.tags {
            let clock = || tags::clock_of(value).filter(|_| !has_own_clocks);
            match (name.to_ascii_lowercase().as_str(), tags::find(&TAGS, name)) {
                (_, Some(Tag::Date)) => record.set_tag(Tag::Date, value.trim_end_matches(".??")),
                (_, Some(Tag::BlackRating | Tag::WhiteRating)) if value == tags::NO_RATING => {}
                ("time", _) if value == tags::NO_TIME => {}
                (_, Some(tag)) => record.set_tag(tag, value),
                ("fen", _) => {}
                ("variant", _) if value == tags::ANTI => {}
                ("timecontrol", _) if clock().is_some() => {
                    for tag in [Tag::BlackClock, Tag::WhiteClock] {
                        record.set_tag(tag, &clock().unwrap_or_default());
                    }
                }
                ("theoreticalscore" | "theoreticalempties", _) if theoretical.is_some() => {}
                ("result", _) => match StatedResult::from_score(value) {
                    None if matches!(value.trim(), "" | "*" | "?") => {}
                    None => record.unread.add_tag(name),
                    stated => record.result = stated,
                },
                ("termination", _) if tags::find(&ENDINGS, value).is_some() => {
                    record.ending = tags::find(&ENDINGS, value);
                }
                _ => record.other_tags.push(OtherTag::new(Format::Pgn, name, value)),
            }
        }
        replay::imply_last_pass(record);
        self.line.finish(&self.variations, |items, line| variations::play(items, line))
    }
}
