//! What the words around a board say: whose move it is, and what the goal is.

use reversi_core::{Color, Goal, ParsePositionError, Position, Shape};

use super::{splitting::is_play, tokens::squares};
use crate::records::error::ReadFault;

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|it: char| !it.is_alphanumeric() && !"*@●○⚫⚪".contains(it));
    words.filter(|word| !word.is_empty()).collect()
}

/// The side that words such as `X`, `White to move`, `black's turn` or `To play: O` give the move.
pub fn stated(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let words = words(&text);
    let side_first = words.windows(3).find_map(|phrase| match *phrase {
        [side, "to" | "s", "move" | "play" | "turn"] if words[0] != "after" => color(side),
        _ => None,
    });
    side_first.or(match words[..] {
        _ if tells_last_move(&words) => None,
        [.., "move" | "play" | "turn" | "side", side] | [side, "moves" | "plays"] | [side] => {
            color(side)
        }
        _ => None,
    })
}

/// The side that words such as `Last move: black` or `White moved last` leave the move to.
pub fn implied(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let words = words(&text);
    let mut sides = words.iter().filter(|_| tells_last_move(&words)).filter_map(|word| color(word));
    sides.next().filter(|_| sides.next().is_none()).map(|side| !side)
}

/// Whether a line says nothing but who moved last, or where.
pub fn is_about_last_move(text: &str) -> bool {
    let is_short = (8..40).contains(&text.len()) && squares(text) < 2;
    is_short && tells_last_move(&words(&text.to_lowercase())) && stated(text).is_none()
}

fn tells_last_move(words: &[&str]) -> bool {
    let is_move = |word| matches!(word, "move" | "moved" | "play" | "played" | "player" | "turn");
    let is_past = |word| matches!(word, "last" | "previous" | "just");
    words.windows(2).any(|it| is_past(it[0]) && is_move(it[1]) || is_move(it[0]) && it[1] == "last")
        || matches!(words, ["after", _, "s", "move"])
}

/// The sides that the words after a board give the move, and the words that say something else.
/// A side without words counts only if it `may_be_bare`.
pub fn split_off(text: &str, may_be_bare: bool) -> (Vec<Color>, String) {
    let all = Vec::from_iter(text.split_whitespace());
    // A side stands by itself in "X best c5" and "White 12", but not in "White wins" or "X: 4 O: 1".
    let stands_alone = || {
        let has_verb = all.get(1).is_some_and(|it| it.chars().all(char::is_alphabetic));
        let has_other = words(text).into_iter().skip(1).any(|word| color(word).is_some());
        may_be_bare && (all[0].len() == 1 || !has_verb && !has_other && !all[0].ends_with(':'))
    };
    let mut lengths = (1..=all.len().min(3)).rev().filter(|&length| length > 1 || stands_alone());
    let first = lengths.find_map(|length| stated(&all[..length].join(" ")).zip(Some(length)));
    let rest = all[first.map_or(0, |it| it.1)..].join(" ");
    let second = stated(&rest).filter(|_| may_be_bare || all.len() > 1);
    let sides = [first.map(|it| it.0).or_else(|| implied(&rest)), second].into_iter().flatten();
    (sides.collect(), if color(&rest).is_some() { String::new() } else { rest })
}

/// Whether a line under a board says whose move it is, or that it is nobody's.
pub fn is_footer(text: &str) -> bool {
    let words = text.split(';').next().unwrap_or_default().trim().to_lowercase();
    (stated(&words).is_some() || words.starts_with("game over")) && !is_play(&words)
}

/// Whether a word says that fewer discs win.
pub fn is_anti(word: &str) -> bool {
    let word = word.trim_matches(|it: char| !it.is_alphanumeric());
    ["anti", "anti-reversi"].iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// The side that a word or a symbol stands for.
pub fn color(word: &str) -> Option<Color> {
    const NAMES: [&str; 2] = [
        "black b x * @ ● ⚫ noir noirs schwarz nero negras zwart чёрные черные 黒 黒番 黒先 黑 흑",
        "white w o ○ ⚪ blanc blancs weiß weiss bianco blancas wit белые 白 白番 白先 백",
    ];
    let word = (word.len() < 16).then(|| word.to_lowercase())?;
    Color::ALL.into_iter().find(|&color| NAMES[color as usize].split(' ').any(|name| name == word))
}

/// Infers the side to move, if only one side can have it. The parity of the disc count is not used,
/// because one earlier pass would make it wrong.
pub fn infer(board: Position) -> Result<Position, ReadFault> {
    let [black, white] = Color::ALL.map(|color| board.with_turn(color));
    let is_start = Shape::of(board).is_some_and(|it| it.start() == black.with_goal(Goal::Most));
    if is_start || white.legal_moves().is_empty() {
        Ok(black)
    } else if black.legal_moves().is_empty() {
        Ok(white)
    } else {
        Err(ReadFault::Board(ParsePositionError::MissingTurn))
    }
}
