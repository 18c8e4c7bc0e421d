//! Going through the selected records of an input, and reporting those that fail.

use std::io;

use anyhow::{Context, anyhow, bail};
use reversi_persist::{Encoding, Loss, Losses, Record};

use super::{
    origin::Origin,
    reader::{Found, Reader},
    selection::Selection,
};
use crate::output::{tell, tell_losses};

/// The parts of an input that were not visited.
#[derive(Default)]
pub struct Omitted {
    /// Content that belongs to no record, such as text between the games.
    pub unread: Losses,
    /// The games and moves that the selection left out.
    pub unselected: Losses,
    /// The encoding that was guessed, in which names may have come out wrong.
    pub guess: Option<Encoding>,
}

impl Omitted {
    /// Everything that is missing from an output whose format has these `losses`.
    pub fn with(&self, losses: &Losses) -> Losses {
        let mut all = self.unselected.clone();
        all.merge(&self.unasked(losses));
        all
    }

    /// Says what the output lacks that the user did not ask to leave out, and what was guessed.
    pub fn tell(&self, losses: &Losses) {
        tell_losses(&self.unasked(losses));
        if let Some(guess) = self.guess {
            tell(format_args!(
                "the input was taken for {guess}: if names are wrong, give --encoding"
            ));
        }
    }

    fn unasked(&self, losses: &Losses) -> Losses {
        let mut all = losses.clone();
        all.merge(&self.unread);
        all
    }
}

/// Calls `each` with each selected record and its number in the input.
///
/// A record that cannot be read, or for which `each` fails, is named on standard error and the
/// rest are still visited; the result is then an error. Only an I/O error in `each` stops at once.
/// A fault in a variation is reported too, but is only a warning.
pub fn for_each(
    origin: &Origin,
    selection: &Selection,
    each: impl FnMut(usize, Record) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    visit(
        &mut Reader::open(origin, selection.encoding)?,
        origin,
        selection,
        &mut Omitted::default(),
        each,
    )
}

/// Like [`for_each`] for an input that is already open. It records in `omitted` what it skips.
pub fn visit(
    reader: &mut Reader,
    origin: &Origin,
    selection: &Selection,
    omitted: &mut Omitted,
    each: impl FnMut(usize, Record) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let result = visit_selected(reader, origin, selection, &mut omitted.unselected, each);
    (omitted.unread, omitted.guess) = reader.remarks();
    result
}

fn visit_selected(
    reader: &mut Reader,
    origin: &Origin,
    selection: &Selection,
    unselected: &mut Losses,
    mut each: impl FnMut(usize, Record) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut records = (1..).zip(reader).peekable();
    let (mut matched, mut visited, mut failed) = (0, 0, 0);
    let wanted = selection.game.map(usize::from);
    while wanted != Some(matched)
        && let Some((number, Found { part, number: own_number, record: read })) = records.next()
    {
        let origin = &origin.parts()[part];
        // An unreadable record has a number, but no players.
        let counts =
            read.as_ref().map_or(selection.player.is_none(), |it| selection.has_player(it));
        matched += usize::from(counts);
        let is_selected =
            if counts { wanted.is_none_or(|it| it == matched) } else { read.is_err() };
        if !is_selected {
            unselected.add(Loss::OtherGames);
            continue;
        }
        let place = || format!("record {own_number}");
        for warning in read.iter().flat_map(Record::warnings) {
            match origin {
                Origin::Typed(_) => tell(format_args!("{}, {warning}", place())),
                _ => tell(format_args!("{origin}: {}, {warning}", place())),
            }
        }
        let moves = |record: &Record| record.game().placements().len();
        let all_moves = read.as_ref().map_or(0, moves);
        let (error, is_failure) = match read.map(|record| selection.shorten(record)) {
            Err(unreadable) => (unreadable, true),
            Ok(Err(too_short)) => {
                unselected.add(Loss::OtherGames);
                (too_short.context(place()), false)
            }
            Ok(Ok(record)) => {
                visited += 1;
                if moves(&record) < all_moves {
                    unselected.add(Loss::LaterMoves);
                }
                match each(number, record) {
                    Ok(()) => continue,
                    Err(error) if is_io_error(&error) => {
                        return Err(error);
                    }
                    Err(error) => (error.context(place()), true),
                }
            }
        };
        let error = match origin {
            Origin::Typed(_) => error,
            // It could not be opened, and the error names it.
            _ if own_number == 0 => error,
            _ => error.context(origin.to_string()),
        };
        if wanted == Some(matched) || number == 1 && records.peek().is_none() {
            return Err(error);
        }
        failed += usize::from(is_failure);
        tell(format_args!("{error:#}"));
    }
    if records.peek().is_some() {
        unselected.add(Loss::OtherGames);
    }
    match (failed, visited) {
        (0, 0) => Err(nothing_selected(origin, selection, matched)),
        (0, _) => Ok(()),
        (1, _) => bail!("1 record failed"),
        _ => bail!("{failed} records failed"),
    }
}

/// An I/O error would happen again for every later record, so it ends the command.
pub fn is_io_error(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| cause.is::<io::Error>())
}

fn nothing_selected(origin: &Origin, selection: &Selection, matched: usize) -> anyhow::Error {
    match (matched, &selection.player, selection.game) {
        (0, None, _) => anyhow!("{origin} holds no game or board"),
        (0, Some(player), _) => anyhow!("{origin} holds no game by {player:?}"),
        (_, _, Some(game)) => anyhow!("there is no game {game}: the last in {origin} is {matched}"),
        _ => anyhow!("no game in {origin} reaches that position"),
    }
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
