//! The player's games as records. This is all that saves know of records.

use reversi_core::{Color, Outcome};
use reversi_play::{Board, Forfeit, Session};

use crate::{Ending, FinishedGame, Record, StatedResult, Tag, records::Date};

/// The game, with its players' names if one is the computer, its clock, its imposed moves, and any
/// resignation or timeout.
impl From<&Board> for Record {
    fn from(board: &Board) -> Self {
        let mut record = Self::from(board.game().clone());
        if let Some(forfeit) = board.forfeit() {
            let is_timeout = matches!(forfeit, Forfeit::Timeout(_));
            let ending = if is_timeout { Ending::Timeout } else { Ending::Resignation };
            let result = StatedResult::Outcome(Outcome::Win(!forfeit.loser()));
            record = record.with_result(result).with_ending(ending);
        }
        if let Some(clock) = board.settings().clock().map(|it| Tag::clock_text(it.clock())) {
            record = record.with_tag(Tag::BlackClock, &clock).with_tag(Tag::WhiteClock, &clock);
        }
        if let imposed @ 1.. = board.settings().start().imposed_moves() {
            record = record.with_tag(Tag::ImposedMoves, &imposed.to_string());
        }
        let Some(strength) = board.settings().opponents_seat().strength() else { return record };
        let [player, computer] = match board.settings().color() {
            Color::Black => [Tag::Black, Tag::White],
            Color::White => [Tag::White, Tag::Black],
        };
        record.with_tag(player, "Player").with_tag(computer, &format!("Computer ({strength})"))
    }
}

/// The same record as for the session's board.
impl From<&Session> for Record {
    fn from(session: &Session) -> Self {
        session.board().into()
    }
}

/// The same record as for its board, with the date on which the game finished.
impl From<&FinishedGame> for Record {
    fn from(finished: &FinishedGame) -> Self {
        let record = Self::from(&finished.board());
        match Date::from_timestamp(finished.time.cast_signed()).filter(|_| finished.time > 0) {
            Some(date) => {
                let text = format!("{} {} UTC", date.joined("-"), date.time.unwrap_or_default());
                record.with_tag(Tag::Date, &text)
            }
            None => record,
        }
    }
}
