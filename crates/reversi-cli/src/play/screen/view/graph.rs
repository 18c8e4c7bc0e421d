//! A review's evaluation graph: black's lead rises from the middle, and white's hangs below it.

use ratatui::{layout::Rect, style::Style};
use reversi_core::Grade;
use reversi_study::{LineCommand, ReviewView};

use super::{canvas::Canvas, theme::Ink};
use crate::play::screen::action::Action;

/// A lead of this many discs fills three quarters of its half. The scale favours small leads.
const CLEAR_LEAD: f32 = 20.0;
pub const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The last row of `area` marks the mistakes and move `current`. A click goes to a column's move.
pub fn draw(canvas: &mut Canvas, area: Rect, review: &ReviewView, current: usize) {
    let (scores, theme) = (&review.scores, canvas.theme);
    if area.height < 3 || scores.is_empty() {
        return;
    }
    let half = (area.height - 1) / 2;
    let grade = |number: &usize| {
        let reviewed = number.checked_sub(1).map(|index| &review.moves[index]);
        reviewed.filter(|it| it.is_marked()).map(|it| it.grade)
    };
    let move_at = |column: u16| usize::from(column) * scores.len() / usize::from(area.width);

    for column in 0..area.width {
        // Where moves share a column, it stands for the worst of them.
        let numbers = move_at(column)..move_at(column + 1).max(move_at(column) + 1);
        let is_current = numbers.contains(&current);
        let number = numbers.max_by_key(grade).unwrap_or_default();
        let lead = (scores[number] / CLEAR_LEAD).tanh();
        let eighths = (lead.abs() * f32::from(8 * half)).ceil() as u16;
        let ground = if is_current { Ink::Cursor } else { Ink::Felt };

        let x = area.x + column;
        for distance in 0..half {
            let filled = usize::from(eighths.saturating_sub(8 * distance).min(8));
            let (above, below) = if lead > 0.0 { (filled, 0) } else { (0, filled) };
            let letter = |filled, letter| if filled > 0 { letter } else { ' ' };
            let (upper, lower, lower_style) = if theme.paints() {
                (BARS[above], BARS[8 - below], theme.on(ground, Ink::White))
            } else {
                (letter(above, 'X'), letter(below, 'O'), theme.on(Ink::White, ground))
            };
            let middle = area.y + half;
            canvas.buffer[(x, middle - 1 - distance)]
                .set_char(upper)
                .set_style(theme.on(Ink::Black, ground));
            canvas.buffer[(x, middle + distance)].set_char(lower).set_style(lower_style);
        }
        let (mark, style) = match grade(&number) {
            _ if is_current => ('^', Style::new().bold()),
            Some(grade) if grade >= Grade::Mistake => ('?', theme.bold(Ink::Warning)),
            _ => (' ', Style::new()),
        };
        canvas.buffer[(x, area.bottom() - 1)].set_char(mark).set_style(style);
        canvas
            .targets
            .add(Rect { x, width: 1, ..area }, Action::Give(LineCommand::ShowMove(number).into()));
    }
}
