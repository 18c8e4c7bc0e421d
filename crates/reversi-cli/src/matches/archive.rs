//! Saves each game as it ends, so that an interrupted match loses none.

use std::path::Path;

use reversi_core::{Color, Outcome};
use reversi_persist::{Archive, Ending, Format, Note, Record, StatedResult, Tag};

use super::{player::Fault, referee::Played, spec::Spec};

/// A new file is in the format that its name implies, or else in GGF.
pub fn open(path: &Path) -> std::io::Result<Archive> {
    Archive::open(path, Format::of_path(path).unwrap_or(Format::Ggf))
}

/// `players` are black and white.
pub fn record(played: &Played, players: [&Spec; 2]) -> Record {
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
