//! The graphs above the history.

use crate::language::t;
use ratatui::{layout::Rect, style::Stylize};
use reversi_study::HistoryView;

use crate::play::screen::view::{
    canvas::{Canvas, take_columns, take_rows},
    graph::BARS,
    theme::Ink,
};

const GRAPH_ROWS: u16 = 4;
/// The accuracy graph starts at this percentage, to spend its few rows where games differ.
const GRAPH_FLOOR: i32 = 20;

/// The rows of a graph with its caption and its mark.
pub const HEIGHT: u16 = GRAPH_ROWS + 2;

/// The accuracy, and beside it the rating if there is one.
pub fn draw(canvas: &mut Canvas, mut area: Rect, history: &HistoryView, chosen: usize) {
    let ratings = Vec::from_iter(history.ratings.iter().map(|it| (it.number, it.value)));
    let width = if ratings.is_empty() { area.width } else { area.width / 2 };
    let caption = match history.unreviewed {
        0 => t!("ui-your-accuracy-game-by-game"),
        left => t!("ui-your-accuracy-still-to-review", left),
    };
    let points = history.accuracy.iter().map(|it| (it.number, it.value)).collect();
    let accuracy = Graph { caption, points, scale: [GRAPH_FLOOR, 100], unit: "%" };
    accuracy.draw(canvas, take_columns(&mut area, width), chosen);
    if let Some(&(_, latest)) = ratings.last() {
        let hundreds = ratings.iter().map(|&(_, points)| points / 100 * 100);
        let scale = [hundreds.clone().fold(latest, i32::min), hundreds.fold(0, i32::max) + 100];
        let caption = t!("ui-your-rating-now", latest);
        Graph { caption, points: ratings, scale, unit: "" }.draw(canvas, area, chosen);
    }
}

struct Graph {
    caption: String,
    /// Each game's number and value, oldest first.
    points: Vec<(usize, i32)>,
    /// The values at the bottom and at the top.
    scale: [i32; 2],
    unit: &'static str,
}

impl Graph {
    /// One bar for each of the latest games, with a mark under game number `chosen`.
    fn draw(self, canvas: &mut Canvas, mut area: Rect, chosen: usize) {
        let Self { caption, points, scale: [floor, ceiling], unit } = self;
        canvas.line(&mut area, caption.dim());
        if area.height <= GRAPH_ROWS {
            return;
        }
        let mut labels = take_columns(&mut area, 6);
        let label = |value| format!("{:>4}", format!("{value}{unit}")).dim();
        canvas.line(&mut take_rows(&mut labels, GRAPH_ROWS - 1), label(ceiling));
        canvas.line(&mut labels, label(floor));
        let latest = &points[points.len().saturating_sub(area.width.saturating_sub(1).into())..];
        let style = canvas.theme.bold(Ink::Accent);
        for (x, &(number, value)) in (area.x..).zip(latest) {
            let eighths = ((value - floor) * 8 * i32::from(GRAPH_ROWS) / (ceiling - floor)).max(1);
            for row in 0..GRAPH_ROWS {
                let bar = match (eighths - 8 * i32::from(row)).clamp(0, 8) {
                    1.. if canvas.theme.is_ascii => '#',
                    filled => BARS[filled as usize],
                };
                canvas.buffer[(x, area.y + GRAPH_ROWS - 1 - row)].set_char(bar).set_style(style);
            }
            if number == chosen {
                canvas.buffer[(x, area.y + GRAPH_ROWS)].set_char('^');
            }
        }
    }
}
