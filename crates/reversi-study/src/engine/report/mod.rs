//! A review written out: for a terminal, as a page, as JSON, or into the game's record.

mod annotated;
mod board;
mod data;
mod graph;
mod html;
mod row;
mod text;
mod words;

use std::fmt;

use reversi_ai::coach::{Review, ReviewedMove};
use reversi_core::{Color, Goal, Grade};
use reversi_openings::Opening;
use reversi_persist::{Ending, Record};

pub use self::words::Report;
use self::words::{Errors, Voice};
use crate::{Caption, MoveView, ReviewView};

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
/// let page = format!("{}{}", report.html_head(), report.html());
/// assert!(report.annotated().to_text(Format::Pgn)?.contains("Blunder"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ReviewReport {
    number: usize,
    record: Record,
    review: Review,
    view: ReviewView,
    voice: Voice,
}

impl ReviewReport {
    /// Pairs a record with the review of its game. `number` is the game's place in its file, from
    /// 1.
    pub fn new(number: usize, record: Record, review: Review) -> Self {
        Self { number, record, view: ReviewView::new(&review), review, voice: Voice::default() }
    }

    /// Leaves the marks and the reasons off the errors that hardly changed the chance of winning.
    #[must_use]
    pub fn hiding_harmless(mut self) -> Self {
        self.view.hide_harmless(true);
        self
    }

    /// Writes the table, the summary and the page in another language. JSON and records stay in English.
    #[cfg(feature = "languages")]
    #[must_use]
    pub fn in_language(self, catalogue: &reversi_languages::Catalogue) -> Self {
        Self { voice: Voice(Some(catalogue.clone())), ..self }
    }

    /// The line of column headings to print above a list of [summaries](Self::summary).
    pub fn summary_header(&self) -> impl fmt::Display {
        text::summary_header(&self.voice)
    }

    /// The start of an HTML page, which any number of [articles](Self::html) can follow. The page
    /// has no scripts, and needs neither other files nor closing tags.
    pub fn html_head(&self) -> impl fmt::Display {
        html::head(&self.voice).into_string()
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

    fn say(&self, value: impl serde::Serialize + fmt::Display) -> String {
        self.voice.say(value)
    }

    fn title(&self) -> String {
        match Color::ALL.map(|color| self.record.player(color).map(String::from)) {
            [None, None] => self.say(Report::NoNames),
            [black, white] => self.say(Caption::Players { black, white }),
        }
    }

    /// The raw count, as players see it.
    fn result(&self) -> String {
        let position = self.record.position();
        let [black, white] = Color::ALL.map(|color| position.count(color));
        self.say(match (position.outcome(), self.record.outcome(), self.record.ending()) {
            (Some(outcome), ..) if position.goal() == Goal::Fewest => {
                Report::FinishedWithFewest { outcome, black, white }
            }
            (Some(outcome), ..) => Report::Finished { outcome, black, white },
            (_, Some(outcome), Some(Ending::Resignation)) => Report::Resigned(outcome),
            (_, Some(outcome), Some(Ending::Timeout)) => Report::OnTime(outcome),
            (_, Some(outcome), _) => Report::Stopped { outcome, black, white },
            (_, None, _) => Report::Unfinished { black, white },
        })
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
    fn worst_moves(&self, color: Color, voice: &Voice) -> impl Iterator<Item = String> {
        self.review
            .worst_moves(color)
            .into_iter()
            .filter(|&it| self.view_of(it + 1).is_marked())
            .map(|index| {
                let error = &self.review.moves()[index];
                let (played, number, loss) = (error.played(), index + 1, row::loss(error, voice));
                voice.say(Report::Loses { played, number, loss })
            })
    }

    /// Sentences on the opening, on each side's play and worst moves, on where the game turned, and
    /// on how much is proven.
    fn conclusions(&self, voice: &Voice) -> Vec<String> {
        let at = |number: usize| (number, &self.review.moves()[number - 1]);
        let opening = self.opening().map(|name| Report::Opening(voice.say(name)));
        let left_book = self.book_exit().map(at).map(|(number, it)| Report::LeftBook {
            number,
            color: it.color(),
            played: it.played(),
        });
        let turned = self.turning_move().map(at).map(|(number, it)| Report::Turned {
            number,
            color: it.color(),
            played: it.played(),
        });
        let exact = self
            .moves()
            .find(|(_, it)| it.is_exact())
            .map(|(number, it)| Report::Exact { number, empties: it.position().empties().len() });
        let play = Color::ALL.map(|color| Report::Play {
            side: voice.capital(color),
            accuracy: self.accuracy(color),
            errors: voice.phrases(self.errors_of(color).map(|it| voice.say(Report::Errors(it)))),
        });
        let worst = Color::ALL.into_iter().filter_map(|color| {
            let moves = voice.phrases(self.worst_moves(color, voice).take(WORST_MOVES));
            (!moves.is_empty()).then(|| Report::Worst { side: voice.capital(color), moves })
        });
        let all = opening.into_iter().chain(left_book).chain(play).chain(worst);
        all.chain(turned).chain(exact).map(|sentence| voice.say(sentence)).collect()
    }

    fn errors_of(&self, color: Color) -> [Errors; 3] {
        let count = |grade| {
            let graded = |it: &&ReviewedMove| it.color() == color && it.grade() == grade;
            self.review.moves().iter().filter(graded).count()
        };
        [
            Errors::Inaccuracies(count(Grade::Inaccuracy)),
            Errors::Mistakes(count(Grade::Mistake)),
            Errors::Blunders(count(Grade::Blunder)),
        ]
    }
}

impl fmt::Display for ReviewReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::EveryMove(self).fmt(f)
    }
}
