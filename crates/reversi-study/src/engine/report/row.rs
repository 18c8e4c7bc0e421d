//! One move's row in the table.

use reversi_ai::coach::ReviewedMove;
use reversi_core::coach::Comment;

use super::{Report, Voice};
use crate::{MoveView, ScoreView};

pub const COLUMNS: [Report; 5] = [
    Report::SideColumn,
    Report::MoveColumn,
    Report::ScoreColumn,
    Report::BestColumn,
    Report::LossColumn,
];

/// The side, the move with its grade's mark and its score; then any better move, and the discs lost.
pub fn cells(reviewed: &ReviewedMove, view: &MoveView, voice: &Voice) -> [String; 5] {
    let (side, played) = (voice.say(view.color), format!("{}{}", view.played, view.mark));
    let score = ScoreView::new(reviewed.score(), reviewed.is_exact()).text;
    if view.best == view.played {
        return [side, played, score, String::new(), String::new()];
    }
    [side, played, score, view.best.to_string(), loss(reviewed, &Voice::default())]
}

pub fn loss(reviewed: &ReviewedMove, voice: &Voice) -> String {
    let discs = reviewed.loss().discs();
    if reviewed.is_exact() { format!("{discs:.0}") } else { voice.decimal(discs) }
}

/// The lines of the last column: whether it is a book move, and the grade with its two main
/// reasons. An error also has the merit of the better move, the punishing line and any remarks.
pub fn remarks(it: &MoveView, voice: &Voice) -> Vec<String> {
    let mut grade = voice.say(it.grade);
    if it.is_book {
        grade = voice.say(Report::InBook(grade));
    }
    if it.is_harmless {
        grade = voice.say(Report::Harmless(grade));
    }
    let mut reasons = it.reasons.iter().map(|reason| voice.say(reason));
    let also = |reason| voice.say(Report::Also(reason));
    let mut lines = match it.repeats {
        _ if it.is_usual => return vec![voice.say(Report::Usual)],
        _ if it.grade.is_error() && !it.is_marked() => return vec![grade],
        Some(number) => {
            let repeats = voice.say(Report::Repeats { grade, number });
            return [repeats].into_iter().chain(reasons.next().map(also)).collect();
        }
        _ if !it.grade.is_choice() || it.reasons.is_empty() => vec![grade],
        _ if it.is_marked() => {
            let first = voice.say(Report::Graded { grade, reasons: voice.phrases(reasons.next()) });
            [first].into_iter().chain(reasons.next().map(also)).collect()
        }
        _ => vec![voice.say(Report::Graded { grade, reasons: voice.phrases(reasons.take(2)) })],
    };
    if let Some(merit) = it.best_reasons.last().filter(|_| it.is_marked()) {
        lines.push(voice.say(Report::Reason { played: it.best, reason: voice.say(merit) }));
    }
    if !it.punishment.is_empty() {
        lines.push(voice.say(Report::Punishment(voice.line(&it.punishment))));
    }
    let of_people = it.comment.parts().iter().filter(|part| matches!(part, Comment::Remark { .. }));
    lines.extend(of_people.map(|remark| voice.say(remark)));
    lines
}
