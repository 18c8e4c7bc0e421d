//! The syntax that GGF and SGF share: `(;`, properties such as `B[f5]`, and `)`.

use std::io::Read;

use super::{
    error::{MAX_NESTING, ReadError, ReadFault},
    model::Record,
    pgn, plain,
    text::Source,
};

/// How far to look for the start of a game.
const LOOKAHEAD: usize = 64;

/// One value of a property. A property with several values appears once for each.
pub struct Property {
    pub name: String,
    pub value: String,
    pub line: usize,
    /// Which node of the main line it is in.
    pub node: usize,
}

impl Property {
    /// The error for a square under a name that is no colour's.
    pub fn stray_move(&self) -> ReadError {
        let found = format!("{}[{}]", self.name, self.value);
        ReadFault::expected("a move such as B[f5]", &found).on_line(self.line)
    }
}

#[derive(Default)]
pub struct Tree {
    /// Those of the main line, in order.
    pub properties: Vec<Property>,
    has_variations: bool,
}

impl Tree {
    /// Notes, in the record that was made of the main line, that there was more.
    pub fn complete(&self, mut record: Record) -> Record {
        if self.has_variations {
            record.unread.add("variations");
        }
        record
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// A backslash is an ordinary character.
    Ggf,
    /// A backslash escapes the next character.
    Sgf,
}

/// If `text` opens a tree or a variation, what follows its `(;`.
pub fn after_opening(text: &str) -> Option<&str> {
    Some(text.strip_prefix('(')?.trim_start().strip_prefix(';')?.trim_start())
}

/// Whether `text` opens a new game, rather than a variation.
pub fn opens_game(text: &str) -> bool {
    after_opening(text).is_some_and(|rest| rest.starts_with("GM[") || rest.starts_with("FF["))
}

/// Whether a tree opens anywhere in `text`.
pub fn is_within(text: &str) -> bool {
    text.match_indices('(').any(|(offset, _)| opens_game(&text[offset..]))
}

/// Reads the next tree.
pub fn read(source: &mut Source<impl Read>, dialect: Dialect) -> Option<Result<Tree, ReadError>> {
    if let Err(error) = skip_to_tree(source) {
        return Some(Err(error));
    }
    source.advance()?;
    Some(read_tree(source, dialect))
}

/// Skips titles and game counts, but nothing that looks like a game or its remains.
fn skip_to_tree(source: &mut Source<impl Read>) -> Result<(), ReadError> {
    let (first_line, mut skipped) = (source.line(), String::new());
    while after_opening(source.ahead(LOOKAHEAD)).is_none()
        && let Some(symbol) = source.advance()
    {
        skipped.push(symbol);
    }
    for (line, text) in (first_line..).zip(skipped.lines()) {
        let is_count = text.chars().all(|symbol| symbol.is_ascii_digit() || symbol.is_whitespace());
        if text.contains("B[") || text.contains("W[") {
            let fault = ReadFault::Malformed("moves outside a game: \"(;\" is missing".into());
            return Err(fault.on_line(line));
        } else if pgn::starts_with_tag(text.trim()) || plain::holds_play(text) {
            return Err(ReadFault::other_format(text).on_line(line));
        } else if !is_count {
            source.pass_over_text();
        }
    }
    Ok(())
}

/// Reads to the end of the tree even after a fault, so that the next one is found.
fn read_tree(source: &mut Source<impl Read>, dialect: Dialect) -> Result<Tree, ReadError> {
    let first_line = source.line();
    let cut_short = || ReadFault::Truncated.on_line(first_line);
    let (mut tree, mut first_error) = (Tree::default(), None);
    let (mut depth, mut node, mut on_main_line) = (1, 0, true);
    let mut name = String::new();
    while depth > 0 {
        let line = source.line();
        let mut fail = |fault: ReadFault| _ = first_error.get_or_insert(fault.on_line(line));
        if source.peek().is_some_and(char::is_alphabetic) {
            name = source.take_while(char::is_alphanumeric);
            source.take_while(char::is_whitespace);
            if source.peek().is_some_and(|next| next != '[') {
                fail(ReadFault::expected("a property such as B[f5]", &name));
            }
            name = short_name(&name);
            continue;
        }
        match advance_within_game(source).ok_or_else(cut_short)? {
            '[' => {
                let value = read_value(source, dialect).ok_or_else(cut_short)?;
                if name.is_empty() {
                    fail(ReadFault::expected("a property's name before its value", &value));
                } else if on_main_line {
                    tree.properties.push(Property { name: name.clone(), value, line, node });
                } else {
                    tree.has_variations = true;
                }
                continue;
            }
            ';' => node += 1,
            '(' => depth += 1,
            // The first variation to close is the main line; all that follows is other lines.
            ')' => (depth, on_main_line) = (depth - 1, false),
            symbol if symbol.is_whitespace() => continue,
            symbol => fail(ReadFault::expected("a property such as B[f5]", &symbol.to_string())),
        }
        if depth > MAX_NESTING {
            fail(ReadFault::TooDeep);
        }
        name.clear();
    }
    first_error.map_or(Ok(tree), Err)
}

/// Old SGF spells names out, as `AddBlack`, and only the capitals count.
fn short_name(name: &str) -> String {
    // Far longer than any real name, and each value takes a copy.
    let name: String = name.chars().take(16).collect();
    match name.to_ascii_uppercase() {
        word if word == "BLACK" || word == "WHITE" => word[..1].into(),
        _ if name.len() > 2 && name.starts_with(char::is_uppercase) => {
            name.replace(|symbol: char| symbol.is_ascii_lowercase(), "")
        }
        word => word,
    }
}

fn read_value(source: &mut Source<impl Read>, dialect: Dialect) -> Option<String> {
    let mut value = String::new();
    loop {
        let is_quoted = dialect == Dialect::Sgf && quotes_game(source.ahead(LOOKAHEAD));
        match if is_quoted { source.advance()? } else { advance_within_game(source)? } {
            ']' => return Some(value),
            '\\' if dialect == Dialect::Sgf => {
                value.extend(Some(source.advance()?).filter(|&escaped| escaped != '\n'));
            }
            symbol => value.push(symbol),
        }
    }
}

/// Whether `text` opens a game whose first bracket is escaped, as it is in a comment.
fn quotes_game(text: &str) -> bool {
    let mut head = text.bytes().take(LOOKAHEAD);
    opens_game(text) && head.find(|byte| b"\\]".contains(byte)) == Some(b'\\')
}

/// The next character, unless a new game starts there: a game cut short must not swallow it.
fn advance_within_game(source: &mut Source<impl Read>) -> Option<char> {
    if opens_game(source.ahead(LOOKAHEAD)) { None } else { source.advance() }
}
