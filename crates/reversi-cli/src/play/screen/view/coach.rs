//! The coach's part of the panel: a puzzle, a drill, live analysis, the explorer or a review,
//! and a record's own comment.

use crate::language::{say, t, widest};
use ratatui::{layout::Rect, style::Stylize, text::Span};
use reversi_core::Color;
use reversi_study::{AnalysisView, LineCommand, MoveView, ReviewView, SideGameView, View};

use super::{
    canvas::{Button, Canvas, capitalized, take_rows},
    explorer, graph,
    theme::Ink,
};
use crate::play::screen::{
    action::{Action, Shortcut},
    study_menu::coach_command,
};

const ERROR_ROWS: u16 = 8;
const SUMMARY_ROWS: u16 = 5;

pub fn draw(canvas: &mut Canvas, area: &mut Rect, view: &View) {
    let top = area.y;
    match (&view.analysis, &view.side_game) {
        (Some(live), _) => analysis(canvas, area, live, view.turn),
        (_, Some(SideGameView { drill: Some(drill), heading, .. })) => match &drill.explanation {
            Some(explanation) => canvas.paragraph(area, say(explanation)),
            None => {
                canvas.paragraph(area, t!("ui-sentence", text = capitalized(say(&heading.detail))))
            }
        },
        _ if view.explorer.is_some() => {
            view.explorer.iter().for_each(|it| explorer::draw(canvas, area, it))
        }
        (_, Some(side @ SideGameView { puzzle: Some(puzzle), .. })) => {
            let text = match () {
                _ if puzzle.is_refuted => {
                    Span::styled(t!("ui-that-does-not-win"), canvas.theme.bold(Ink::Warning))
                }
                _ if puzzle.is_solved => {
                    Span::styled(t!("status-solved"), canvas.theme.bold(Ink::Accent))
                }
                _ => say(&side.heading.detail).into(),
            };
            canvas.paragraph(area, text);
        }
        (_, Some(SideGameView { editor: Some(_), .. })) => {
            canvas.paragraph(area, t!("ui-click-a-square-or-press"));
        }
        (_, Some(SideGameView { reviewing: Some(done), length, .. })) => {
            canvas.line(area, t!("ui-reviewing-moves", done = *done, length = *length));
        }
        (_, Some(side @ SideGameView { review: Some(done), is_stepping: true, .. })) => {
            review(canvas, area, done, side);
        }
        _ if view.is_newcomer => canvas.buttons(area, [Shortcut::HowToPlay.into()]),
        _ => {}
    }
    if let Some(SideGameView { line, at, is_stepping: true, .. }) = &view.side_game
        && let Some(last) = at.checked_sub(1).and_then(|index| line.get(index))
        && !last.alternatives.is_empty()
    {
        let mut row = take_rows(area, 1);
        canvas.link(&mut row, t!("ui-tab-switch-to").dim(), Action::Tab);
        for &square in &last.alternatives {
            let switch = LineCommand::Switch { after: at - 1, square };
            canvas.link(&mut row, format!(" {square}"), Action::Give(switch.into()));
        }
    }
    if let Some(note) = view.side_game.as_ref().and_then(|side| side.note.as_deref()) {
        canvas.paragraph(area, note.italic());
    }
    take_rows(area, u16::from(area.y > top));
}

fn analysis(canvas: &mut Canvas, area: &mut Rect, analysis: &AnalysisView, turn: Option<Color>) {
    const MOST_MOVES: usize = 5;
    if let Some(result) = &analysis.result {
        canvas.line(area, t!("ui-analysis-game-over").dim());
        return canvas.line(area, say(result).bold());
    }
    let (Some(best), Some(mover)) = (analysis.lines.first(), turn) else {
        return canvas.line(area, t!("ui-analysis").dim());
    };
    canvas.line(area, t!("ui-analysis-reach", reach = say(&analysis.reach)).dim());
    canvas.line(area, t!("ui-winning-chance-of", color = mover, percent = best.chance));

    for line in analysis.lines.iter().take(MOST_MOVES) {
        let mark = if line.is_book { t!("ui-in-book") } else { String::new() };
        let plies = usize::from(area.width.saturating_sub(9 + widest([&mark]))) / 3;
        let rest = line.moves.iter().skip(1).take(plies);
        let rest = rest.map(|played| played.square().map_or(" --".into(), |it| format!(" {it}")));
        let head = format!("{} {:>5} ", line.moves[0], line.score.text);
        canvas.line(area, vec![head.bold(), mark.into(), String::from_iter(rest).dim()]);
    }
}

fn review(canvas: &mut Canvas, area: &mut Rect, review: &ReviewView, side: &SideGameView) {
    let bar_rows = (area.height.saturating_sub(1 + SUMMARY_ROWS + ERROR_ROWS) / 2).clamp(1, 4);
    let current = side.reviewed.as_ref().map_or(side.at.min(side.reviewed_moves), |it| it.number);
    // In a small window, what is said about an error needs all the room.
    let rows_for =
        |it: &MoveView| 2 + textwrap::wrap(&say(&it.comment), usize::from(area.width)).len();
    let error = side.reviewed.as_ref().filter(|it| it.is_marked());
    let needed = error.map(|it| ERROR_ROWS.max(rows_for(it) as u16));
    if Some(area.height.saturating_sub(2 * bar_rows + 1)) >= needed {
        graph::draw(canvas, take_rows(area, 2 * bar_rows + 1), review, current);
    }
    if Some(area.height.saturating_sub(SUMMARY_ROWS)) >= needed {
        summary(canvas, area, review);
    }
    if let Some(it) = &side.reviewed {
        take_rows(area, u16::from(area.height > needed.unwrap_or(ERROR_ROWS)));
        reviewed_move(canvas, area, it, side.at);
    }
}

/// The moments that decided the game, each side's accuracy, and its worst moves with the discs that they lost.
fn summary(canvas: &mut Canvas, area: &mut Rect, review: &ReviewView) {
    let go_to = |number| Action::Give(LineCommand::ShowMove(number).into());
    if !review.moments.is_empty() {
        let mut row = take_rows(area, 1);
        canvas.link(&mut row, (t!("ui-decided") + " ").dim(), Action::Nothing);
        for it in review.moments.iter().map(|moment| &review.moves[moment.number - 1]) {
            canvas.link(&mut row, format!(" {}.{}", it.number, it.played).bold(), go_to(it.number));
        }
    }
    let accuracy = review.accuracy.iter().flat_map(|&(color, percent)| {
        [canvas.chip(color), format!(" {:<5}", format!("{percent:.0}%")).into()]
    });
    let accuracy = Vec::from_iter([(t!("ui-accuracy") + " ").dim()].into_iter().chain(accuracy));
    canvas.line(area, accuracy);
    for (color, numbers) in review.worst_moves.iter().filter(|(_, numbers)| !numbers.is_empty()) {
        let mut row = take_rows(area, 1);
        canvas.link(
            &mut row,
            vec![(t!("ui-worst") + " ").dim(), canvas.chip(*color)],
            Action::Nothing,
        );
        for it in numbers.iter().map(|number| &review.moves[number - 1]).filter(|it| it.is_marked())
        {
            let text = format!(" {}.{} -{} ", it.number, it.played, discs(it, it.loss));
            if text.trim_end().len() <= row.width.into() {
                canvas.link(&mut row, text, go_to(it.number));
            }
        }
    }
    canvas.buttons(area, [Button::named(Shortcut::Study, "ui-practise-or-hide-errors")]);
}

fn reviewed_move(canvas: &mut Canvas, area: &mut Rect, it: &MoveView, at: usize) {
    let when = if it.number == at + 1 { t!("ui-to-come") } else { String::new() };
    let heading = format!(" {}. {}{}  {}", it.number, it.played, it.mark, signed(it, it.score));
    canvas.line(area, vec![canvas.chip(it.color), heading.bold(), when.dim()]);
    if it.is_marked() {
        let keys = [('J', "ui-show-line"), ('K', "ui-better"), ('1', "ui-why"), ('2', "ui-why")];
        let buttons = keys.into_iter().take(2 + it.reasons.len()).filter_map(|(key, name)| {
            Some(Button::new(&key.to_string(), name, Action::Give(coach_command(key)?.into())))
        });
        canvas.buttons(area, buttons);
    }
    canvas.paragraph(area, say(&it.comment));
}

/// A proven number of discs is whole, and an estimate has one decimal.
fn discs(reviewed: &MoveView, discs: f32) -> String {
    format!("{:.*}", usize::from(!reviewed.is_exact), discs.abs())
}

fn signed(reviewed: &MoveView, score: f32) -> String {
    format!("{}{}", if score <= -0.05 { '-' } else { '+' }, discs(reviewed, score))
}
