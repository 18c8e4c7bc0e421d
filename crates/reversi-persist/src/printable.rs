//! Text is made safe as it enters a record, so that the code that shows it need not do so.

/// Makes `text` safe to print on one line of a terminal.
///
/// Line breaks and tabs become spaces. Other control characters, and those that change the
/// direction of text, become U+FFFD.
///
/// ```
/// assert_eq!(reversi_persist::printable("two\nlines\x1b[2J"), "two lines\u{fffd}[2J");
/// ```
#[doc(hidden)]
pub fn printable(text: &str) -> String {
    text.chars().map(printable_symbol).collect()
}

/// Like [`printable`], without space around it.
#[cfg(feature = "records")]
pub fn single_line(text: &str) -> String {
    printable(text.trim())
}

/// Like [`single_line`], keeping line breaks.
#[cfg(feature = "records")]
pub fn lines(text: &str) -> String {
    text.trim().lines().map(single_line).collect::<Vec<_>>().join("\n")
}

fn printable_symbol(symbol: char) -> char {
    let reorders_text = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_no_character = matches!(symbol, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    match symbol {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        _ if symbol.is_control() || reorders_text || is_no_character => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    }
}
