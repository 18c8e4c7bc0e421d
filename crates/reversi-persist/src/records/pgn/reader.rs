use std::{
    collections::{BTreeMap, btree_map::Entry},
    io::Read,
};

use reversi_core::Position;

use super::{
    fen,
    tags::{self, ENDINGS, TAGS},
    tokens::{self, LOOKAHEAD, Token},
};
use crate::records::{
    error::{ReadError, ReadFault},
    model::{Record, StatedResult},
    plain::{self, Kind},
    replay::{self, Comments},
    text::Source,
};

/// How much of a line decides whether it is a title.
const TITLE_BYTES: usize = 256;

/// A game as far as it has been read.
struct Draft {
    record: Record,
    /// By lower-case name. Of two tags with one name, the first counts.
    tags: BTreeMap<String, String>,
    comments: Comments,
    has_moves: bool,
    closed: bool,
}

/// Reads to the end of the game even after a fault, so that the next one is found.
pub fn read(source: &mut Source<impl Read>) -> Option<Result<Record, ReadError>> {
    skip_titles(source)?;
    let mut draft = Draft {
        record: Position::START.into(),
        tags: BTreeMap::new(),
        comments: Comments::default(),
        has_moves: false,
        closed: false,
    };
    let mut first_error = None;
    loop {
        let line_ends = source.take_while(char::is_whitespace).matches('\n').count();
        let (line, ahead) = (source.line(), source.ahead(LOOKAHEAD));
        if ahead.is_empty() || draft.ends_before(ahead, line_ends) {
            break;
        }
        if let Err(fault) = tokens::read(source).and_then(|token| draft.add(token)) {
            first_error.get_or_insert(fault.on_line(line));
        }
    }
    (!source.has_failed()).then(|| first_error.map_or_else(|| Ok(draft.finish()), Err))
}

/// Returns `None` at the end of the text.
fn skip_titles(source: &mut Source<impl Read>) -> Option<()> {
    loop {
        source.take_while(char::is_whitespace);
        source.peek()?;
        let head = source.ahead(TITLE_BYTES).chars().take(TITLE_BYTES);
        let line: String = head.take_while(|&symbol| symbol != '\n').collect();
        let is_title = matches!(plain::classify(&line), Kind::Prose | Kind::Blank);
        if !is_title || line.starts_with('[') || line.contains('{') {
            return Some(());
        }
        source.read_line()?;
    }
}

impl Draft {
    /// Whether the text `ahead`, which follows this many line ends, is another game's.
    fn ends_before(&self, ahead: &str, line_ends: usize) -> bool {
        match tokens::tag_name(ahead) {
            Some(name) => {
                let repeated = line_ends > 1 && self.tags.contains_key(&name.to_ascii_lowercase());
                self.has_moves || repeated
            }
            None => self.closed && (line_ends > 0 || !ahead.starts_with(['{', ';'])),
        }
    }

    fn add(&mut self, token: Token) -> Result<(), ReadFault> {
        match token {
            Token::Tag { name, value } => return self.add_tag(name, value),
            Token::Word(word) => return self.add_word(&word),
            Token::Comment(text) => self.comments.add(&self.record.game, &text),
            Token::Ignored => {}
        }
        Ok(())
    }

    fn add_tag(&mut self, name: String, value: String) -> Result<(), ReadFault> {
        let Entry::Vacant(entry) = self.tags.entry(name.clone()) else { return Ok(()) };
        let value = entry.insert(value);
        match name.as_str() {
            "fen" => self.record = fen::read(value)?.into(),
            "size" | "boardsize" => ReadFault::check_size(value.split('x').next().unwrap_or(""))?,
            "variant" | "gametype" if value.to_lowercase().contains("anti") => {
                return Err(ReadFault::anti_reversi());
            }
            _ => {}
        }
        Ok(())
    }

    fn add_word(&mut self, word: &str) -> Result<(), ReadFault> {
        self.has_moves = true;
        self.record.result = StatedResult::from_score(word);
        self.closed = word == "*" || self.record.result.is_some();
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        if self.closed || is_number(word.trim_start_matches('$')) {
            return Ok(());
        }
        replay::play_text(&mut self.record.game, word.trim_end_matches(['!', '?']))
    }

    fn finish(self) -> Record {
        let mut record = self.record;
        for (name, value) in &self.tags {
            match (name.as_str(), tags::find(&TAGS, name)) {
                (_, Some(tag)) => record.set_tag(tag, value),
                ("result", _) => record.result = StatedResult::from_score(value).or(record.result),
                ("termination", _) => record.ending = tags::find(&ENDINGS, value),
                _ => {}
            }
        }
        self.comments.attach_to(&mut record);
        replay::imply_last_pass(&mut record);
        record
    }
}
