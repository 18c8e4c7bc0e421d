//! Games that the player pastes, opens or exports.

use std::{env, fs, io::Read, path::PathBuf};

use anyhow::{Context, bail, ensure};

use reversi_persist::{Format, OutputFile, Record, RecordFile, RecordReader, Tag};
use reversi_play::Session;

/// Several years of tournament games. `reversi convert` picks games out of a larger file.
const MOST_GAMES: usize = 10_000;

/// At least one game.
pub struct Opened {
    pub games: Vec<Record>,
    /// What was left out, and why.
    pub omission: Option<String>,
}

/// Reads the file that `text` names, or else `text` itself.
pub fn open(text: &str) -> anyhow::Result<Opened> {
    let path = typed_path(text);
    match fs::metadata(&path) {
        // A pipe or a device could keep the game waiting for ever.
        Ok(found) if !found.is_file() => bail!("{path:?} is not a file"),
        Ok(_) => read(RecordReader::open(&path)?),
        Err(missing) => read(RecordReader::new(text.as_bytes())).map_err(|unreadable| {
            let is_one_line = !text.trim().contains(['\n', '\r']);
            let has_extension = path.extension().and_then(|ending| ending.to_str());
            let has_extension = has_extension.is_some_and(|it| it.chars().all(char::is_alphabetic));
            if is_one_line && (has_extension || path.is_absolute()) {
                anyhow::Error::new(missing).context(format!("cannot open {path:?}"))
            } else {
                unreadable
            }
        }),
    }
}

fn read(mut records: RecordReader<impl Read>) -> anyhow::Result<Opened> {
    let (mut games, mut faults) = (Vec::new(), Vec::new());
    for record in records.by_ref().take(MOST_GAMES) {
        match record {
            Ok(record) => games.push(record),
            Err(fault) => faults.push(fault),
        }
    }
    if games.is_empty() {
        return Err(faults.into_iter().next().context("there is no game in it")?.into());
    }
    let unreadable = faults.first().map(|first| format!("{} unreadable ({first})", faults.len()));
    let unread = records.next().map(|_| format!("all after the first {MOST_GAMES}"));
    let left_out = Vec::from_iter(unreadable.into_iter().chain(unread)).join(", and ");
    Ok(Opened {
        games,
        omission: (!left_out.is_empty()).then(|| format!("games left out: {left_out}")),
    })
}

/// Who played, where and when; empty if the record does not say.
pub fn title(record: &Record) -> String {
    let players = record.title();
    let parts = [players.as_deref(), record.tag(Tag::Event), record.tag(Tag::Date)];
    Vec::from_iter(parts.into_iter().flatten()).join(", ").chars().take(200).collect()
}

/// Writes the game to a new file, in the format that its extension names, and says so. The
/// record that was `opened` keeps its names and notes, for as long as it is the game on the board.
pub fn export(session: &Session, opened: Option<&Record>, name: &str) -> anyhow::Result<String> {
    let path = typed_path(name);
    let format = path.extension().map_or(Some(Format::Transcript), |_| Format::of_path(&path));
    let format = format.context("end the name in .txt, .ggf, .sgf, .pgn or .wtb")?;
    ensure!(!path.exists(), "{path:?} exists already: choose another name");
    let mut file = RecordFile::new(OutputFile::create(&path)?, format)?;
    let on_board = Record::from(session);
    let opened = opened.filter(|it| session.side_game().is_some() && it.game() == on_board.game());
    file.write(opened.unwrap_or(&on_board))?;
    let mut remarks = String::from_iter(file.caveats().iter().map(|caveat| format!(" {caveat}.")));
    if !file.losses().is_empty() {
        remarks += &format!(" Left out: {}.", file.losses());
    }
    file.commit()?;
    Ok(format!("Exported to {path:?}.{remarks}"))
}

/// A path as a person types it, or as a terminal pastes a dropped file: quoted, or with `\ `.
fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['\'', '"']);
    let text = if cfg!(windows) { text.to_owned() } else { text.replace("\\ ", " ") };
    match (text.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
