//! The scores after a board in an OBF line: `; A2:+38; C7:+36;`.

use std::fmt;

use reversi_core::Move;

use super::cells::uncommented;
use crate::records::{error::ReadFault, model::Record};

/// Whether what follows a board is scores, rather than moves.
pub fn is_score_list(text: &str) -> bool {
    let first = uncommented(text).split(';').next().unwrap_or_default();
    first.split_whitespace().next().is_some_and(|it| it.contains(':') && !it.ends_with(':'))
        || read_entry(first).is_some()
}

/// A score, after a move and a colon or alone.
fn read_entry(entry: &str) -> Option<(Option<Move>, i32)> {
    match entry.split_once(':').or(entry.trim().split_once([' ', '\t'])) {
        Some((played, score)) => Some((Some(played.parse().ok()?), score.trim().parse().ok()?)),
        None => Some((None, entry.trim().parse().ok()?)),
    }
}

pub fn read_scores(mut record: Record, text: &str) -> Result<Record, ReadFault> {
    for entry in text.split(';').filter(|entry| !entry.trim().is_empty()) {
        let (played, score) = match read_entry(entry) {
            // Edax's mark for "no more moves".
            Some((Some(Move::Pass), -127)) => continue,
            Some(scored @ (_, -64..=64)) => scored,
            _ => return Err(ReadFault::expected("a scored move such as A2:+38", entry)),
        };
        if let Some(played) = played {
            let illegal = |reason| ReadFault::IllegalMove(1, played, reason);
            record.position().play(played).map_err(illegal)?;
            record.move_scores.push((played, score));
        }
        record.stated_score = record.stated_score.max(Some(score));
    }
    Ok(record)
}

pub fn write(record: &Record, f: &mut impl fmt::Write) -> fmt::Result {
    write!(f, "{};", record.position())?;
    let best_listed = record.move_scores.iter().map(|&(_, score)| score).max();
    if let Some(score) = record.stated_score.filter(|&score| Some(score) != best_listed) {
        write!(f, " {score:+};")?;
    }
    for (played, score) in &record.move_scores {
        write!(f, " {:.2}:{score:+};", played.to_string().to_uppercase())?;
    }
    writeln!(f)
}
