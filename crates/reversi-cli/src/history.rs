//! `reversi history`: every finished game.

use crate::language::{left, say, spoken, t};
use std::time::SystemTime;

use anyhow::Context;
use reversi_ai::Engine;
use reversi_core::{Goal, Shape};
use reversi_persist::{Autosave, Format, Record, SaveFolder};
use reversi_play::Start;
use reversi_study::{HistoryRow, HistoryView, UnfinishedRow, measure_accuracy};
use serde_json::Value;
use time::{OffsetDateTime, UtcOffset};

use crate::{choice::one_of, data_dir, own_games::OwnOutputArgs, progress};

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
    #[command(flatten)]
    output: OwnOutputArgs,
}

pub fn run(args: Args, folder: SaveFolder) -> anyhow::Result<()> {
    let mut autosave = data_dir::open(&folder)?;
    let output = args.output.open(&folder)?;
    if args.accuracy {
        review_latest(&mut autosave)?;
    }
    let history = data_dir::read_history(&mut autosave)?;
    if let Some(format) = args.to {
        return output.write_records(history.games().iter().map(Record::from), format);
    }
    let mut list = String::new();
    if history.games().is_empty() && !args.json {
        list = no_games() + "\n";
    }
    for row in (1..).zip(history.games()).map(|(number, game)| HistoryRow::new(number, game)) {
        let text = match () {
            _ if args.json => serde_json::to_string(&row)?,
            _ if args.accuracy => format!("{} {}", line(&row), bar(&row)),
            _ => format!("{}  {}", line(&row), remark(&row)),
        };
        list.extend([text.trim_end(), "\n"]);
    }
    output.write_list(&list, subject)
}

pub fn no_games() -> String {
    t!("ui-no-game-has-been-finished")
}

/// A game's number, date, players, verdict and accuracy, in columns.
pub fn line(row: &HistoryRow) -> String {
    let date = row.finished_at.and_then(local_date).unwrap_or_default();
    let strength = row.level.map(|it| say(&it)).or(row.rating.map(|it| it.to_string()));
    let players = match row.color.zip(strength) {
        Some((color, strength)) => t!("ui-side-against", color, strength),
        None => t!("fact-two-players"),
    };
    let accuracy = row.accuracy.map(|percent| format!("{percent}%")).unwrap_or_default();
    let verdict = row.verdict.map(|it| say(&it)).unwrap_or_default();
    format!(
        "{:>5}  {date:10}  {}  {} {accuracy:>4}",
        row.number,
        left(&players, 15),
        left(&verdict, 25)
    )
}

/// What was unusual about a game's board, goal or start, or else its opening.
pub fn remark(row: &HistoryRow) -> String {
    let board = row.board.filter(|&board| board != Shape::USUAL).map(|board| say(&board));
    let goal = (row.goal == Goal::Fewest).then(|| t!("fact-fewest-win"));
    let start = match row.start {
        Start::Usual => row.opening.map(|name| say(&name)),
        Start::Custom { .. } => Some(t!("fact-custom-start")),
        start => Some(start.to_string()),
    };
    spoken().phrases([board, goal, start].into_iter().flatten())
}

fn bar(row: &HistoryRow) -> String {
    "#".repeat(usize::from(row.accuracy.unwrap_or_default()) / PERCENT_PER_MARK)
}

pub fn unfinished_line(row: &UnfinishedRow) -> String {
    match row.left_at.and_then(local_date) {
        Some(date) => format!("{} ({date})", say(&row.caption)),
        None => say(&row.caption),
    }
}

pub fn local_date(time: SystemTime) -> Option<String> {
    let utc = OffsetDateTime::from(time);
    let offset = UtcOffset::local_offset_at(utc).unwrap_or(UtcOffset::UTC);
    Some(utc.checked_to_offset(offset)?.date().to_string())
}

fn review_latest(autosave: &mut Autosave<SaveFolder>) -> anyhow::Result<()> {
    let overview = autosave.overview(HistoryView::GRAPHED_GAMES)?;
    let latest = overview.games.iter().rev().take(HistoryView::GRAPHED_GAMES);
    let unreviewed = Vec::from_iter(latest.filter(|game| !game.is_reviewed));
    let (bar, mut engine) = (progress::bar(unreviewed.len() as u64, "games"), Engine::new());
    for game in bar.wrap_iter(unreviewed.into_iter()) {
        let percent = measure_accuracy(&mut engine, game);
        autosave.record_accuracy(game.id, percent).context("cannot save a game's accuracy")?;
    }
    Ok(())
}

/// The game that a line of the list is about. Its number, its accuracy and its place in the tally
/// may change.
fn subject(line: &str) -> String {
    match serde_json::from_str::<Value>(line) {
        Ok(row) if row["verdict"].is_string() => format!("{} {}", row["date"], row["transcript"]),
        _ if line == no_games() => String::new(),
        _ => line.get(7..61).unwrap_or(line.get(7..).unwrap_or(line)).trim_end().into(),
    }
}
