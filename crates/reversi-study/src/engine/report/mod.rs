//! A review written out: for a terminal, as a page, as JSON, or into the game's record.

mod annotated;
mod board;
mod data;
mod graph;
mod html;
mod text;

use std::fmt;

use reversi_ai::coach::{Review, ReviewedMove};
use reversi_core::{
    Color, Goal, Grade,
    coach::{Comment, Spaced},
};
use reversi_openings::Opening;
use reversi_persist::{Ending, Record};

use crate::{MoveView, ReviewView, ScoreView};

/// How many of each side's errors the conclusions name.
const WORST_MOVES: usize = 3;

/// A game with its review, which can be written as text, HTML, JSON or an annotated record.
///
/// It prints as a table of every move, followed by a graph. It serialises as one line of
/// `reversi review --json`.
///
/// ```
/// use reversi_ai::{Engine, coach::{Review, ReviewOptions}};
/// use reversi_persist::{Format, Record};
/// use reversi_study::ReviewReport;
///
/// let record: Record = "d3c3b3d2e1d6d7e3f4".parse()?;
/// let review = Review::new(&mut Engine::new(), record.game(), ReviewOptions::at_depth(2), &mut ())?;
/// let report = ReviewReport::new(1, record, review);
/// println!("{report}");
/// let page = format!("{}{}", ReviewReport::HTML_HEAD, report.html());
/// assert!(report.annotated().to_text(Format::Pgn)?.contains("Blunder"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ReviewReport {
    number: usize,
    record: Record,
    review: Review,
    view: ReviewView,
}

impl ReviewReport {
    /// The line of column headings to print above a list of [summaries](Self::summary).
    pub const SUMMARY_HEADER: &str =
        " game  black  white  turned  players, result and worst moves\n";

    /// The start of an HTML page, which any number of [articles](Self::html) can follow. The page
    /// has no scripts, and needs neither other files nor closing tags.
    pub const HTML_HEAD: &str = include_str!("head.html");

    /// Pairs a record with the review of its game. `number` is the game's place in its file, from
    /// 1.
    pub fn new(number: usize, record: Record, review: Review) -> Self {
        Self { number, record, view: ReviewView::new(&review), review }
    }

    /// Leaves the marks and the reasons off the errors that hardly changed the chance of winning.
    #[must_use]
    pub fn hiding_harmless(mut self) -> Self {
        self.view.hide_harmless(true);
        self
    }

    /// A one-line summary with each side's accuracy, the turning point, the result and each side's
    /// worst move.
    pub fn summary(&self) -> impl fmt::Display {
        text::Summary(self)
    }

    /// An HTML article with a graph, diagrams of the worst moves and a table of every move.
    pub fn html(&self) -> impl fmt::Display {
        html::article(self).into_string()
    }

    fn title(&self) -> String {
        self.record.title().unwrap_or_else(|| "Black vs White".into())
    }

    /// The raw count, as players see it.
    fn result(&self) -> String {
        let position = self.record.position();
        let [black, white] = Color::ALL.map(|color| position.count(color));
        match (position.outcome(), self.record.outcome(), self.record.ending()) {
            (Some(outcome), ..) if position.goal() == Goal::Fewest => {
                format!("{outcome} {black}-{white} with the fewest discs")
            }
            (Some(outcome), ..) => format!("{outcome} {black}-{white}"),
            (_, Some(outcome), Some(Ending::Resignation)) => format!("{outcome} by resignation"),
            (_, Some(outcome), Some(Ending::Timeout)) => format!("{outcome} on time"),
            (_, Some(outcome), _) => format!("{outcome}, stopped at {black}-{white}"),
            (_, None, _) => format!("unfinished at {black}-{white}"),
        }
    }

    /// The moves, numbered from 1.
    fn moves(&self) -> impl Iterator<Item = (usize, &ReviewedMove)> {
        (1..).zip(self.review.moves())
    }

    fn view_of(&self, number: usize) -> &MoveView {
        &self.view.moves[number - 1]
    }

    fn turning_move(&self) -> Option<usize> {
        self.view.turning_move
    }

    fn opening(&self) -> Option<&'static str> {
        Opening::last_in(self.record.game()).map(Opening::name)
    }

    fn book_exit(&self) -> Option<usize> {
        self.view.book_exit
    }

    fn accuracy(&self, color: Color) -> String {
        self.review.accuracy(color).map_or("-".into(), |accuracy| format!("{accuracy:.0}%"))
    }

    /// The errors of `color`, the costliest first: `c7 at move 38 loses 18`.
    fn worst_moves(&self, color: Color) -> impl Iterator<Item = String> {
        self.review
            .worst_moves(color)
            .into_iter()
            .filter(|&it| self.view_of(it + 1).is_marked())
            .map(|index| {
                let error = &self.review.moves()[index];
                format!("{} at move {} loses {}", error.played(), index + 1, loss(error))
            })
    }

    /// Sentences on the opening, on each side's play and worst moves, on where the game turned, and
    /// on how much is proven.
    fn conclusions(&self) -> Vec<String> {
        let opening = self.opening().map(|name| format!("Opening: {name}."));
        let left_book = self.book_exit().map(|number| {
            let exit = &self.review.moves()[number - 1];
            format!(
                "The game left the book at move {number}, {}'s {}.",
                exit.color(),
                exit.played()
            )
        });
        let turned = self.turning_move().map(|number| {
            let slip = &self.review.moves()[number - 1];
            format!("The game turned at move {number}, {}'s {}.", slip.color(), slip.played())
        });
        let exact =
            self.moves().find(|(_, reviewed)| reviewed.is_exact()).map(|(number, first)| {
                let empties = first.position().empties().len();
                format!("Scores are exact from move {number}, with {empties} of the squares empty.")
            });
        let sides = [("Black", Color::Black), ("White", Color::White)];
        let play = sides.map(|(name, color)| format!("{name}: {}.", self.play_of(color)));
        let worst = sides.into_iter().filter_map(|(name, color)| {
            let moves = Vec::from_iter(self.worst_moves(color).take(WORST_MOVES));
            (!moves.is_empty()).then(|| format!("{name}'s worst: {}.", moves.join(", ")))
        });
        opening
            .into_iter()
            .chain(left_book)
            .chain(play)
            .chain(worst)
            .chain(turned)
            .chain(exact)
            .collect()
    }

    fn play_of(&self, color: Color) -> String {
        let count = |grade, plural| {
            let graded = |it: &&ReviewedMove| it.color() == color && it.grade() == grade;
            match self.review.moves().iter().filter(graded).count() {
                1 => format!("1 {grade}"),
                count => format!("{count} {plural}"),
            }
        };
        format!(
            "accuracy {}; {}, {}, {}",
            self.accuracy(color),
            count(Grade::Inaccuracy, "inaccuracies"),
            count(Grade::Mistake, "mistakes"),
            count(Grade::Blunder, "blunders")
        )
    }
}

impl fmt::Display for ReviewReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::EveryMove(self).fmt(f)
    }
}

/// The move with its grade's mark and its score; then any better move, and the discs lost.
fn cells(reviewed: &ReviewedMove, view: &MoveView) -> [String; 4] {
    let played = format!("{}{}", reviewed.played(), view.mark);
    let score = ScoreView::new(reviewed.score(), reviewed.is_exact()).text;
    if reviewed.best() == reviewed.played() {
        return [played, score, String::new(), String::new()];
    }
    [played, score, reviewed.best().to_string(), loss(reviewed)]
}

fn loss(reviewed: &ReviewedMove) -> String {
    format!("{:.*}", usize::from(!reviewed.is_exact()), reviewed.loss().discs())
}

/// The lines of a table's last column: whether it is a book move, and the grade with its two main
/// reasons. An error also has the merit of the better move, the punishing line and any remarks.
fn remarks(it: &MoveView) -> Vec<String> {
    let grade = format!(
        "{}{}{}",
        if it.is_book { "book, " } else { "" },
        it.grade,
        if it.is_harmless { " (harmless)" } else { "" }
    );
    let mut lines = match (&it.reasons[..], it.repeats) {
        _ if it.is_usual => return vec!["book, a usual move".into()],
        _ if it.grade.is_error() && !it.is_marked() => return vec![grade],
        (reasons, Some(first)) => {
            let own = reasons.first().map(|it| format!("and {it}"));
            return [format!("{grade}: misses the same chance as move {first}")]
                .into_iter()
                .chain(own)
                .collect();
        }
        _ if !it.grade.is_choice() => vec![grade],
        ([], _) => vec![grade],
        ([only], _) => vec![format!("{grade}: {only}")],
        ([first, second, ..], _) if it.is_marked() => {
            vec![format!("{grade}: {first}"), format!("and {second}")]
        }
        ([first, second, ..], _) => vec![format!("{grade}: {first}, {second}")],
    };
    lines.extend(
        it.best_reasons
            .last()
            .filter(|_| it.is_marked())
            .map(|merit| format!("{} {merit}", it.best)),
    );
    lines.extend(
        (!it.punishment.is_empty()).then(|| format!("punishing line: {}", Spaced(&it.punishment))),
    );
    let of_people = it.comment.parts().iter().filter(|part| matches!(part, Comment::Remark { .. }));
    lines.extend(of_people.map(ToString::to_string));
    lines
}
