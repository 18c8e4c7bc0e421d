//! Whose move it is on a board.

use reversi_core::{Color, ParsePositionError, Position};

use crate::records::error::ReadFault;

/// The side that words such as `X`, `White to move`, `black's turn` or `To play: O` give the move.
pub fn stated(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let words =
        text.split(|symbol: char| !symbol.is_alphanumeric() && !matches!(symbol, '*' | '@'));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    if let [word] = words[..] {
        return color(word);
    }
    let side_first = words.windows(3).find_map(|phrase| match *phrase {
        [side, "to" | "s", "move" | "play" | "turn"] => color(side),
        _ => None,
    });
    side_first.or(match words[..] {
        [.., "move" | "play" | "turn" | "side", side] | [side, "moves" | "plays"] => color(side),
        _ => None,
    })
}

fn color(word: &str) -> Option<Color> {
    match word {
        "black" | "b" | "x" | "*" | "@" => Some(Color::Black),
        "white" | "w" | "o" => Some(Color::White),
        _ => None,
    }
}

/// Gives the move to the only side that it can belong to. Counting discs would not do: one pass
/// earlier in the game makes it wrong.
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
