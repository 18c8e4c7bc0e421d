//! `reversi history`: every finished game.

use std::{io::Write, path::PathBuf, time::SystemTime};

use anyhow::{Context, ensure};
use reversi_ai::Engine;
use reversi_persist::{Autosave, Format, History, OutputFile, RecordFile, SaveFolder};
use reversi_play::Start;
use reversi_study::{HistoryRow, HistoryView, measure_accuracy};
use time::{OffsetDateTime, UtcOffset};

use crate::{
    choice::one_of,
    data_dir,
    output::{tell, tell_losses},
    progress,
};

/// Each `#` in an accuracy bar stands for this many percentage points.
const PERCENT_PER_MARK: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Write the games themselves, in this format
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    to: Option<Format>,
    /// Print a JSON object for each game
    #[arg(long, conflicts_with = "to")]
    json: bool,
    /// Draw each game's accuracy as a bar, after reviewing any of the last 100 games that have none
    #[arg(long, conflicts_with = "to")]
    accuracy: bool,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args, folder: SaveFolder) -> anyhow::Result<()> {
    let mut autosave = data_dir::open(&folder)?;
    let mut output = data_dir::output_from(&folder, args.output.as_deref())?;
    if args.accuracy {
        review_latest(&mut autosave)?;
    }
    let history = data_dir::read_history(&mut autosave)?;
    if let Some(format) = args.to {
        return export(&history, format, output);
    }
    if history.games().is_empty() && !args.json {
        writeln!(output, "{NO_GAMES}")?;
    }
    for row in (1..).zip(history.games()).map(|(number, game)| HistoryRow::new(number, game)) {
        let text = match row.start {
            _ if args.json => serde_json::to_string(&row)?,
            _ if args.accuracy => format!("{} {}", line(&row), bar(&row)),
            Start::Usual => format!("{}  {}", line(&row), row.opening.unwrap_or_default()),
            Start::Custom { .. } => format!("{}  custom start", line(&row)),
            start => format!("{}  {start}", line(&row)),
        };
        writeln!(output, "{}", text.trim_end())?;
    }
    Ok(output.commit()?)
}

pub const NO_GAMES: &str = "No game has been finished yet.";

/// A game's number, date, players, verdict and accuracy, in columns.
pub fn line(row: &HistoryRow) -> String {
    let date = row.finished_at.and_then(local_date).unwrap_or_default();
    let strength = row.level.map(|it| it.to_string()).or(row.rating.map(|it| it.to_string()));
    let players = match row.color.zip(strength) {
        Some((color, strength)) => format!("{color} vs {strength}"),
        None => "two players".into(),
    };
    let accuracy = row.accuracy.map(|percent| format!("{percent}%")).unwrap_or_default();
    let verdict = row.verdict.map(|it| it.to_string()).unwrap_or_default();
    format!("{:>5}  {date:10}  {players:15}  {verdict:25} {accuracy:>4}", row.number)
}

fn bar(row: &HistoryRow) -> String {
    "#".repeat(usize::from(row.accuracy.unwrap_or_default()) / PERCENT_PER_MARK)
}

fn local_date(time: SystemTime) -> Option<String> {
    let utc = OffsetDateTime::from(time);
    let offset = UtcOffset::local_offset_at(utc).unwrap_or(UtcOffset::UTC);
    Some(utc.checked_to_offset(offset)?.date().to_string())
}

fn review_latest(autosave: &mut Autosave<SaveFolder>) -> anyhow::Result<()> {
    let history = autosave.history()?;
    let latest = history.games().iter().rev().take(HistoryView::GRAPHED_GAMES);
    let unreviewed = Vec::from_iter(latest.filter(|game| !game.is_reviewed));
    let (bar, mut engine) = (progress::bar(unreviewed.len() as u64, "games"), Engine::new());
    for game in bar.wrap_iter(unreviewed.into_iter()) {
        let percent = measure_accuracy(&mut engine, game);
        autosave.record_accuracy(game.id, percent).context("cannot save a game's accuracy")?;
    }
    Ok(())
}

fn export(history: &History, format: Format, output: OutputFile) -> anyhow::Result<()> {
    let existing = output.path().filter(|path| path.exists()).map(PathBuf::from);
    let mut file = RecordFile::new(output, format)?;
    let left_out = history.write_each(|record| file.write(record))?;
    left_out.iter().for_each(|(number, cause)| tell(format_args!("game {number}: {cause}")));
    let left_out = left_out.len();
    let failure = format!("{left_out} of {} games could not be written", history.games().len());
    if let Some(path) = existing {
        ensure!(left_out == 0, "{} was not changed: {failure}", path.display());
    }
    let (caveats, losses) = (file.caveats().to_vec(), file.losses().clone());
    file.commit()?;
    caveats.into_iter().for_each(tell);
    tell_losses(&losses);
    ensure!(left_out == 0, failure);
    Ok(())
}
