use std::io::{self, Write};

use reversi_core::{Color, Position};

use super::{
    layout::{self, GAME_BYTES, Header, MOVES_OFFSET, SCORE_OFFSET, THEORETICAL_SCORE_OFFSET},
    names::{INDEXED_TAGS, WthorNames},
};
use crate::records::{
    error::WriteError,
    format::Format,
    model::{Record, Tag},
};

/// Holds the games until the end, since the header that counts them comes first.
#[derive(Default)]
pub struct Writer {
    pub names: Option<WthorNames>,
    pub caveats: Vec<&'static str>,
    games: Vec<[u8; GAME_BYTES]>,
    year: Common<u16>,
    theoretical_empties: Common<u8>,
}

/// A value that the header states once, and so only if every game has the same.
#[derive(Default)]
struct Common<T>(Option<Option<T>>);

impl<T: Copy + PartialEq> Common<T> {
    fn add(&mut self, value: Option<T>) {
        self.0 = Some(value.filter(|_| self.0.is_none_or(|earlier| earlier == value)));
    }
}

fn cannot_hold(what: &'static str) -> WriteError {
    WriteError::CannotHold(Format::Wthor, what)
}

impl Writer {
    pub fn add(&mut self, record: &Record) -> Result<(), WriteError> {
        if record.game.start() != Position::START {
            return Err(cannot_hold("a game with a custom start position"));
        }
        let mut bytes = [0; GAME_BYTES];
        for (place, tag) in INDEXED_TAGS.into_iter().enumerate() {
            let index =
                self.index(record, place, tag).ok_or(cannot_hold("more than 65,535 names"))?;
            bytes[2 * place..][..2].copy_from_slice(&index.to_le_bytes());
        }
        let on_board = record.position().count(Color::Black) as u8;
        bytes[SCORE_OFFSET] = record.official_result().map_or(on_board, |result| result.discs().0);
        bytes[THEORETICAL_SCORE_OFFSET] = record.wthor.map_or(0, |game| game.theoretical_score);
        for (byte, placed) in bytes[MOVES_OFFSET..].iter_mut().zip(record.game.placements()) {
            *byte = layout::encode_move(placed.square());
        }
        self.games.push(bytes);
        self.note_caveats(record);
        self.year.add(record.tag(Tag::Date).and_then(year_of));
        self.theoretical_empties.add(record.wthor.map(|game| game.theoretical_empties));
        Ok(())
    }

    fn note_caveats(&mut self, record: &Record) {
        let is_named = INDEXED_TAGS.into_iter().any(|tag| record.tag(tag).is_some());
        for (applies, caveat) in [
            (
                is_named && self.names.is_none() && record.wthor.is_none(),
                "WTHOR keeps names in other files, so they are left out",
            ),
            (
                record.official_result().is_none(),
                "WTHOR cannot leave a result open, so black's discs so far stand as its score",
            ),
        ] {
            if applies && !self.caveats.contains(&caveat) {
                self.caveats.push(caveat);
            }
        }
    }

    /// A game from a WTHOR file keeps its index, unless the names to be written disagree with it.
    fn index(&mut self, record: &Record, place: usize, tag: Tag) -> Option<u16> {
        let kept = record.wthor.map_or(0, |game| game.indexes[place]);
        match (&mut self.names, record.tag(tag)) {
            (Some(names), Some(name)) if names.get(tag, kept).map(str::trim) != Some(name) => {
                names.index(tag, name)
            }
            (Some(names), None) if names.get(tag, kept).is_some() => Some(0),
            _ => Some(kept),
        }
    }

    pub fn finish(mut self, output: &mut impl Write) -> io::Result<()> {
        let theoretical_empties = self.theoretical_empties.0.flatten().unwrap_or_else(|| {
            // With one square left, perfect play is the play that happened.
            self.games
                .iter_mut()
                .for_each(|game| game[THEORETICAL_SCORE_OFFSET] = game[SCORE_OFFSET]);
            1
        });
        let header = Header {
            games: self.games.len().try_into().map_err(io::Error::other)?,
            year: self.year.0.flatten().unwrap_or(0),
            board_size: 8,
            theoretical_empties,
            ..Header::default()
        };
        output.write_all(&header.to_bytes())?;
        output.write_all(self.games.as_flattened())
    }
}

fn year_of(date: &str) -> Option<u16> {
    date.split(|symbol: char| !symbol.is_ascii_digit())
        .find(|digits| digits.len() == 4)?
        .parse()
        .ok()
}
