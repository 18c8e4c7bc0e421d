//! `reversi analyze`: a score and a line for every legal move.

use std::{
    fmt,
    io::{self, Write},
    num::{NonZeroU32, NonZeroUsize},
    time::Duration,
};

use indicatif::ProgressBar;
use reversi_ai::{
    Engine, Likelihoods, Limits, Monitor, Options, Report, Score, ScoredMove, Search,
    coach::{Hint, winning_chance},
};
use reversi_core::{Move, Position, Rating};
use reversi_openings::Book;
use reversi_persist::Diagram;
use reversi_study::{AnalysisView, LineView};
use serde::Serialize;

use crate::{input::Input, json, output::spaced, progress};

/// This much of a line fits beside the scores in 80 columns.
const PLIES_SHOWN: usize = 14;

#[derive(clap::Args)]
pub struct Args {
    /// Look this many moves ahead [default: 14, unless there is a time limit]
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroU32>,
    /// Think about each position for at most this many milliseconds
    #[arg(long, value_name = "MS")]
    move_time: Option<u64>,
    /// Solve positions with at most this many empty squares [default: 18, unless --depth or
    /// --move-time is given]
    #[arg(long, value_name = "N")]
    exact: Option<u32>,
    /// Also show the chance that a player of this rating, from 400 to 2800, plays each move
    #[arg(long, value_name = "N")]
    rating: Option<Rating>,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

impl Args {
    fn limits(&self) -> Limits {
        let (depth, time) = (self.depth.map(u32::from), self.move_time.map(Duration::from_millis));
        let limits = Limits::from_optional(depth, None, time).or_usual();
        self.exact.into_iter().fold(limits, Limits::exact_from)
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut engine = Engine::with_options(Options::new().threads(args.threads.get()));
    let mut gap = "";
    args.input.for_each(|number, record| {
        let position = record.position();
        let search = Search::new(position).all_moves().limits(args.limits());
        engine.clear();
        let report = engine.run(search, &mut Live { position, display: progress::live_text() });
        let last_move = record.game().last_square();
        let likelihoods = args.rating.map(|it| engine.likelihoods(position, last_move, it));
        let likelihoods = likelihoods.as_ref();
        if args.json {
            return json::print(&Analysis::new(number, position, &report, likelihoods));
        }
        let (diagram, table) =
            (Diagram::from(&record).with_legal_moves(), Scores(position, &report, likelihoods));
        writeln!(io::stdout(), "{gap}{diagram}\n{table}")?;
        gap = "\n";
        match Hint::from_report(position, &report).filter(|hint| !hint.reasons().is_empty()) {
            Some(hint) => Ok(writeln!(io::stdout(), "\n{hint}.")?),
            None => Ok(()),
        }
    })
}

/// Shows the table for the latest depth while the search goes on.
struct Live {
    position: Position,
    display: ProgressBar,
}

impl Monitor for Live {
    fn progress(&mut self, report: &Report) {
        self.display.set_message(Scores(self.position, report, None).to_string());
    }
}

struct Scores<'a>(Position, &'a Report, Option<&'a Likelihoods>);

impl fmt::Display for Scores<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(position, report, likelihoods) = *self;
        let played = if likelihoods.is_some() { "  played" } else { "" };
        match (report.best_move(), report.is_exact()) {
            (None, _) => {
                return write!(f, "Final score for {}: {}", position.turn(), report.score());
            }
            (_, true) => write!(f, "move   score  chance{played}  line (exact)")?,
            (_, false) => {
                write!(f, "move   score  chance{played}  line (depth {})", report.depth())?
            }
        }
        let views = AnalysisView::new(position, report).lines;
        report.moves().iter().zip(views).try_for_each(
            |(scored, LineView { chance, is_book, .. })| {
                let (played, exact, line) = (scored.played(), scored.is_exact(), scored.line());
                let (score, decimals) = (scored.score(), if exact { 0 } else { 2 });
                let line = spaced(if exact { line } else { &line[..line.len().min(PLIES_SHOWN)] });
                write!(f, "\n{played:<4} {score:>7.decimals$} {chance:>6}%")?;
                if let Some(likelihoods) = likelihoods {
                    write!(f, " {:>6.1}%", 100.0 * likelihood(likelihoods, played))?;
                }
                write!(f, "  {line}{}", if is_book { " (book)" } else { "" })
            },
        )
    }
}

/// A pass is always forced, so its likelihood is 1.
fn likelihood(likelihoods: &Likelihoods, played: Move) -> f32 {
    played.square().map_or(1.0, |square| likelihoods.of(square))
}

#[derive(Serialize)]
struct Analysis<'a> {
    record: usize,
    board: Position,
    #[serde(rename = "move")]
    best: Option<Move>,
    score: Score,
    exact: bool,
    depth: u32,
    nodes: u64,
    moves: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    scored: json::Scored<'a>,
    chance: f32,
    book: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    likelihood: Option<f32>,
}

impl<'a> Analysis<'a> {
    fn new(
        record: usize,
        board: Position,
        report: &'a Report,
        likelihoods: Option<&Likelihoods>,
    ) -> Self {
        let row = |scored: &'a ScoredMove| Row {
            scored: scored.into(),
            chance: winning_chance(board, scored.score(), scored.is_exact()),
            book: scored.played().square().is_some_and(|it| Book::new().find(board, it).is_some()),
            likelihood: likelihoods.map(|all| likelihood(all, scored.played())),
        };
        Self {
            record,
            board,
            best: report.best_move(),
            score: report.score(),
            exact: report.is_exact(),
            depth: report.depth(),
            nodes: report.nodes(),
            moves: report.moves().iter().map(row).collect(),
        }
    }
}
