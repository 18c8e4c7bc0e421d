//! The coach's part of the panel: a puzzle, live analysis or a review, and a record's own comment.

use ratatui::{layout::Rect, style::Stylize, text::Span};
use reversi_core::Color;
use reversi_study::{AnalysisView, ReviewView, SideGameView, View};

use super::{
    canvas::{Canvas, capitalized, take_rows},
    graph,
    theme::Ink,
};
use crate::play::screen::action::Action;

pub fn draw(canvas: &mut Canvas, area: &mut Rect, view: &View) {
    let top = area.y;
    match (&view.analysis, &view.side_game) {
        (Some(live), _) => analysis(canvas, area, live, view.turn),
        (_, Some(side @ SideGameView { puzzle: Some(puzzle), .. })) => {
            let text = match () {
                _ if puzzle.is_refuted => {
                    Span::styled("That does not win.", canvas.theme.bold(Ink::Warning))
                }
                _ if puzzle.is_solved => Span::styled("Solved!", canvas.theme.bold(Ink::Accent)),
                _ => side.heading.detail.as_str().into(),
            };
            canvas.paragraph(area, text);
        }
        (_, Some(SideGameView { reviewing: Some(done), length, .. })) => {
            canvas.line(area, format!("Reviewing: {done} of {length} moves"));
        }
        (_, Some(side @ SideGameView { review: Some(done), is_stepping: true, .. })) => {
            review(canvas, area, done, side);
        }
        _ => {}
    }
    if let Some(note) = view.side_game.as_ref().and_then(|side| side.note.as_deref()) {
        canvas.paragraph(area, note.italic());
    }
    take_rows(area, u16::from(area.y > top));
}

fn analysis(canvas: &mut Canvas, area: &mut Rect, analysis: &AnalysisView, turn: Option<Color>) {
    const MOST_MOVES: usize = 5;
    let (Some(best), Some(mover)) = (analysis.lines.first(), turn) else {
        return canvas.line(area, "Analysis".dim());
    };
    canvas.line(area, format!("Analysis, {}", analysis.reach).dim());
    canvas.line(area, format!("{}'s winning chance: {}%", capitalized(mover), best.chance));

    let plies = usize::from(area.width - 9) / 3;
    for line in analysis.lines.iter().take(MOST_MOVES) {
        let rest = line.moves.iter().skip(1).take(plies);
        let rest = rest.map(|played| played.square().map_or(" --".into(), |it| format!(" {it}")));
        let head = format!("{} {:>5} ", line.moves[0], line.score.text);
        canvas.line(area, vec![head.bold(), String::from_iter(rest).dim()]);
    }
}

fn review(canvas: &mut Canvas, area: &mut Rect, review: &ReviewView, side: &SideGameView) {
    let bar_rows = (area.height / 6).clamp(1, 4);
    graph::draw(canvas, take_rows(area, 2 * bar_rows + 1), review, side.at);

    let accuracy = review.accuracy.iter().flat_map(|&(color, percent)| {
        [canvas.chip(color), format!(" {:<5}", format!("{percent:.0}%")).into()]
    });
    let accuracy = Vec::from_iter(["Accuracy ".dim()].into_iter().chain(accuracy));
    canvas.line(area, accuracy);
    if let Some(number) = review.turning_move {
        let turning = format!("The result turned at move {number}.");
        canvas.link(&mut take_rows(area, 1), turning, Action::Seek(number));
    }
    if let Some(it) = &side.reviewed {
        take_rows(area, u16::from(area.height > 7));
        let heading = format!(" {}. {}{}  {}", it.number, it.played, it.mark, it.score.text);
        canvas.line(area, vec![canvas.chip(it.color), heading.bold()]);
        canvas.paragraph(area, it.comment.as_str());
    }
}
