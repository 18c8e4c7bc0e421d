//! The save's place in the browser.

mod browser;

use std::io;

use self::browser::{append_history, get, read_history, read_summary, set, write_summary};

pub const SAVE_KEY: &str = "reversi.save";

/// The save and its damaged copies in `localStorage`, and the history where the page keeps it.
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
        Ok(read_history()?)
    }

    fn append_history(&mut self, lines: &str) -> io::Result<()> {
        Ok(append_history(lines)?)
    }

    fn read_summary(&mut self) -> Option<Vec<u8>> {
        read_summary().ok()?
    }

    fn write_summary(&mut self, summary: Option<&str>) {
        write_summary(summary);
    }
}
