//! `reversi studies`: the games that the player has changed or annotated.

use crate::language::{say, t};
use reversi_persist::{Format, SaveFolder};
use reversi_study::StudyRow;

use crate::{
    choice::one_of, data_dir, history::local_date, output::warn, own_games::OwnOutputArgs,
};

pub fn no_studies() -> String {
    t!("ui-no-studies")
}

#[derive(clap::Args)]
pub struct Args {
    /// Take only the studies that have all these words in their names, comments or moves
    words: Vec<String>,
    /// Write the studies themselves, in this format; SGF and PGN hold their variations
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    to: Option<Format>,
    /// Print a JSON object for each study
    #[arg(long, conflicts_with = "to")]
    json: bool,
    #[command(flatten)]
    output: OwnOutputArgs,
}

pub fn run(args: Args, folder: SaveFolder) -> anyhow::Result<()> {
    let (kept, output) = (data_dir::open(&folder)?.studies()?, args.output.open(&folder)?);
    let mut rows = Vec::from_iter(kept.iter().filter_map(StudyRow::new));
    if rows.len() < kept.len() {
        warn(format_args!("{} of {} studies are damaged", kept.len() - rows.len(), kept.len()));
    }
    let query = args.words.join(" ");
    rows.retain(|row| row.matches(&query));
    if let Some(format) = args.to {
        return output.write_records(rows.iter().map(StudyRow::record), format);
    }
    let mut list = String::new();
    if kept.is_empty() && !args.json {
        list = no_studies() + "\n";
    }
    for row in &rows {
        list.extend([if args.json { serde_json::to_string(row)? } else { line(row) }, "\n".into()]);
    }
    output.write_list(&list, |line| line.replace(&no_studies(), ""))
}

/// The date of a study's last change, and its heading.
pub fn line(row: &StudyRow) -> String {
    format!("{:10}  {}", row.changed_at.and_then(local_date).unwrap_or_default(), say(&row.heading))
}
