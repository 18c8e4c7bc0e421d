//! A review for a terminal.

use std::fmt;

use reversi_core::Color;

use super::{ReviewReport, cells, graph::Graph, remarks};

const WIDTH: usize = 79;

pub struct EveryMove<'a>(pub &'a ReviewReport);

impl fmt::Display for EveryMove<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game) = self;
        writeln!(f, "Game {}: {}, {}\n", game.number, game.title(), game.result())?;
        if game.review.moves().is_empty() {
            return writeln!(f, "There are no moves to review.");
        }
        for moment in &game.view.moments {
            let comment =
                textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
            writeln!(
                f,
                "{}\n{}\n",
                moment.summary,
                textwrap::fill(&game.view_of(moment.number).comment, comment)
            )?;
        }
        writeln!(f, "    side   move  score  best  loss")?;
        for (number, reviewed) in game.moves() {
            let ([played, score, best, loss], color) =
                (cells(reviewed, game.view_of(number)), reviewed.color());
            let row =
                format!("{number:>2}  {color}  {played:<4} {score:>6}  {best:<4} {loss:>5}  ");
            let below = format!("\n{}", " ".repeat(row.len() + 2));
            writeln!(f, "{row}{}", remarks(game.view_of(number)).join(&below))?;
        }
        writeln!(f, "\n{}", Graph(&game.review))?;
        game.conclusions().iter().try_for_each(|sentence| writeln!(f, "{sentence}"))
    }
}

pub struct Summary<'a>(pub &'a ReviewReport);

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game) = self;
        let [black, white] = Color::ALL.map(|color| game.accuracy(color));
        let turned = game.turning_move().map_or("-".into(), |number| number.to_string());
        let (number, title, result) = (game.number, game.title(), game.result());
        write!(f, "{number:>5}  {black:>5}  {white:>5}  {turned:>6}  {title}, {result}")?;
        for color in Color::ALL {
            if let Some(worst) = game.worst_moves(color).next() {
                write!(f, "; {color}'s {worst}")?;
            }
        }
        writeln!(f)
    }
}
