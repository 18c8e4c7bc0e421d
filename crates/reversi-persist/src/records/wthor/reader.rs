use std::io::{BufReader, Read};

use reversi_core::Game;

use super::{
    layout::{
        self, GAME_BYTES, HEADER_BYTES, Header, MOVES_OFFSET, OPEN, SCORE_OFFSET,
        THEORETICAL_SCORE_OFFSET,
    },
    names::WthorNames,
};
use crate::records::{
    error::{Location, ReadError, ReadFault},
    model::{Record, StatedResult, Tag, Theoretical},
};

pub struct Reader<R> {
    input: BufReader<R>,
    pub names: WthorNames,
    header: Option<Header>,
    /// The header's year, as every game's date.
    year: String,
    games_read: u32,
    offset: u64,
    ended: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(input),
            names: WthorNames::new(),
            header: None,
            year: String::new(),
            games_read: 0,
            offset: 0,
            ended: false,
        }
    }

    pub fn read(&mut self) -> Option<Result<Record, ReadError>> {
        if self.ended {
            return None;
        }
        let next = self.next_game().map_err(|fault| fault.at(Location::Byte(self.offset)));
        self.ended = !matches!(next, Ok(Some(_)));
        Some(next.transpose()?.and_then(|(header, bytes)| self.decode(header, &bytes)))
    }

    /// No memory is allocated from the header's count of games, which may be wrong.
    fn next_game(&mut self) -> Result<Option<(Header, [u8; GAME_BYTES])>, ReadFault> {
        let header = self.header.map_or_else(|| self.read_header(), Ok)?;
        let (promised, found) = (header.games, self.games_read);
        let mismatch = |fact| ReadFault::Malformed(format!("{fact} {promised} games"));
        if found == promised {
            return match self.read_block::<1>()? {
                None => Ok(None),
                Some(_) => Err(mismatch("the file goes on after the end of its".into())),
            };
        }
        let cut_short = || mismatch(format!("the file is truncated: it holds {found} of its"));
        let bytes = self.read_block()?.ok_or_else(cut_short)?;
        self.games_read += 1;
        self.offset += GAME_BYTES as u64;
        Ok(Some((header, bytes)))
    }

    fn read_header(&mut self) -> Result<Header, ReadFault> {
        let header = Header::from_bytes(self.read_block()?.ok_or(ReadFault::Truncated)?);
        if header.games == 0 && header.names > 0 {
            return Err(ReadFault::Malformed("these are WTHOR's names: open a .wtb file".into()));
        } else if header.board_size != 8 {
            let size = header.board_size;
            return Err(ReadFault::Unsupported(format!("a {size}x{size} board in WTHOR")));
        } else if header.is_puzzles {
            return Err(ReadFault::Unsupported("WTHOR's puzzle format".into()));
        }
        if header.year != 0 {
            self.year = header.year.to_string();
        }
        (self.header, self.offset) = (Some(header), HEADER_BYTES as u64);
        Ok(header)
    }

    fn read_block<const N: usize>(&mut self) -> Result<Option<[u8; N]>, ReadFault> {
        let mut bytes = [0; N];
        match self.input.read_exact(&mut bytes) {
            Ok(()) => Ok(Some(bytes)),
            Err(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => Ok(None),
            Err(error) => Err(ReadFault::Io(error)),
        }
    }

    fn decode(&self, header: Header, bytes: &[u8; GAME_BYTES]) -> Result<Record, ReadError> {
        let at = |index: usize| Location::Byte(self.offset - (GAME_BYTES - index) as u64);
        let mut record = Record::from(Game::new());
        let moves = &bytes[MOVES_OFFSET..];
        let length = moves.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        for (index, &byte) in moves[..length].iter().enumerate() {
            play(&mut record.game, index + 1, byte)
                .map_err(|fault| fault.at(at(MOVES_OFFSET + index)))?;
        }
        describe(&mut record, bytes, header.theoretical_empties, &self.names);
        record.set_tag(Tag::Date, &self.year);
        Ok(record)
    }
}

/// Adds to a record the scores and names that are stored before its moves.
pub fn describe(record: &mut Record, bytes: &[u8; GAME_BYTES], empties: u8, names: &WthorNames) {
    let (black, indexes) = (bytes[SCORE_OFFSET], layout::indexes(bytes));
    let theoretical = Theoretical { empties, score: bytes[THEORETICAL_SCORE_OFFSET] };
    if theoretical != OPEN || black == OPEN.score || record.game.is_over() {
        record.result = 64u8.checked_sub(black).map(|white| StatedResult::Discs { black, white });
        record.theoretical = Some(theoretical);
    }
    for (tag, index) in Tag::IN_WTHOR.into_iter().zip(indexes) {
        record.set_tag(tag, names.get(tag, index).unwrap_or_default());
    }
    record.wthor_indexes = Some(indexes);
}

#[inline]
fn play(game: &mut Game, number: usize, byte: u8) -> Result<(), ReadFault> {
    let unreadable = || ReadFault::unreadable_move(number, &byte.to_string());
    let square = layout::decode_move(byte).ok_or_else(unreadable)?;
    game.play(square).map_err(|reason| ReadFault::IllegalMove(number, square.into(), reason))?;
    Ok(())
}
