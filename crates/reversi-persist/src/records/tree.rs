//! The syntax that GGF and SGF share: `(;`, properties such as `B[f5]`, and `)`.

use std::io::Read;

use super::{
    error::{MAX_NESTING, ReadError, ReadFault},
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
fn opens_game(text: &str) -> bool {
    after_opening(text).is_some_and(|rest| rest.starts_with("GM[") || rest.starts_with("FF["))
}

/// Reads the next tree, and returns the properties of its main line in order.
pub fn read(
    source: &mut Source<impl Read>,
    dialect: Dialect,
) -> Option<Result<Vec<Property>, ReadError>> {
    if let Err(error) = skip_to_tree(source) {
        return Some(Err(error));
    }
    source.advance()?;
    Some(read_tree(source, dialect))
}

/// Skips titles and game counts, but not the remains of a game.
fn skip_to_tree(source: &mut Source<impl Read>) -> Result<(), ReadError> {
    let mut stray_move = None;
    loop {
        let (line, ahead) = (source.line(), source.ahead(LOOKAHEAD));
        if ahead.starts_with("B[") || ahead.starts_with("W[") {
            stray_move.get_or_insert(line);
        }
        if after_opening(ahead).is_some() || source.advance().is_none() {
            let fault = || ReadFault::Malformed("moves outside a game: \"(;\" is missing".into());
            return stray_move.map_or(Ok(()), |line| Err(fault().on_line(line)));
        }
    }
}

/// Reads to the end of the tree even after a fault, so that the next one is found.
fn read_tree(source: &mut Source<impl Read>, dialect: Dialect) -> Result<Vec<Property>, ReadError> {
    let first_line = source.line();
    let cut_short = || ReadFault::Truncated.on_line(first_line);
    let (mut properties, mut first_error) = (Vec::new(), None);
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
            // Far longer than any real name, and each value takes a copy.
            name = name.chars().take(16).collect::<String>().to_ascii_uppercase();
            continue;
        }
        match advance_within_game(source).ok_or_else(cut_short)? {
            '[' => {
                let value = read_value(source, dialect).ok_or_else(cut_short)?;
                if name.is_empty() {
                    fail(ReadFault::expected("a property's name before its value", &value));
                } else if on_main_line {
                    properties.push(Property { name: name.clone(), value, line, node });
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
    first_error.map_or(Ok(properties), Err)
}

fn read_value(source: &mut Source<impl Read>, dialect: Dialect) -> Option<String> {
    let mut value = String::new();
    loop {
        match advance_within_game(source)? {
            ']' => return Some(value),
            '\\' if dialect == Dialect::Sgf => {
                value.extend(Some(source.advance()?).filter(|&escaped| escaped != '\n'));
            }
            symbol => value.push(symbol),
        }
    }
}

/// The next character, unless a new game starts there: a game cut short must not swallow it.
fn advance_within_game(source: &mut Source<impl Read>) -> Option<char> {
    if opens_game(source.ahead(LOOKAHEAD)) { None } else { source.advance() }
}
