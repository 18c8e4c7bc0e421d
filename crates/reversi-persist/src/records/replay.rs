//! Plays written moves into a record, and says what is wrong with those that cannot be played.

use std::collections::BTreeMap;

use reversi_core::{Color, Game, IllegalMove, Move, TranscriptFault};

use super::{
    error::ReadFault,
    model::{Record, Tag},
};

/// The number that the next move of `game` has in messages.
pub fn next_number(game: &Game) -> usize {
    game.placements().len() + 1
}

/// Plays a move that its format marks with a colour. A forced pass may be written or left out.
pub fn play_marked(record: &mut Record, color: Color, played: Move) -> Result<(), ReadFault> {
    let number = next_number(&record.game);
    let illegal = |reason| ReadFault::IllegalMove(number, played, reason);
    let has_turn = record.game.turn() == Some(color);
    record.pass_pending = match played {
        // Some programs close a game with a pass by each side.
        Move::Pass if record.game.is_over() => false,
        Move::Pass if has_turn => return Err(illegal(IllegalMove::PassNotForced)),
        Move::Pass if record.pass_pending => false,
        Move::Place(square) if has_turn || record.game.is_over() => {
            record.game.play(square).map_err(illegal)?.forced_pass()
        }
        _ => return Err(ReadFault::OutOfTurn(number, played, color)),
    };
    Ok(())
}

/// Plays moves written as in a transcript. Those before a fault stay played.
pub fn play_text(game: &mut Game, text: &str) -> Result<(), ReadFault> {
    game.play_transcript(text).map_err(|error| {
        let number = error.move_number();
        let written: String = text[error.offset()..].chars().take(2).collect();
        match error.fault() {
            TranscriptFault::Illegal(reason) => {
                ReadFault::IllegalMove(number, written.parse().unwrap_or(Move::Pass), reason)
            }
            _ => ReadFault::unreadable_move(number, &written),
        }
    })
}

/// Makes the pass that a format with no need to write passes leaves implied after its last move.
pub fn imply_last_pass(record: &mut Record) {
    record.pass_pending &= record.game.last().is_none();
}

/// Gathers a game's comments, of which a move may have any number.
#[derive(Default)]
pub struct Comments(BTreeMap<usize, String>);

impl Comments {
    /// Adds a comment on the latest move of `game`, or on the game if it has no move yet.
    pub fn add(&mut self, game: &Game, text: &str) {
        self.0.entry(game.placements().len()).or_default().extend([text.trim(), "\n"]);
    }

    pub fn attach_to(self, record: &mut Record) {
        for (placements, text) in self.0 {
            let Some(index) = placements.checked_sub(1) else {
                record.set_tag(Tag::Comment, &text);
                continue;
            };
            let note = record.note(index).cloned().unwrap_or_default();
            record.set_note(index, note.with_comment(&text));
        }
    }
}
