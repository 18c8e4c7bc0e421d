//! The save's place in the browser.

mod browser;
mod history;

use std::io;

use self::browser::{get, set};

pub const SAVE_KEY: &str = "reversi.save";

/// The save, its damaged copies and the history, in `localStorage`.
///
/// It takes no lock, as a browser grants one only later. The page takes it around each call.
pub struct LocalStorage;

impl reversi_persist::Storage for LocalStorage {
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        Ok(get(SAVE_KEY)?.map(String::into_bytes))
    }

    fn write(&mut self, document: &str) -> io::Result<()> {
        Ok(set(SAVE_KEY, document)?)
    }

    fn keep_copy(&mut self) -> io::Result<String> {
        let damaged = get(SAVE_KEY)?.unwrap_or_default();
        let mut number = 1;
        loop {
            let name = format!("{SAVE_KEY}.damaged-{number}");
            if get(&name)?.is_none_or(|kept| kept == damaged) {
                set(&name, &damaged)?;
                return Ok(name);
            }
            number += 1;
        }
    }

    fn read_history(&mut self) -> io::Result<Vec<u8>> {
        history::read()
    }

    fn append_history(&mut self, lines: &str) -> io::Result<()> {
        history::append(lines)
    }
}
