//! A review for a terminal.

use std::{array, fmt};

use reversi_core::Color;
use textwrap::core::display_width;

use super::{
    Report, ReviewReport, Voice,
    graph::Graph,
    row::{COLUMNS, cells, remarks},
    words::padded,
};

const WIDTH: usize = 79;

/// Columns that are wide enough for their headings, with two spaces between them.
struct Table<const N: usize> {
    headings: [String; N],
    /// The width that each column's cells need, and whether they are numbers.
    cells: [(usize, bool); N],
}

impl<const N: usize> Table<N> {
    fn row(&self, cells: &[String; N]) -> String {
        let cells: [_; N] = array::from_fn(|at| {
            let ((least, is_number), cell) = (self.cells[at], &cells[at]);
            let width = least.max(display_width(&self.headings[at]));
            let gap = if is_number { width.saturating_sub(display_width(cell)) } else { 0 };
            padded(&(" ".repeat(gap) + cell), width)
        });
        cells.join("  ")
    }

    fn header(&self) -> String {
        self.row(&self.headings)
    }
}

pub struct EveryMove<'a>(pub &'a ReviewReport);

impl fmt::Display for EveryMove<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game @ ReviewReport { number, voice, .. }) = self;
        let heading =
            Report::Heading { number: *number, title: game.title(), result: game.result() };
        writeln!(f, "{}\n", voice.say(heading))?;
        if game.review.moves().is_empty() {
            return writeln!(f, "{}", voice.say(Report::NoMoves));
        }
        for moment in &game.view.moments {
            let indented =
                textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
            let comment =
                textwrap::fill(&voice.say(&game.view_of(moment.number).comment), indented);
            writeln!(f, "{}\n{comment}\n", voice.say(&moment.summary))?;
        }
        let side = Color::ALL.map(|color| display_width(&voice.say(color))).into_iter().max();
        let table = Table {
            headings: COLUMNS.map(|it| voice.say(it)),
            cells: [(side.unwrap_or(0), false), (4, false), (5, true), (4, false), (4, true)],
        };
        writeln!(f, "    {}", table.header())?;
        for (number, reviewed) in game.moves() {
            let view = game.view_of(number);
            let row = format!("{number:>2}  {}  ", table.row(&cells(reviewed, view, voice)));
            let below = format!("\n{}", " ".repeat(display_width(&row) + 2));
            writeln!(f, "{row}{}", remarks(view, voice).join(&below))?;
        }
        writeln!(f, "\n{}", Graph(&game.review, voice))?;
        game.conclusions(voice).iter().try_for_each(|sentence| writeln!(f, "{sentence}"))
    }
}

fn summary_table(voice: &Voice) -> Table<4> {
    let [black, white] = Color::ALL.map(|color| voice.say(color));
    let headings = [voice.say(Report::GameColumn), black, white, voice.say(Report::TurnedColumn)];
    Table { headings, cells: [(5, true); 4] }
}

pub fn summary_header(voice: &Voice) -> String {
    format!("{}  {}\n", summary_table(voice).header(), voice.say(Report::PlayersColumn))
}

pub struct Summary<'a>(pub &'a ReviewReport);

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game @ ReviewReport { number, voice, .. }) = self;
        let [black, white] = Color::ALL.map(|color| game.accuracy(color));
        let turned = game.turning_move().map_or("-".into(), |number| number.to_string());
        let mut story = voice.phrases([game.title(), game.result()]);
        for color in Color::ALL {
            if let Some(worst) = game.worst_moves(color, voice).next() {
                story = voice.say(Report::AndWorst { earlier: story, color, worst });
            }
        }
        let figures = summary_table(voice).row(&[number.to_string(), black, white, turned]);
        writeln!(f, "{figures}  {story}")
    }
}
