//! The symbols that boards are drawn with.

use std::collections::BTreeSet;

use super::tokens::squares;
use crate::records::text::FENCE;

/// The discs and dots of boards that are drawn in Unicode.
pub fn to_ascii(symbol: char) -> char {
    match symbol {
        '●' | '⚫' => 'X',
        '○' | '⚪' => 'O',
        '·' | '🟩' => '-',
        _ => symbol,
    }
}

/// The digit 0 counts as a cell, so that the error can say that it is ambiguous. A small h is too
/// common in words to be taken for a hole.
pub fn count(text: &str) -> usize {
    let is_cell = |symbol: &char| {
        let plain = to_ascii(*symbol).to_ascii_uppercase();
        *symbol == 'H' || matches!(plain, 'X' | 'O' | 'B' | 'W' | '*' | '@' | '-' | '.' | '_' | '0')
    };
    text.chars().filter(is_cell).count()
}

pub fn is_separator(symbol: char) -> bool {
    let is_quote = matches!(symbol, '`' | '"' | '“' | '”' | '「' | '」' | '[' | ']' | '(' | ')');
    is_quote || symbol.is_whitespace() || matches!(symbol, '|' | '│' | ',' | '/' | '<' | '>')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A row's number, if it has one, and what follows it.
pub fn split_number(row: &str) -> (Option<usize>, &str) {
    let row = row.trim_start_matches(is_separator);
    match row.strip_prefix('0').unwrap_or(row).split_at_checked(1) {
        Some((digit, rest))
            if ("1"..="9").contains(&digit) && !rest.starts_with(char::is_numeric) =>
        {
            (digit.parse().ok(), rest.trim_start_matches(':'))
        }
        _ => (None, row),
    }
}

/// The first symbols after any row number.
fn head(text: &str, length: usize) -> String {
    split_number(text).1.chars().filter(|&symbol| !is_separator(symbol)).take(length).collect()
}

/// A line without its comment, and without space around it.
pub fn uncommented(text: &str) -> &str {
    text.split(['%', '#']).next().unwrap_or_default().split("//").next().unwrap_or_default().trim()
}

/// Whether a line is blank, ruled, a fence or a board's column letters. Eight dashes are an empty
/// row instead, and two are a pass.
pub fn is_rule(text: &str) -> bool {
    let is_stroke = |symbol| matches!(symbol, '-' | '+' | '=' | '~' | '─'..='╿') && symbol != '│';
    let letters = text.chars().filter(|&symbol| !is_separator(symbol));
    let is_ruled = letters.clone().all(|it| is_stroke(it) || it == ':') && text.contains(is_stroke);
    let widths = || Vec::from_iter(words(text).map(|it| it.replace(['=', '~'], "").len()));
    let is_row = || [&[2][..], &[8], &[1; 8], &[2; 8]].contains(&&*widths());
    let in_order = letters.clone().zip('a'..).take_while(|(it, due)| it.eq_ignore_ascii_case(due));
    match in_order.count() {
        // Some programs print other text beside the letters.
        8 => squares(text) == 0,
        columns @ 4.. => columns == letters.count(),
        _ if text.starts_with(FENCE) => text.chars().all(|it| it.is_alphabetic() || it == '`'),
        _ => (is_ruled || text.trim_matches(['*', '_']).is_empty()) && !is_row(),
    }
}

/// At most one of the first eight symbols is not a cell.
pub fn starts_with_cells(text: &str) -> bool {
    let head = head(text, 8);
    let is_number = || head.matches(char::is_numeric).count() >= 6 && text.len() < 64;
    let has_cells = count(&head) >= head.chars().count().clamp(4, 7);
    has_cells && squares(&head) == 0 && !is_number() && text != "@@@@"
}

/// Whether `text` starts with all the squares of a board.
pub fn starts_with_board(text: &str) -> bool {
    starts_with_cells(text) && count(&head(text, 72)) >= 60
}

/// Whether `text` is a row or a board in any symbols: it has that many, and few different ones.
pub fn is_drawing(text: &str) -> bool {
    let head = if squares(text) == 0 { head(text, 66) } else { String::new() };
    let kinds = BTreeSet::from_iter(head.chars()).len();
    matches!((head.chars().count(), kinds), (7 | 8, ..=3) | (60..=65, 2..=5))
}

/// Whether what [`find_board`] found is too long to be a word such as "Bob!".
pub fn is_sure(board: &str) -> bool {
    board.len() >= 60 || count(board) >= 7 && starts_with_cells(board)
}

/// The label before a board or a row of one, and that board with all that follows it.
pub fn find_board(text: &str) -> Option<(&str, &str)> {
    // The narrowest board has four columns.
    (text.len() >= 4).then_some(())?;
    let is_first =
        || starts_with_cells(uncommented(text)) || is_drawing(text) && !text.starts_with('#');
    let (label, board) = text.split_at(whole_board(text).or_else(|| is_first().then_some(0))?);
    let is_comment = label.starts_with(['#', '%', '/'])
        || squares(label) > 0 && label.contains(['#', '%', ';', '(', '[', '{']);
    let board = board.strip_suffix("**").filter(|_| label.ends_with("**")).unwrap_or(board);
    (!is_comment).then_some((label.trim_end_matches("BO"), board))
}

/// Where a whole board starts, after any label. GGS writes `BO[8 … *]`.
fn whole_board(text: &str) -> Option<usize> {
    // Most lines of moves are told from a board at a glance.
    let has_long_word = || text.as_bytes().split(|&byte| byte == b' ').any(|it| it.len() >= 60);
    let cells_in = |word: &str| match word.chars().count() {
        1 => 1,
        // The stop of a move's number is not an empty square.
        ..=3 if word.starts_with(|it| matches!(it, '1'..='9')) => 0,
        _ => count(word),
    };
    let has_cells = || has_long_word() || words(text).map(cells_in).sum::<usize>() >= 60;
    (text.len() >= 60 + 2 * squares(text) && has_cells()).then_some(())?;
    let is_end = |symbol: char| is_separator(symbol) || matches!(symbol, ':' | '=' | ';');
    let mut words = text.split_inclusive(is_end).scan(0, |end, word| {
        *end += word.len();
        let word = word.strip_prefix("**").filter(|_| text.ends_with("**")).unwrap_or(word);
        Some((*end - word.len(), word.trim_end_matches(is_end)))
    });
    let unbroken = words.clone().find(|(_, word)| word.len() >= 60 && is_drawing(word));
    let sized = || text.find("[8").filter(|&at| starts_with_board(&text[at..]));
    let is_spaced = |&(at, word): &(usize, &str)| count(word) > 0 && starts_with_board(&text[at..]);
    let may_be_spaced = unbroken.is_none() && !starts_with_cells(text);
    // So many symbols in a row, each alone, are a board even if they are unknown.
    let is_drawn = |it: &(usize, _)| lone_symbols(&text[it.0..]).nth(59).is_some();
    let spaced =
        may_be_spaced.then(|| words.clone().find(is_spaced).or_else(|| words.find(is_drawn)));
    unbroken.map(|it| it.0).or_else(sized).or(spaced.flatten().map(|it| it.0))
}

/// The symbols that stand alone, up to the first longer word.
fn lone_symbols(text: &str) -> impl Iterator<Item = char> {
    words(text).map_while(|word| word.parse().ok())
}
