use std::io::{self, Write};

use reversi_core::{Color, Position};

use super::{
    layout::{
        self, Created, GAME_BYTES, Header, MOVES_OFFSET, OPEN, SCORE_OFFSET,
        THEORETICAL_SCORE_OFFSET,
    },
    names::WthorNames,
    reader::describe,
};
use crate::records::{
    error::WriteError,
    format::Format,
    model::{Losses, Record, StatedResult, Tag, Theoretical},
    round_trip,
};
use crate::{Caveat, Loss};

/// Holds the games until the end, since the header that counts them comes first.
#[derive(Default)]
pub struct Writer {
    pub names: Option<WthorNames>,
    pub created: Created,
    pub caveats: Vec<Caveat>,
    /// Each game, with the theoretical score to write if the games do not share one depth.
    games: Vec<([u8; GAME_BYTES], u8)>,
    /// The names in each game, and the indexes that they came with.
    named: Vec<Named>,
    year: Common<u16>,
    theoretical_empties: Common<u8>,
}

type Named = [(Option<String>, u16); 3];

/// A value that the header states once for the file, and so only if all the games agree on it.
#[derive(Default)]
struct Common<T>(Option<Option<T>>);

impl<T: Copy + PartialEq> Common<T> {
    /// Returns whether this game's value or an earlier one's is now lost.
    fn add(&mut self, value: Option<T>) -> bool {
        let agrees = self.0.is_none_or(|earlier| earlier == value);
        self.0 = Some(value.filter(|_| agrees));
        !agrees
    }
}

fn cannot_hold(what: &'static str) -> WriteError {
    WriteError::CannotHold(Format::Wthor, what)
}

fn write_indexes(
    named: &Named,
    mut names: Option<&mut WthorNames>,
    game: &mut [u8],
) -> Result<(), WriteError> {
    for ((tag, (name, kept)), bytes) in Tag::IN_WTHOR.into_iter().zip(named).zip(game.chunks_mut(2))
    {
        let index =
            names.as_mut().map_or(Some(*kept), |it| it.list_mut(tag).index(name.as_deref(), *kept));
        bytes.copy_from_slice(&index.ok_or(cannot_hold("more than 65,535 names"))?.to_le_bytes());
    }
    Ok(())
}

impl Writer {
    pub fn add(&mut self, record: &Record, losses: &mut Losses) -> Result<(), WriteError> {
        Format::Wthor.check_variant(record.game.start())?;
        if record.game.start() != Position::START {
            return Err(cannot_hold("a game with a custom start position"));
        }
        let mut bytes = [0; GAME_BYTES];
        let named: Named = std::array::from_fn(|place| {
            let kept = record.wthor_indexes.map_or(0, |indexes| indexes[place]);
            (record.tag(Tag::IN_WTHOR[place]).map(Into::into), kept)
        });
        write_indexes(&named, self.names.as_mut(), &mut bytes)?;
        self.named.push(named);
        let [black, white] = Color::ALL.map(|color| record.position().count(color) as u8);
        let result = record.official_result();
        bytes[SCORE_OFFSET] = result.unwrap_or(StatedResult::Discs { black, white }).share_of_64();
        let trivial = result.map_or(OPEN.score, StatedResult::share_of_64);
        let theoretical = record.theoretical.filter(|it| it.is_informative() && result.is_some());
        bytes[THEORETICAL_SCORE_OFFSET] = theoretical.map_or(trivial, |it| it.score);
        for (byte, placed) in bytes[MOVES_OFFSET..].iter_mut().zip(record.game.placements()) {
            *byte = layout::encode_move(placed.square());
        }
        self.games.push((bytes, trivial));
        self.note_caveats(record);
        self.note_losses(record, &bytes, theoretical.map(|it| it.empties), losses);
        Ok(())
    }

    /// Gives the games their indexes again, in names that another writer has added to.
    #[cfg(feature = "fs")]
    pub fn index_in(&mut self, names: WthorNames) -> Result<&WthorNames, WriteError> {
        let names = self.names.insert(names);
        for (named, (bytes, _)) in self.named.iter().zip(&mut self.games) {
            write_indexes(named, Some(names), bytes)?;
        }
        Ok(names)
    }

    fn note_caveats(&mut self, record: &Record) {
        let is_named = Tag::IN_WTHOR.into_iter().any(|tag| record.tag(tag).is_some());
        for (applies, caveat) in [
            (is_named && self.names.is_none(), Caveat::NamesElsewhere),
            (record.official_result().is_none(), Caveat::OpenResult),
            (
                record.official_result().is_some_and(|result| result.margin().is_none()),
                Caveat::WinWithoutScore,
            ),
        ] {
            if applies && !self.caveats.contains(&caveat) {
                self.caveats.push(caveat);
            }
        }
    }

    fn note_losses(
        &mut self,
        record: &Record,
        bytes: &[u8; GAME_BYTES],
        empties: Option<u8>,
        losses: &mut Losses,
    ) {
        let year = record.year();
        let mut back = Record::from(record.game.clone());
        let names = self.names.as_ref();
        let depth = empties.unwrap_or(Theoretical::TRIVIAL_EMPTIES);
        describe(&mut back, bytes, depth, names.unwrap_or(&WthorNames::new()));
        back.set_tag(Tag::Date, &year.map(|year| year.to_string()).unwrap_or_default());
        round_trip::compare(record, &back, Format::Wthor, losses);
        if self.year.add(year) {
            losses.add(Loss::Years);
        }
        if self.theoretical_empties.add(empties) {
            losses.add(Loss::TheoreticalScores);
        }
    }

    pub fn finish(self, output: &mut impl Write) -> io::Result<()> {
        let empties = self.theoretical_empties.0.flatten();
        let header = Header {
            created: self.created,
            games: self.games.len().try_into().map_err(io::Error::other)?,
            year: self.year.0.flatten().unwrap_or(0),
            board_size: 8,
            theoretical_empties: empties.unwrap_or(Theoretical::TRIVIAL_EMPTIES),
            ..Header::default()
        };
        let mut file = header.to_bytes().to_vec();
        for (mut bytes, trivial) in self.games {
            if empties.is_none() {
                bytes[THEORETICAL_SCORE_OFFSET] = trivial;
            }
            file.extend(bytes);
        }
        output.write_all(&file)
    }
}
