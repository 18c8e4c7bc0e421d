//! Whose move it is on a board.

use reversi_core::{Color, ParsePositionError, Position};

use super::{splitting::is_play, tokens::squares};
use crate::records::error::ReadFault;

const PAST: [&str; 3] = ["last", "previous", "just"];

fn words(text: &str) -> Vec<&str> {
    let words =
        text.split(|symbol: char| !symbol.is_alphanumeric() && !matches!(symbol, '*' | '@'));
    words.filter(|word| !word.is_empty()).collect()
}

/// The side that words such as `X`, `White to move`, `black's turn` or `To play: O` give the move.
pub fn stated(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let words = words(&text);
    let side_first = words.windows(3).find_map(|phrase| match *phrase {
        [side, "to" | "s", "move" | "play" | "turn"] => color(side),
        _ => None,
    });
    side_first.filter(|_| words[0] != "after").or(match words[..] {
        _ if tells_last_move(&words) => None,
        [.., "move" | "play" | "turn" | "side", side] | [side, "moves" | "plays"] => color(side),
        [side] => color(side),
        _ => None,
    })
}

/// The side that words such as `Last move: black` or `White moved last` leave the move to.
pub fn implied(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let words = words(&text);
    let mut sides = words.iter().filter_map(|word| color(word));
    let side = sides.next().filter(|_| sides.next().is_none() && tells_last_move(&words))?;
    Some(!side)
}

/// Whether a line says nothing but who moved last, or where.
pub fn is_about_last_move(text: &str) -> bool {
    (8..40).contains(&text.len())
        && tells_last_move(&words(&text.to_lowercase()))
        && stated(text).is_none()
        && squares(text) < 2
}

fn tells_last_move(words: &[&str]) -> bool {
    let is_move = |word| matches!(word, "move" | "moved" | "play" | "played" | "player" | "turn");
    matches!(words, ["after", _, "s", "move"])
        || words.windows(2).any(|pair| {
            PAST.contains(&pair[0]) && is_move(pair[1]) || is_move(pair[0]) && pair[1] == "last"
        })
}

/// How many of the first words name the side to move. Those of "White wins" do not.
pub fn phrase_length(words: &[&str]) -> usize {
    let is_verb = |word: &str| {
        ["to", "move", "play", "turn"].contains(&&*word.trim_end_matches([':', '.']).to_lowercase())
    };
    let length = words
        .iter()
        .take_while(|it| is_verb(it) || color(it.trim_end_matches("'s")).is_some())
        .count();
    let goes_on = words.get(length).is_some_and(|it| it.chars().all(char::is_alphabetic));
    if length == 1 && goes_on { 0 } else { length }
}

/// Whether a line under a board says whose move it is, or that it is nobody's.
pub fn is_footer(text: &str) -> bool {
    let words = text.split(';').next().unwrap_or_default().trim().to_lowercase();
    (stated(&words).is_some() || words.starts_with("game over")) && !is_play(&words)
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
    if black == Position::START || white.legal_moves().is_empty() {
        Ok(black)
    } else if black.legal_moves().is_empty() {
        Ok(white)
    } else {
        Err(ReadFault::Board(ParsePositionError::MissingTurn))
    }
}
