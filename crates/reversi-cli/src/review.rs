//! `reversi review`: what each move of a game cost, and why.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    num::{NonZeroU32, NonZeroUsize},
    path::Path,
};

use anyhow::{anyhow, ensure};
use clap::ValueEnum;
use indicatif::ProgressBar;
use reversi_ai::{
    Engine, Options,
    coach::{Review, ReviewOptions, Reviewer},
};
use reversi_core::{Game, Rating};
use reversi_persist::{Format, Losses, Record, RecordWriter};
use reversi_study::ReviewReport;

use crate::{
    input::{Input, Survey},
    language::LanguageArgs,
    output_args::OutputArgs,
    progress,
};

#[derive(clap::Args)]
pub struct Args {
    /// Look this many moves ahead; a lower depth also solves less of the endgame [default: 10]
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroU32>,
    /// Solve every position with N or fewer empty squares [default: the depth plus 8, up to 18]
    #[arg(long, value_name = "N")]
    exact: Option<u32>,
    /// Start grading at move N; earlier moves get the grade `imposed` and do not count [default: after
    /// the moves that the file says were imposed, or else 1]
    #[arg(long, value_name = "N")]
    from: Option<NonZeroUsize>,
    /// Say which errors are typical of players of this rating [default: 1800, or no such remarks
    /// below depth 4]
    #[arg(long, value_name = "N")]
    rating: Option<Rating>,
    /// Leave the marks and the reasons off the errors that hardly changed the chance of winning
    #[arg(long)]
    hide_harmless: bool,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// The form of the report [default: chosen by the output file's extension, or else table]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Style>,
    /// Print a JSON object for each game; the same as --to json
    #[arg(long, conflicts_with = "to")]
    json: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    destination: OutputArgs,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Style {
    /// Every move, and an evaluation graph
    #[value(alias = "txt")]
    Table,
    /// One line for each game
    Summary,
    /// One object for each game
    #[value(alias = "jsonl")]
    Json,
    /// The games, with each move's score
    Ggf,
    /// The games, with a comment on each move
    Sgf,
    /// The games, with a comment on each move
    Pgn,
    /// A self-contained web page with a graph and diagrams
    #[value(alias = "htm")]
    Html,
}

impl Style {
    /// The format of a style that writes the games themselves.
    fn format(self) -> Option<Format> {
        match self {
            Self::Ggf => Some(Format::Ggf),
            Self::Sgf => Some(Format::Sgf),
            Self::Pgn => Some(Format::Pgn),
            Self::Table | Self::Summary | Self::Json | Self::Html => None,
        }
    }
}

impl Args {
    fn style(&self) -> anyhow::Result<Style> {
        match (self.to, self.destination.path().and_then(Path::extension)) {
            _ if self.json => Ok(Style::Json),
            (Some(style), _) => Ok(style),
            (None, None) => Ok(Style::Table),
            (None, Some(extension)) => {
                Style::from_str(&extension.to_string_lossy(), true).map_err(|_| {
                    anyhow!(
                        "a review cannot be written as {extension:?}: choose a format with --to"
                    )
                })
            }
        }
    }

    fn options(&self, record: &Record) -> ReviewOptions {
        let options =
            self.depth.map_or_else(ReviewOptions::new, |it| ReviewOptions::at_depth(it.get()));
        let options = self.rating.map_or(options, |rating| options.rating(rating));
        self.exact
            .map_or(options, |empties| options.exact_from(empties))
            .imposed(self.from.map_or(record.imposed_moves(), |from| from.get() - 1))
    }
}

pub fn run(mut args: Args) -> anyhow::Result<()> {
    let style = args.style()?;
    let is_for_person = args.destination.path().is_none() && io::stdout().is_terminal();
    let catalogue = args.language.catalogue(is_for_person)?;
    let (mut output, guard) = args.destination.open(&mut args.input)?;
    if style.format().is_none() {
        guard.check_loss("the games")?;
    }
    // A first pass is cheap compared with reviewing. It counts the moves for the progress bar, and
    // finds what the output format would lose.
    let mut rehearsal = style.format().map(|format| RecordWriter::new(io::sink(), format));
    let mut moves = 0;
    let Survey { records, count, omitted, result } = args.input.survey(|record| {
        moves += record.game().placements().len() as u64;
        Ok(rehearsal.as_mut().map_or(Ok(()), |writer| writer.write(record))?)
    })?;
    let result = guard.check_result(result)?;
    if count == 0 {
        return result;
    }
    let losses = rehearsal.as_ref().map(RecordWriter::losses);
    guard.check(&omitted, losses.unwrap_or(&Losses::default()))?;

    let (bar, mut done) = (progress::bar(moves, "moves"), 0);
    let mut engine = Engine::with_options(Options::new().threads(args.threads.get()));
    for (number, record) in records {
        bar.set_message(format!("game {} of {count}", done + 1));
        let review = review(&mut engine, record.game(), args.options(&record), &bar)?;
        let game = ReviewReport::new(number, record, review).in_language(&catalogue);
        let game = if args.hide_harmless { game.hiding_harmless() } else { game };
        if game.replaces_evaluations() {
            guard.check_loss("the evaluations that it has")?;
        }
        let text = render(style, &game, done == 0)?;
        bar.suspend(|| output.write_all(text.as_bytes()).and_then(|()| output.flush()))?;
        done += 1;
    }
    drop(bar);
    ensure!(done == count, "{} changed while it was being reviewed", args.input.origin());
    output.commit()?;
    if let Some(losses) = losses {
        omitted.tell(losses);
    }
    result
}

fn review(
    engine: &mut Engine,
    game: &Game,
    options: ReviewOptions,
    bar: &ProgressBar,
) -> anyhow::Result<Review> {
    let (mut reviewer, start) = (Reviewer::new(game, options), bar.position());
    loop {
        let finished = reviewer.step(engine, &mut ())?;
        bar.set_position(start + reviewer.progress().0 as u64);
        if let Some(review) = finished {
            return Ok(review);
        }
    }
}

fn render(style: Style, game: &ReviewReport, is_first: bool) -> anyhow::Result<String> {
    let first = |text: &dyn Display| if is_first { text.to_string() } else { String::new() };
    Ok(match style {
        Style::Table => format!("{}{game}", if is_first { "" } else { "\n" }),
        Style::Summary => format!("{}{}", first(&game.summary_header()), game.summary()),
        Style::Json => serde_json::to_string(game)? + "\n",
        Style::Ggf => game.annotated().to_text(Format::Ggf)?,
        Style::Sgf => game.annotated().to_text(Format::Sgf)?,
        Style::Pgn => game.annotated().to_text(Format::Pgn)?,
        Style::Html => format!("{}{}", first(&game.html_head()), game.html()),
    })
}
