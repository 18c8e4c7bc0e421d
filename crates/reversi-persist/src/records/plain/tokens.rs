//! Cuts a line into tokens. Whatever is no token, such as markup or punctuation, only separates.

use std::{borrow::Cow, ops::Range};

use logos::{Lexer, Logos};

use crate::records::{error::MAX_NESTING, model::StatedResult};

/// The longest match wins, and then the highest priority.
#[derive(Clone, Copy, Debug, PartialEq, Logos)]
#[logos(extras = bool)]
#[logos(subpattern html = "</?[a-z]+>|</h[1-6]>|<[a-z1-6]+ [a-z-]+=[^<>]*>|&#?[a-z0-9]+;")]
#[logos(subpattern escape = "%[02][0-9A-F]")]
#[logos(subpattern smiley = ":-?[()]")]
#[logos(skip(r"(?&html)|(?&escape)|(?&smiley)|[\s\S]", priority = 0))]
#[logos(subpattern square = "[a-hA-H][1-8]")]
#[logos(subpattern pass = "[pP]([aA]([sS][sS])?|[sS])")]
#[logos(subpattern letter = "[a-zA-ZÀ-ÖØ-öø-ɏͰ-ԯ]")]
#[logos(subpattern word = "(?&letter)|[0-9]")]
#[logos(subpattern respelt = "[a-h][- ][1-8]|[1-8][a-h]")]
#[logos(subpattern score = "[0-9]{1,2}([-–:]| +[-–:] +)[0-9]{1,2}|1/2-1/2|½-½")]
#[logos(subpattern link = r"(https?://|file://|www\.)[^ \t]*")]
pub enum Kind {
    /// Squares, or what was surely meant for them, so that a slip is reported and not passed over.
    #[regex(r"(?&pass)?((?&letter)[0-9]*)?(?&square)([0-9]+\.(?&square)|(?&word))*", priority = 9)]
    #[regex("(?&word)*(?&square)(?&square)(?&word)*|[a-iA-IА-я][0-9][0-9]?", priority = 8)]
    #[regex("(?&respelt)([ ,]*(?&respelt))+|[●○⚫⚪]{2,}|0[012]{7,}", priority = 7)]
    Moves,
    /// A square with its number or its side right before it, which [`read`] takes apart.
    #[regex("([0-9][0-9]?|[BW])(?&square)", priority = 10)]
    Prefixed,
    /// A slip if it follows a move, and otherwise a word.
    #[regex("(?&letter)[0-9][0-9]?|[a-h]|(?&respelt)", priority = 3)]
    Code,
    #[regex("(?&pass)|--+|@@@@", priority = 3)]
    Pass,
    /// In `2: 1.`, the first number ends a label.
    #[regex(r"#?[0-9]{1,3}(\.+|…|\))?|#?[0-9]+ *: *1[.):]|[(\[][0-9]+[)\]]", priority = 3)]
    Number,
    #[regex(r"(?&score)|\((?&score)\)", priority = 3)]
    Score,
    #[regex(r"[!?]+|\$[0-9]+")]
    Mark,
    /// Scripts without capitals put no space between a word and a square.
    #[regex(r"(?&word)+|[\u{530}-\u{1fff}ぁ-ヺ\u{3400}-\u{d7ff}][\u{530}-\u{1fff}々ぁ-ヺー\u{3400}-\u{d7ff}]*", priority = 1)]
    #[regex(
        r"(?&link)|[+-]?[0-9]+([-.:/][0-9]+)+|[+-][0-9]+|[0-9]+(\.[0-9]+)?%|#[0-9]{4,}",
        priority = 2
    )]
    #[regex("[0-9]+:0[0-9]|<h[1-6]>[^<0-9]*[0-9]*</h[1-6]>", priority = 4)]
    Word,
    #[regex("[●○⚫⚪]")]
    Side,
    #[regex("[:=]")]
    Colon,
    #[regex("[#%;]|//")]
    CommentMark,
    /// If they are never closed, the token is only the opening bracket.
    #[regex(r"[(\[{]", to_closing_bracket)]
    Brackets,
}

pub type Token = (Kind, Range<usize>);

pub fn read(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    for (kind, Range { start, end }) in Kind::lexer(text).spanned() {
        if kind == Ok(Kind::Prefixed) {
            let prefix =
                if text[start..].starts_with(['B', 'W']) { Kind::Side } else { Kind::Number };
            tokens.extend([(prefix, start..end - 2), (Kind::Moves, end - 2..end)]);
        } else {
            tokens.extend(kind.map(|kind| (kind, start..end)));
        }
    }
    tokens
}

/// Only round brackets nest, as variations do. After one that is not closed, no more are sought.
fn to_closing_bracket(lexer: &mut Lexer<Kind>) {
    let (closer, mut depth, mut in_braces) = (closer(lexer.slice()), 1, false);
    let last = lexer.remainder().bytes().take_while(|_| !lexer.extras).position(|byte| {
        match byte {
            _ if byte == closer && !in_braces => depth -= 1,
            b'(' if closer == b')' && !in_braces => depth += 1,
            b'{' | b'}' if closer == b')' => in_braces = byte == b'{',
            _ => {}
        }
        depth == 0 || depth > MAX_NESTING
    });
    lexer.extras |= depth != 0;
    lexer.bump(last.filter(|_| depth == 0).map_or(0, |last| last + 1));
}

pub fn closer(opener: &str) -> u8 {
    b")]}"["([{".find(opener).unwrap_or(0)]
}

/// Turns the full-width signs of East Asian keyboards into ASCII, and drops invisible characters.
pub fn normalise(text: &str) -> Cow<'_, str> {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = |symbol| match symbol {
        '！'..='～' => char::from_u32(u32::from(symbol) - OFFSET),
        '\u{3000}' | '\u{a0}' => Some(' '),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => None,
        _ => Some(symbol),
    };
    if text.is_ascii() { text.into() } else { text.chars().filter_map(plain).collect() }
}

/// How many squares are written. A longer number, as in "WOC2024", makes no square.
pub fn squares(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_square =
        |at: &usize| matches!(bytes[*at..], [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..]);
    let ends = |at: &usize| !bytes.get(at + 2).is_some_and(u8::is_ascii_digit);
    (0..bytes.len()).filter(is_square).filter(ends).count()
}

pub fn score(text: &str) -> Option<StatedResult> {
    StatedResult::from_score(text.trim_matches(['(', ')']))
}

pub fn numbers(text: &str) -> impl Iterator<Item = usize> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse)
}
