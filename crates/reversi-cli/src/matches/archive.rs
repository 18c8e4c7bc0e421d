//! Saves each game as it ends, so that an interrupted match loses none.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use reversi_core::{Color, Outcome};
use reversi_persist::{Ending, Format, Note, Record, StatedResult, Tag};

use super::{player::Fault, referee::Played, spec::Spec};
use crate::output::format_of;

pub struct Archive {
    path: PathBuf,
    file: File,
    format: Format,
}

impl Archive {
    /// Adds to the file, in the format that its name implies, or else in GGF.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let format = match format_of(path).unwrap_or(Format::Ggf) {
            format @ (Format::Ggf | Format::Sgf | Format::Pgn | Format::Transcript) => format,
            other => bail!("games are saved as .ggf, .sgf, .pgn or .txt, not as {other}"),
        };
        let file = append_to(path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { path: path.into(), file, format })
    }

    /// `players` are black and white.
    pub fn add(&mut self, played: &Played, players: [&Spec; 2]) -> anyhow::Result<()> {
        let text = record(played, players).to_text(self.format)?;
        let written = self.file.write_all(text.as_bytes());
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// Opens a file to add to, at the start of a line.
fn append_to(path: &Path) -> io::Result<File> {
    let mut file = File::options().create(true).read(true).append(true).open(path)?;
    let mut last = [0];
    if file.seek(SeekFrom::End(-1)).is_ok() && file.read(&mut last)? == 1 && last != *b"\n" {
        file.write_all(b"\n")?;
    }
    Ok(file)
}

fn record(played: &Played, players: [&Spec; 2]) -> Record {
    let mut record = Record::from(played.game.clone()).with_tag(Tag::Event, "reversi match");
    let tags = [(Tag::Black, Tag::BlackClock), (Tag::White, Tag::WhiteClock)];
    for (player, (name, clock)) in players.into_iter().zip(tags) {
        let time = player.settings.clock.map(|clock| clock.to_ggf()).unwrap_or_default();
        record = record.with_tag(name, &player.name).with_tag(clock, &time);
    }
    let opening = played.game.placements().len() - played.times.len();
    for (index, &time) in (opening..).zip(&played.times) {
        record = record.with_note(index, Note::new().with_time(time));
    }
    match &played.forfeit {
        Some((loser, fault)) => with_forfeit(record, *loser, fault),
        None => record,
    }
}

fn with_forfeit(record: Record, loser: Color, fault: &Fault) -> Record {
    let ending = match fault {
        Fault::Hung { .. } | Fault::OutOfTime => Ending::Timeout,
        _ => Ending::Resignation,
    };
    record
        .with_result(StatedResult::Outcome(Outcome::Win(!loser)))
        .with_ending(ending)
        .with_tag(Tag::Comment, &format!("Forfeit: {loser} {fault}"))
}
