//! Tells the text formats apart by their first lines.

use super::{
    format::Format,
    pgn,
    plain::{self, Kind},
    tree,
};

/// How much text is enough to get past any title.
pub const HEAD_BYTES: usize = 1 << 13;

/// The first line that is not a title or a comment decides.
pub fn text_format(head: &str) -> Format {
    let mut rest = head;
    for line in head.split_inclusive('\n') {
        let (from_here, text) = (rest, line.trim());
        rest = &rest[line.len()..];
        if pgn::starts_with_tag(text) {
            return Format::Pgn;
        }
        let mut openings = line.match_indices('(').map(|(offset, _)| &from_here[offset..]);
        if !text.starts_with(['%', '#'])
            && let Some(tree) = openings.find_map(tree::after_opening)
        {
            return tree_format(tree);
        }
        match plain::classify(text) {
            Kind::Moves if text.contains('{') => return Format::Pgn,
            // A number alone may be the count of games that starts a line of GGF.
            Kind::Moves if text.contains(char::is_alphabetic) => return Format::Transcript,
            Kind::Cells => return board_format(text),
            _ => {}
        }
    }
    Format::Transcript
}

fn board_format(line: &str) -> Format {
    match line.split_once(';') {
        None => Format::Board,
        Some((_, rest)) if rest.is_empty() || plain::is_score_list(rest) => Format::Obf,
        Some(_) => Format::Transcript,
    }
}

/// SGF numbers its games, and GGF names them.
fn tree_format(tree: &str) -> Format {
    let tree = tree.to_ascii_uppercase();
    let is_ggf = match tree.split_once("GM[") {
        Some((_, game)) => game.trim_start().starts_with(char::is_alphabetic),
        None => tree.contains("BO["),
    };
    if is_ggf { Format::Ggf } else { Format::Sgf }
}

/// Text has a stray control code at most; images and archives are full of them.
pub fn is_binary(head: &str) -> bool {
    let is_code =
        |symbol: &char| symbol.is_control() && !symbol.is_whitespace() && *symbol != '\x1b';
    head.chars().take(256).filter(is_code).count() > 8
}
