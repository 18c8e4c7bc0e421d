//! What a line of plain text is, judged by its shape alone.

use reversi_core::Square;

/// Whatever is in doubt counts as moves or cells, so that a typing mistake is reported rather than
/// taken for a title.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Nothing, a comment, a ruled line, or a board's column letters.
    Blank,
    /// A board, or a row of one.
    Cells,
    Moves,
    /// Words.
    Prose,
}

pub struct Line {
    pub number: usize,
    pub kind: Kind,
    pub text: String,
}

pub fn classify(text: &str) -> Kind {
    let text = uncommented(text);
    if text.is_empty() || is_rule(text) || is_column_header(text) {
        Kind::Blank
    } else if starts_with_cells(text) {
        Kind::Cells
    } else if is_prose(text) {
        Kind::Prose
    } else {
        Kind::Moves
    }
}

/// Whether nothing would be lost by passing over `text`: it is words, or a lone symbol.
pub fn is_free_of_moves(text: &str) -> bool {
    text.len() <= 1 || is_prose(text)
}

/// The digit 0 is among them so that it is refused by name.
pub fn is_cell(symbol: char) -> bool {
    "XOBW*@-._0".contains(to_ascii_cell(symbol).to_ascii_uppercase())
}

/// The discs and dots of boards that are drawn in Unicode.
pub fn to_ascii_cell(symbol: char) -> char {
    match symbol {
        '●' | '⚫' => 'X',
        '○' | '⚪' => 'O',
        '·' => '-',
        _ => symbol,
    }
}

pub fn is_cell_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '|' | '│' | ',' | '/' | '(' | ')')
}

/// Eight dashes are an empty row, and two a pass.
fn is_rule(text: &str) -> bool {
    let is_line_art = |symbol| matches!(symbol, '+' | '=' | '~' | '─'..='╿') && symbol != '│';
    let is_filler = |symbol| symbol == '-' || is_cell_separator(symbol);
    let only_dashes = text.bytes().all(|byte| byte == b'-');
    only_dashes && !matches!(text.len(), 2 | 8)
        || text.contains(is_line_art) && text.chars().all(|s| is_line_art(s) || is_filler(s))
}

fn is_column_header(text: &str) -> bool {
    let letters = text.chars().filter(|&symbol| !is_cell_separator(symbol));
    letters.clone().count() >= 4
        && letters.zip('a'..).all(|(found, wanted)| found.eq_ignore_ascii_case(&wanted))
}

/// After any row number, at most one of the first eight symbols is not a cell.
fn starts_with_cells(text: &str) -> bool {
    let unnumbered = text.trim_start_matches(|symbol| matches!(symbol, '1'..='9'));
    let head = || unnumbered.chars().filter(|&symbol| !is_cell_separator(symbol)).take(8);
    let cells = head().filter(|&symbol| is_cell(symbol) || symbol == '1').count();
    let has_square = squares(&head().collect::<String>()).next().is_some();
    let is_number = head().filter(char::is_ascii_digit).count() >= 6 && text.len() < 64;
    cells >= head().count().clamp(4, 7) && !has_square && !is_number && text != "@@@@"
}

/// Prose has a word or a year, and never has two squares in a row.
fn is_prose(text: &str) -> bool {
    let mut pairs = squares(text).zip(squares(text).skip(1));
    if pairs.any(|(one, next)| !text[one + 2..next].contains(char::is_alphabetic)) {
        return false;
    }
    let has_word = text.split(|symbol: char| !symbol.is_alphabetic()).any(is_word);
    let has_year = text.split(|symbol: char| !symbol.is_ascii_digit()).any(|run| run.len() == 4);
    match squares(text).next() {
        // "f5xyz" is a mistake, where "F1 club" is a title.
        Some(0) => has_word && text.contains(' '),
        Some(_) => has_word,
        None => has_word || has_year,
    }
}

/// Whether letters are more than passes and a column can account for.
fn is_word(letters: &str) -> bool {
    let passless = letters.to_lowercase().replace("pass", "").replace("pa", "").replace("ps", "");
    passless.len() >= 3
}

/// Where squares are written. A longer number, as in "WOC2024", makes no square.
fn squares(text: &str) -> impl Iterator<Item = usize> {
    let ends_number = |end| !text.as_bytes().get(end).is_some_and(u8::is_ascii_digit);
    let is_square = |start| text.get(start..start + 2).is_some_and(|s| s.parse::<Square>().is_ok());
    (0..text.len()).filter(move |&start| is_square(start) && ends_number(start + 2))
}

/// A line without its comment, and without space around it.
pub fn uncommented(text: &str) -> &str {
    text.split(['%', '#']).next().unwrap_or_default().trim()
}

/// Whether a line starts with move number 1.
pub fn starts_numbering(text: &str) -> bool {
    text.split_once('.').is_some_and(|(number, _)| number.trim().parse() == Ok(1))
}
