//! Logistello's `+f5-d6+c3: -26 10`, which signs each move and ends with black's margin.

use reversi_core::{Color, Game, Move};

use super::tokens::squares;
use crate::{
    Loss,
    records::{
        error::ReadFault,
        model::{Record, StatedResult},
        replay,
    },
};

pub fn read(text: &str) -> Option<Result<Record, ReadFault>> {
    (squares(text.strip_prefix('+')?.get(..2)?) == 1).then(|| play(text))
}

fn play(text: &str) -> Result<Record, ReadFault> {
    let (moves, outcome) = text.split_once(':').unwrap_or((text, ""));
    let mut record = Record::from(Game::new());
    for (sign, written) in moves.matches(['+', '-']).zip(moves[1..].split(['+', '-'])) {
        let number = replay::next_number(&record.game);
        let played =
            written.parse::<Move>().map_err(|_| ReadFault::unreadable_move(number, written))?;
        let color = if sign == "+" { Color::Black } else { Color::White };
        replay::play_marked(&mut record, color, played)?;
    }
    let numbers: Result<Vec<f32>, _> = outcome.split_whitespace().map(str::parse).collect();
    let numbers = numbers.map_err(|_| ReadFault::expected("black's margin", outcome))?;
    record.result = numbers.first().copied().and_then(StatedResult::from_margin);
    if numbers.len() > 1 {
        record.unread.add(Loss::LogistelloNumbers);
    }
    replay::imply_last_pass(&mut record);
    Ok(record)
}
