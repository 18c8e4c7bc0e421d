//! The explorer's part of the panel: a row for each move that the book or the files have.

use crate::language::{right, say, spoken, t};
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
        canvas.line(area, t!("ui-no-known-moves-from-here"));
    } else {
        let book = right(&t!("ui-in-book"), 8);
        let others = match has_games {
            true => right(&t!("ui-column-games"), 8) + &right(&t!("ui-column-score"), 6),
            false => right(&t!("ui-column-played"), 7),
        };
        canvas.line(area, (book + &others).dim());
    }
    for it in explorer.moves.iter().take(MOST_MOVES.min(area.height.saturating_sub(1).into())) {
        let row = vec![
            it.square.to_string().bold(),
            figures(it, has_games).into(),
            say(&it.name.unwrap_or_default()).dim(),
        ];
        canvas.link(&mut take_rows(area, 1), row, Action::Give(Command::Play(it.square)));
    }
    canvas.buttons(area, [Button::named(Shortcut::Explorer, "ui-files-filters-and-games")]);
    explorer.weak_moves.iter().for_each(|it| canvas.paragraph(area, say(it)));
    for fault in &explorer.faults {
        canvas.warning(area, fault);
    }
}

/// Such as `12 games of Club Alpha as white, 2015-`.
fn scope(ExplorerView { games, player, filter, .. }: &ExplorerView) -> String {
    let games = *games;
    let counted = match (player, filter.color) {
        (None, _) => t!("ui-games-counted", games),
        (Some(player), None) => t!("ui-games-of", games, player),
        (Some(player), Some(color)) => t!("ui-games-of-as", games, player, color),
    };
    let years = (!filter.years.is_empty()).then(|| filter.years.clone());
    spoken().phrases([counted].into_iter().chain(years))
}

fn figures(it: &ExploredMove, has_games: bool) -> String {
    let (book, points) =
        (it.book_score.as_deref().unwrap_or(""), it.points.map(|it| format!("{it}%")));
    match has_games {
        true => format!("{book:>6} {:>7} {:>5} ", it.games, points.unwrap_or_default()),
        false => format!("{book:>6} {:>5}% ", it.share),
    }
}
