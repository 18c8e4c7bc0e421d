//! Tells the text formats apart by their first lines.

use super::{
    csv,
    format::Format,
    json, pgn,
    plain::{self, Shape},
    properties,
};

/// How much text is enough to get past any title.
pub const HEAD_BYTES: usize = 1 << 13;

/// Detects the format from the first line that is not a title or a comment. It also returns the
/// number of lines above that one.
pub fn text_format(head: &str) -> (Format, usize) {
    let mut rest = head;
    for (titles, line) in head.split_inclusive('\n').enumerate() {
        if let Some(format) = format_from(line, rest) {
            return (format, titles);
        }
        rest = &rest[line.len()..];
    }
    (Format::Transcript, 0)
}

/// The format that `line`, the first of `text`, shows, if any.
fn format_from(line: &str, text: &str) -> Option<Format> {
    let trimmed = line.trim();
    let mut openings = line.match_indices('(').map(|(offset, _)| &text[offset..]);
    if trimmed.is_empty() {
        return None;
    } else if pgn::starts_with_tag(trimmed) {
        return Some(Format::Pgn);
    } else if json::starts(text) {
        return Some(Format::Json);
    } else if csv::separator(text).is_some() && !properties::is_within(line) {
        return Some(Format::Csv);
    } else if !trimmed.starts_with(['%', '#'])
        && let Some(tree) = openings.find_map(properties::after_opening)
    {
        return Some(tree_format(tree));
    }
    match plain::shape(trimmed) {
        Shape::Moves if line.contains('{') && text.lines().any(pgn::starts_with_tag) => {
            Some(Format::Pgn)
        }
        Shape::Moves => Some(Format::Transcript),
        Shape::Cells => Some(board_format(trimmed)),
        Shape::Words => None,
    }
}

fn board_format(line: &str) -> Format {
    match line.split_once(';') {
        None => Format::Board,
        Some((_, rest)) if rest.is_empty() || plain::is_score_list(rest) => Format::Obf,
        Some(_) => Format::Transcript,
    }
}

/// The `GM` property tells the two apart: it is a number in SGF, and a name in GGF.
fn tree_format(tree: &str) -> Format {
    let tree = tree.to_ascii_uppercase();
    let is_ggf = match tree.split_once("GM[") {
        Some((_, game)) => game.trim_start().starts_with(char::is_alphabetic),
        None => tree.contains("BO["),
    };
    if is_ggf { Format::Ggf } else { Format::Sgf }
}

/// Text has few control characters, whereas images and archives are full of them.
pub fn is_binary(head: &str) -> bool {
    let is_code =
        |symbol: &char| symbol.is_control() && !symbol.is_whitespace() && *symbol != '\x1b';
    head.chars().take(256).filter(is_code).count() > 8 || head.chars().take(4).any(|it| it == '\0')
}
