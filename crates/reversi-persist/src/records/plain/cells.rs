//! The symbols that boards are drawn with.

use super::tokens::squares;

/// The digit 0 counts as a cell, so that the error can say that it is ambiguous.
pub fn is_cell(symbol: char) -> bool {
    let symbol = to_ascii_cell(symbol).to_ascii_uppercase();
    matches!(symbol, 'X' | 'O' | 'B' | 'W' | '*' | '@' | '-' | '.' | '_' | '0')
}

/// The discs and dots of boards that are drawn in Unicode.
pub fn to_ascii_cell(symbol: char) -> char {
    match symbol {
        '●' | '⚫' => 'X',
        '○' | '⚪' => 'O',
        '·' | '🟩' => '-',
        _ => symbol,
    }
}

pub fn is_cell_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '|' | '│' | ',' | '/' | '(' | ')')
}

/// A line without its comment, and without space around it.
pub fn uncommented(text: &str) -> &str {
    text.split(['%', '#']).next().unwrap_or_default().split("//").next().unwrap_or_default().trim()
}

/// Whether `text` is a ruled line, a fence or a board's column letters. Eight dashes are an empty
/// row instead, and two are a pass.
pub fn is_rule(text: &str) -> bool {
    let is_line_art = |symbol| matches!(symbol, '+' | '=' | '~' | '─'..='╿') && symbol != '│';
    let is_filler = |symbol| matches!(symbol, '-' | ':') || is_cell_separator(symbol);
    let is_repeated = |byte| text.bytes().all(|it| it == byte) && !matches!(text.len(), 2 | 8);
    let is_under_header = || {
        let columns = text.split('|').filter(|column| column.contains('-')).count();
        text.contains(':') || columns > 1 && (columns < 4 || text.contains("---"))
    };
    b"-*_".iter().copied().any(is_repeated)
        || text.chars().all(|it| is_line_art(it) || is_filler(it))
            && (text.contains(is_line_art) || is_under_header())
        || text
            .strip_prefix("```")
            .is_some_and(|language| language.chars().all(|it| it.is_alphabetic() || it == '`'))
        || is_column_header(text)
}

/// Whether `text` is a board's column letters. Some programs print other text beside them.
fn is_column_header(text: &str) -> bool {
    let letters = text.chars().filter(|&symbol| !is_cell_separator(symbol));
    let pairs = letters.clone().zip('a'..);
    let in_order = pairs.take_while(|(found, wanted)| found.eq_ignore_ascii_case(wanted)).count();
    in_order >= 4 && in_order == letters.count() || in_order == 8 && squares(text) == 0
}

/// After any row number, at most one of the first eight symbols is not a cell.
pub fn starts_with_cells(text: &str) -> bool {
    let unnumbered = text.trim_start_matches(|symbol| matches!(symbol, '1'..='9'));
    let symbols = unnumbered.chars().filter(|&symbol| !is_cell_separator(symbol));
    let head = String::from_iter(symbols.take(8));
    let cells = head.matches(|symbol| is_cell(symbol) || symbol == '1').count();
    let is_number = || head.matches(char::is_numeric).count() >= 6 && text.len() < 64;
    let has_square =
        || (0..head.len()).any(|at| head.get(at..at + 2).is_some_and(|it| squares(it) > 0));
    cells >= head.chars().count().clamp(4, 7) && !has_square() && !is_number() && text != "@@@@"
}

/// Whether `text` starts with all the squares of a board.
pub fn starts_with_board(text: &str) -> bool {
    starts_with_cells(text) && text.chars().filter(|&symbol| is_cell(symbol)).nth(59).is_some()
}

/// Whether a line of cells is too long to be a word such as "Bob!".
pub fn is_whole_row(text: &str) -> bool {
    text.chars().filter(|&symbol| is_cell(symbol)).nth(6).is_some()
}

/// The label before a board or a row of one, and that board with all that follows it.
pub fn find_board(text: &str) -> Option<(&str, String)> {
    // Most lines of moves are told from a board at a glance.
    text.chars().filter(|&symbol| is_cell(symbol)).nth(3)?;
    let is_quote = |symbol| matches!(symbol, '`' | '"' | '“' | '”' | '「' | '」' | '[' | ']');
    let is_end = |it: char| is_cell_separator(it) || is_quote(it) || matches!(it, ':' | '=');
    let mut end = 0;
    let whole = text.split_inclusive(is_end).find_map(|word| {
        let cells = word.strip_prefix("**").filter(|_| text.ends_with("**")).unwrap_or(word);
        end += word.len();
        let count = cells.chars().take_while(|&it| is_cell(it)).count();
        (64..=65).contains(&count).then_some(end - cells.len())
    });
    // GGS writes `[8 … *]`.
    let after =
        |mark| Some(text.find(mark)? + str::len(mark)).filter(|&at| starts_with_board(&text[at..]));
    let first = || starts_with_cells(uncommented(text)).then_some(0);
    let (label, board) =
        text.split_at(whole.or_else(first).or_else(|| after("[8")).or_else(|| after(":"))?);
    let is_comment = label.starts_with(['#', '%', '/'])
        || squares(label) > 0 && label.contains(['#', '%', ';', '(', '[', '{']);
    let board = if label.ends_with("**") { board.trim_end_matches('*') } else { board };
    let board = board
        .strip_suffix('.')
        .filter(|it| it.ends_with(" X") || it.ends_with(" O"))
        .unwrap_or(board);
    let (head, tail) = board.split_at(board.find(';').unwrap_or(board.len()));
    (!is_comment).then(|| {
        (label.trim_end_matches("[8").trim_end_matches("BO"), head.replace(is_quote, " ") + tail)
    })
}
