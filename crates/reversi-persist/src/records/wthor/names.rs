use std::{collections::HashMap, iter};

use super::layout::{HEADER_BYTES, Header};
use crate::records::{model::Tag, text::from_windows_1252};

/// The tags that a game's three indexes stand for.
pub const INDEXED_TAGS: [Tag; 3] = [Tag::Event, Tag::Black, Tag::White];

/// The names of players and tournaments, which WTHOR keeps in two files apart from its games.
///
/// ```
/// use reversi_core::{Color, Game};
/// use reversi_persist::{Format, Record, RecordReader, RecordWriter, Tag, WthorNames};
///
/// let mut writer = RecordWriter::new(Vec::new(), Format::Wthor).with_names(WthorNames::new());
/// writer.write(&Record::from("f5".parse::<Game>()?).with_tag(Tag::White, "White player"))?;
/// let (jou, trn) = writer.names().unwrap().to_bytes();
/// let wtb = writer.finish()?;
///
/// let mut games = RecordReader::new(&wtb[..]).with_names(WthorNames::from_bytes(&jou, &trn));
/// assert_eq!(games.next().unwrap()?.player(Color::White), Some("White player"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WthorNames {
    players: Table<20>,
    tournaments: Table<26>,
}

impl WthorNames {
    /// No names.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the contents of a `.JOU` and a `.TRN` file. Either may be empty or cut short: a game
    /// whose names are missing has none.
    pub fn from_bytes(players: &[u8], tournaments: &[u8]) -> Self {
        Self { players: Table::from_bytes(players), tournaments: Table::from_bytes(tournaments) }
    }

    /// The contents of a `.JOU` and a `.TRN` file.
    pub fn to_bytes(&self) -> (Vec<u8>, Vec<u8>) {
        (self.players.to_bytes(), self.tournaments.to_bytes())
    }

    pub(super) fn get(&self, tag: Tag, index: u16) -> Option<&str> {
        let names = if tag == Tag::Event { &self.tournaments.names } else { &self.players.names };
        names.get(usize::from(index)).map(String::as_str)
    }

    /// The index of a name, which is added if it is new and there is room.
    pub(super) fn index(&mut self, tag: Tag, name: &str) -> Option<u16> {
        if tag == Tag::Event { self.tournaments.index(name) } else { self.players.index(name) }
    }
}

/// Names in Latin-1, each padded with at least one zero to `WIDTH` bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Table<const WIDTH: usize> {
    names: Vec<String>,
    indexes: HashMap<String, u16>,
}

impl<const WIDTH: usize> Table<WIDTH> {
    fn from_bytes(bytes: &[u8]) -> Self {
        let mut table = Self::default();
        for field in bytes.get(HEADER_BYTES..).unwrap_or_default().chunks_exact(WIDTH) {
            let name = field.iter().take_while(|&&byte| byte != 0);
            table.push(name.copied().map(from_windows_1252).collect());
        }
        table
    }

    fn to_bytes(&self) -> Vec<u8> {
        let header = Header { names: self.names.len() as u16, ..Header::default() };
        let fields = self
            .names
            .iter()
            .flat_map(|name| Self::encode(name).chain(iter::repeat(0)).take(WIDTH));
        header.to_bytes().into_iter().chain(fields).collect()
    }

    fn encode(name: &str) -> impl Iterator<Item = u8> {
        name.chars().take(WIDTH - 1).map(|symbol| u8::try_from(symbol).unwrap_or(b'?'))
    }

    fn index(&mut self, name: &str) -> Option<u16> {
        if self.names.is_empty() {
            // Index 0 stands for "unknown".
            self.push("???".into());
        }
        let stored: String = Self::encode(name).map(char::from).collect();
        self.indexes.get(&stored).copied().or_else(|| self.push(stored))
    }

    fn push(&mut self, name: String) -> Option<u16> {
        let index = u16::try_from(self.names.len() + 1).ok()? - 1;
        self.indexes.entry(name.clone()).or_insert(index);
        self.names.push(name);
        Some(index)
    }
}
