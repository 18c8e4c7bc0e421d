//! The coach's part of the panel: a puzzle, live analysis, or a review.

use ratatui::{layout::Rect, style::Stylize, text::Span};
use reversi_ai::coach::Review;
use reversi_core::Color;
use reversi_play::PuzzleStage;

use super::{
    canvas::{Canvas, capitalized, take_rows},
    graph,
    theme::Ink,
};
use crate::{
    notation::{chance, discs},
    play::screen::{
        action::Action,
        app::{App, Lesson},
    },
};

pub fn draw(canvas: &mut Canvas, area: &mut Rect, app: &App) {
    match &app.coach.lesson {
        _ if app.coach.is_analyzing => analysis(canvas, area, app),
        Some(Lesson::Puzzle(run, _)) => puzzle(canvas, area, run.stage()),
        Some(Lesson::Reviewing { done }) => {
            let total = app.session.side_game().map_or(0, |record| record.placements().len());
            canvas.line(area, format!("Reviewing: {done} of {total} moves"));
        }
        Some(Lesson::Review(done)) if app.session.is_browsing() => review(canvas, area, done, app),
        Some(Lesson::Review(_)) | None => return,
    }
    take_rows(area, 1);
}

fn puzzle(canvas: &mut Canvas, area: &mut Rect, stage: PuzzleStage) {
    let text = match stage {
        PuzzleStage::Open | PuzzleStage::Judging(_) => "Win against perfect defence.".into(),
        PuzzleStage::Refuted => Span::styled("That does not win.", canvas.theme.bold(Ink::Warning)),
        PuzzleStage::Solved => Span::styled("Solved!", canvas.theme.bold(Ink::Accent)),
    };
    canvas.paragraph(area, text);
}

fn analysis(canvas: &mut Canvas, area: &mut Rect, app: &App) {
    const MOST_MOVES: usize = 5;
    let game = app.session.game();
    let Some(report) = app.coach.analysis(game) else {
        return canvas.line(area, "Analysis".dim());
    };
    let depth =
        if report.is_exact() { "exact".into() } else { format!("depth {}", report.depth()) };
    canvas.line(area, format!("Analysis, {depth}").dim());
    let chance = chance(game.position(), report.score(), report.is_exact());
    let mover = capitalized(game.position().turn());
    canvas.line(area, format!("{mover}'s winning chance: {chance}"));

    let plies = usize::from(area.width - 9) / 3;
    for scored in report.moves().iter().take(MOST_MOVES) {
        let line = scored.line().iter().skip(1).take(plies);
        let line = line.map(|played| played.square().map_or(" --".into(), |it| format!(" {it}")));
        let head = format!("{} {:>5} ", scored.played(), discs(scored.score(), scored.is_exact()));
        canvas.line(area, vec![head.bold(), String::from_iter(line).dim()]);
    }
}

fn review(canvas: &mut Canvas, area: &mut Rect, review: &Review, app: &App) {
    let number = app.session.game().placements().len();
    let bar_rows = (area.height / 6).clamp(1, 4);
    graph::draw(canvas, take_rows(area, 2 * bar_rows + 1), review, number);

    let accuracy = Color::ALL.into_iter().flat_map(|color| {
        let percent = review.accuracy(color).map_or("-".into(), |it| format!("{it:.0}%"));
        [canvas.chip(color), format!(" {percent:<5}").into()]
    });
    let accuracy = Vec::from_iter(["Accuracy ".dim()].into_iter().chain(accuracy));
    canvas.line(area, accuracy);
    if let Some(index) = review.turning_point() {
        let turning = format!("The result turned at move {}.", index + 1);
        canvas.link(&mut take_rows(area, 1), turning, Action::Seek(index + 1));
    }
    if let Some(reviewed) = app.coach.reviewed_move(app.session) {
        take_rows(area, u16::from(area.height > 7));
        let (played, mark) = (reviewed.played(), reviewed.grade().mark());
        let heading =
            format!(" {number}. {played}{mark}  {}", discs(reviewed.score(), reviewed.is_exact()));
        canvas.line(area, vec![canvas.chip(reviewed.color()), heading.bold()]);
        canvas.paragraph(area, reviewed.to_string());
    }
}
