use std::io::{self, Write};

use anyhow::{Context, anyhow, bail};
use reversi_persist::Record;

use super::{origin::Origin, selection::Selection};

/// Calls `visit` with each selected record and its number in the input.
///
/// A record that cannot be read, or for which `visit` fails, is named on standard error and the
/// rest are still visited; the result is then an error. Only an I/O error in `visit` stops at once.
pub fn for_each(
    origin: &Origin,
    selection: &Selection,
    mut visit: impl FnMut(usize, Record) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let records = origin.open().with_context(|| format!("cannot open {origin}"))?;
    let mut records = (1..).zip(records).peekable();
    let (mut matched, mut visited, mut failed) = (0, 0, 0);
    let wanted = selection.game.map(usize::from);
    while wanted != Some(matched)
        && let Some((number, read)) = records.next()
    {
        // An unreadable record has a number, but no players.
        let counts =
            read.as_ref().map_or(selection.player.is_none(), |it| selection.has_player(it));
        matched += usize::from(counts);
        let is_selected =
            if counts { wanted.is_none_or(|it| it == matched) } else { read.is_err() };
        if !is_selected {
            continue;
        }
        let place = || format!("record {number}");
        let (error, is_failure) = match read.map(|record| selection.shorten(record)) {
            Err(unreadable) => (unreadable.into(), true),
            Ok(Err(too_short)) => (too_short.context(place()), false),
            Ok(Ok(record)) => {
                visited += 1;
                match visit(number, record) {
                    Ok(()) => continue,
                    Err(error) if error.chain().any(|cause| cause.is::<io::Error>()) => {
                        return Err(error);
                    }
                    Err(error) => (error.context(place()), true),
                }
            }
        };
        let error = match origin {
            Origin::Typed(_) => error,
            _ => error.context(origin.to_string()),
        };
        if wanted == Some(matched) || number == 1 && records.peek().is_none() {
            return Err(error);
        }
        failed += usize::from(is_failure);
        let _ = writeln!(io::stderr(), "reversi: {error:#}");
    }
    match (failed, visited) {
        (0, 0) => Err(nothing_selected(origin, selection, matched)),
        (0, _) => Ok(()),
        (1, _) => bail!("1 record failed"),
        _ => bail!("{failed} records failed"),
    }
}

fn nothing_selected(origin: &Origin, selection: &Selection, matched: usize) -> anyhow::Error {
    match (matched, &selection.player, selection.game) {
        (0, None, _) => anyhow!("{origin} holds no game or board"),
        (0, Some(player), _) => anyhow!("{origin} holds no game by {player:?}"),
        (_, _, Some(game)) => anyhow!("there is no game {game}: the last in {origin} is {matched}"),
        _ => anyhow!("no game in {origin} reaches that position"),
    }
}

/// Each with its number in the input.
pub type Records = Vec<(usize, Record)>;

/// The selected records that could be read, and the result of [`for_each`].
pub fn collect(origin: &Origin, selection: &Selection) -> (Records, anyhow::Result<()>) {
    let mut records = Vec::new();
    let verdict = for_each(origin, selection, |number, record| {
        records.push((number, record));
        Ok(())
    });
    (records, verdict)
}

/// The selected record, where a command can use only one.
pub fn only_record(origin: &Origin, selection: &Selection) -> anyhow::Result<Record> {
    let (mut first, mut count) = (None, 0);
    for_each(origin, selection, |_, record| {
        first.get_or_insert(record);
        count += 1;
        Ok(())
    })?;
    first
        .filter(|_| count == 1)
        .with_context(|| format!("{origin} holds {count} records: choose one with --game"))
}
