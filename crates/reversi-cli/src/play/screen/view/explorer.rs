//! The explorer's part of the panel: a row for each move that the book or the files have.

use ratatui::{layout::Rect, style::Stylize};
use reversi_study::{Command, ExploredMove, ExplorerView};

use super::canvas::{Button, Canvas, take_rows};
use crate::play::screen::action::{Action, Shortcut};

const MOST_MOVES: usize = 7;

pub fn draw(canvas: &mut Canvas, area: &mut Rect, explorer: &ExplorerView) {
    let has_games = explorer.total > 0;
    if has_games {
        canvas.paragraph(area, scope(explorer));
    }
    if explorer.moves.is_empty() {
        canvas.line(area, "No known moves from here.");
    } else {
        canvas
            .line(area, if has_games { "    book   games score" } else { "    book played" }.dim());
    }
    for it in explorer.moves.iter().take(MOST_MOVES.min(area.height.saturating_sub(1).into())) {
        let row = vec![
            it.square.to_string().bold(),
            figures(it, has_games).into(),
            it.name.unwrap_or_default().dim(),
        ];
        canvas.link(&mut take_rows(area, 1), row, Action::Give(Command::Play(it.square)));
    }
    canvas.buttons(area, [Button::named(Shortcut::Explorer, "Files, filters and games")]);
    explorer.weak_moves.iter().for_each(|it| canvas.paragraph(area, it.as_str()));
    for fault in &explorer.faults {
        canvas.warning(area, fault);
    }
}

/// Such as `12 games of Club Alpha as white, 2015-`.
fn scope(ExplorerView { games, player, filter, .. }: &ExplorerView) -> String {
    let mut scope = format!("{games} {}", if *games == 1 { "game" } else { "games" });
    if let Some(player) = player {
        scope += &format!(" of {player}");
        scope.extend(filter.color.map(|color| format!(" as {color}")));
    }
    scope.extend((!filter.years.is_empty()).then(|| format!(", {}", filter.years)));
    scope
}

fn figures(it: &ExploredMove, has_games: bool) -> String {
    let (book, points) =
        (it.book_score.as_deref().unwrap_or(""), it.points.map(|it| format!("{it}%")));
    match has_games {
        true => format!("{book:>6} {:>7} {:>5} ", it.games, points.unwrap_or_default()),
        false => format!("{book:>6} {:>5}% ", it.share),
    }
}
