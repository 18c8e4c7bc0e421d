use std::io::Read;

use crate::records::{error::ReadFault, properties, text::Source};

/// Enough text to recognise a tag by, and to read its name.
pub const LOOKAHEAD: usize = 64;

pub enum Token {
    Tag {
        name: String,
        value: String,
    },
    Comment(String),
    /// A move, a move number or a result.
    Word(String),
    /// The bracket that opens a variation.
    Variation,
    /// A line that starts with `%` or `#`.
    Escaped,
}

/// The name of the tag that `text` starts with, as in `[Event "`.
pub fn tag_name(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let rest = inside.trim_start_matches(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
    let name = &inside[..inside.len() - rest.len()];
    (!name.is_empty() && rest.trim_start_matches([' ', '\t']).starts_with(QUOTES)).then_some(name)
}

/// Word processors turn straight quotes into curly ones.
const QUOTES: [char; 3] = ['"', '“', '”'];

pub fn starts_with_tag(text: &str) -> bool {
    tag_name(text).is_some()
}

/// Reads the token at the cursor, which must not be at white space. It always advances.
pub fn read(source: &mut Source<impl Read>) -> Result<Token, ReadFault> {
    let rest_of_line = |source: &mut Source<_>| source.take_while(|symbol| symbol != '\n');
    if properties::opens_game(source.ahead(LOOKAHEAD)) {
        return Err(ReadFault::other_format(&rest_of_line(source)));
    }
    match source.advance().ok_or(ReadFault::Truncated)? {
        '[' => read_tag(source),
        '{' => read_comment(source).map(Token::Comment),
        '(' => Ok(Token::Variation),
        ';' => Ok(Token::Comment(rest_of_line(source))),
        '%' | '#' => {
            rest_of_line(source);
            Ok(Token::Escaped)
        }
        first => {
            let rest = source.take_while(|next| !next.is_whitespace() && !"[{(;$".contains(next));
            Ok(Token::Word(format!("{first}{rest}")))
        }
    }
}

/// The value ends at a quote that a `]` follows, since not every writer escapes the others.
fn read_tag(source: &mut Source<impl Read>) -> Result<Token, ReadFault> {
    let name = source.take_while(|symbol| symbol != '\n' && !QUOTES.contains(&symbol));
    let unclosed = || ReadFault::expected("a tag such as [Black \"name\"]", &format!("[{name}"));
    let next_on_line = |source: &mut Source<_>| match source.peek() {
        Some('\n') | None => Err(unclosed()),
        Some(_) => source.advance().ok_or(ReadFault::Truncated),
    };
    next_on_line(source)?;
    let mut value = String::new();
    loop {
        match next_on_line(source)? {
            '\\' if matches!(source.peek(), Some('\\' | '"')) => value.push(next_on_line(source)?),
            quote if QUOTES.contains(&quote) && closes_tag(source, quote) => break,
            symbol => value.push(symbol),
        }
    }
    while next_on_line(source)? != ']' {}
    Ok(Token::Tag { name: name.trim().into(), value })
}

fn closes_tag(source: &mut Source<impl Read>, quote: char) -> bool {
    let ahead = source.ahead(LOOKAHEAD);
    // A curled quote is ordinary text too, so it closes only the last tag of its line.
    match quote {
        '"' => ahead.starts_with(']') || ahead.starts_with(" ]"),
        _ => ahead.starts_with("]\n"),
    }
}

pub fn read_comment(source: &mut Source<impl Read>) -> Result<String, ReadFault> {
    let mut text = String::new();
    loop {
        match advance_within_game(source, '{')? {
            '}' => return Ok(text),
            symbol => text.push(symbol),
        }
    }
}

/// The next character, unless the next game's tags come before `opened` is closed.
pub fn advance_within_game(
    source: &mut Source<impl Read>,
    opened: char,
) -> Result<char, ReadFault> {
    let next = source.advance();
    next.filter(|&symbol| symbol != '\n' || !starts_with_tag(source.ahead(LOOKAHEAD)))
        .ok_or_else(|| ReadFault::unclosed(opened))
}
