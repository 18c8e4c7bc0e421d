//! One name file. Names are only ever appended, because games in other files refer to them by
//! index.

use std::{
    collections::{HashMap, HashSet},
    iter,
};

use encoding_rs::WINDOWS_1252;

use super::layout::{Created, HEADER_BYTES, Header};
use crate::printable;

const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;
const UNKNOWN: &str = "???";

/// Names in Latin-1, each padded with at least one zero to `width` bytes.
#[derive(Clone, Debug)]
pub struct NameList {
    width: usize,
    /// As they were read, so that writing changes none of them.
    fields: Vec<u8>,
    names: Vec<String>,
    indexes: HashMap<String, u16>,
    /// The indexes given out, so that two names that are cut to the same letters stay two.
    taken: HashSet<u16>,
    /// Games use the indexes up to this one, whether or not they have names yet.
    last_in_use: u16,
}

impl PartialEq for NameList {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

impl Eq for NameList {}

impl NameList {
    pub fn players(file: &[u8]) -> Self {
        Self::from_bytes(file, PLAYER_BYTES)
    }

    pub fn tournaments(file: &[u8]) -> Self {
        Self::from_bytes(file, TOURNAMENT_BYTES)
    }

    fn from_bytes(file: &[u8], width: usize) -> Self {
        let (indexes, taken) = (HashMap::new(), HashSet::new());
        let mut list =
            Self { width, fields: Vec::new(), names: Vec::new(), indexes, taken, last_in_use: 0 };
        for field in file.get(HEADER_BYTES..).unwrap_or_default().chunks_exact(width) {
            list.push_field(field);
        }
        list
    }

    pub fn to_bytes(&self, created: Created) -> Vec<u8> {
        let header = Header { created, names: self.names.len() as u16, ..Header::default() };
        [&header.to_bytes(), &self.fields[..]].concat()
    }

    pub fn get(&self, index: u16) -> Option<&str> {
        self.names.get(usize::from(index)).map(String::as_str)
    }

    /// Whether it has no names, and no game refers to an index in it.
    #[cfg(feature = "fs")]
    pub fn is_unused(&self) -> bool {
        self.names.is_empty() && self.last_in_use == 0
    }

    /// Keeps new names away from an index that a game uses.
    pub fn reserve(&mut self, index: u16) {
        self.last_in_use = self.last_in_use.max(index);
    }

    /// The index for `name`, which is `kept` if that index already has this name. Returns `None` if
    /// the name is new and the list is full.
    pub fn index(&mut self, name: Option<&str>, kept: u16) -> Option<u16> {
        let shown = self.get(kept).filter(|it| it.trim().contains(|symbol| symbol != '?'));
        match name {
            _ if shown.map(|it| printable(it.trim())).as_deref() == name => {
                self.reserve(kept);
                Some(kept)
            }
            Some(name) => self.find_or_add(name),
            // The first tournament is a catch-all, whatever it is called.
            None if self.width == TOURNAMENT_BYTES => Some(0),
            None => self.find_or_add(UNKNOWN),
        }
    }

    fn find_or_add(&mut self, name: &str) -> Option<u16> {
        if let Some(&index) = self.indexes.get(name) {
            return Some(index);
        }
        let field = self.field(name);
        let alike = self.indexes.get(&decode(&field)).copied();
        let index = match alike.filter(|index| *index != 0 && !self.taken.contains(index)) {
            Some(index) => index,
            None => {
                while self.names.len() <= self.last_in_use.into() {
                    self.push_field(&self.field(UNKNOWN))?;
                }
                self.push_field(&field)?
            }
        };
        self.taken.insert(index);
        self.indexes.insert(name.into(), index);
        Some(index)
    }

    fn field(&self, name: &str) -> Vec<u8> {
        let letters = name.chars().take(self.width - 1).map(|it| u8::try_from(it).unwrap_or(b'?'));
        letters.chain(iter::repeat(0)).take(self.width).collect()
    }

    fn push_field(&mut self, field: &[u8]) -> Option<u16> {
        let index = u16::try_from(self.names.len() + 1).ok()? - 1;
        let name = decode(field);
        self.indexes.entry(name.clone()).or_insert(index);
        self.names.push(name);
        self.fields.extend(field);
        Some(index)
    }
}

fn decode(field: &[u8]) -> String {
    let name = field.split(|&byte| byte == 0).next().unwrap_or_default();
    WINDOWS_1252.decode_without_bom_handling(name).0.into()
}
