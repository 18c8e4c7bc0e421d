//! The history, as chunks of lines under keys that sort in order.
//!
//! A chunk is never changed, and its key ends in a random number. So even without a lock, two tabs
//! cannot overwrite each other's lines.

use std::io;

use wasm_bindgen::prelude::*;

use super::browser::{get, keys, remove, set};

const PREFIX: &str = "reversi.history.";
/// Ends the key of a chunk that is large enough to be left alone.
const PACKED: &str = ".packed";
/// A browser loads every key when the page starts, so this many small chunks are packed into one.
const MOST_LOOSE: usize = 64;
/// About what that many games take. An import appends more at once.
const PACKED_BYTES: usize = 16 << 10;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

pub fn read() -> io::Result<Vec<u8>> {
    Ok(join(&keys(PREFIX)?)?.into_bytes())
}

pub fn append(lines: &str) -> io::Result<()> {
    let keys = keys(PREFIX)?;
    let last = keys.iter().filter_map(|key| number_of(key)).max().unwrap_or(0);
    let first_loose = keys.iter().rposition(|key| key.ends_with(PACKED)).map_or(0, |at| at + 1);
    let loose = &keys[first_loose..];
    if loose.len() >= MOST_LOOSE {
        // A storage that has no room for the packed copy may still have room for these lines.
        _ = pack(loose, last + 1);
    }
    Ok(set(&new_key(last + 2, lines.len() >= PACKED_BYTES), lines)?)
}

/// Removes the latest chunk first, so that the lines are in order wherever this is cut short.
fn pack(loose: &[String], number: u64) -> io::Result<()> {
    set(&new_key(number, true), &join(loose)?)?;
    Ok(loose.iter().rev().try_for_each(|key| remove(key))?)
}

fn join(keys: &[String]) -> io::Result<String> {
    let mut lines = String::new();
    for key in keys {
        lines += &get(key)?.unwrap_or_default();
        // A damaged chunk must not spoil the first line of the next.
        if !lines.is_empty() && !lines.ends_with('\n') {
            lines.push('\n');
        }
    }
    Ok(lines)
}

fn new_key(number: u64, is_packed: bool) -> String {
    let unique = (random() * f64::from(u32::MAX)) as u32;
    format!("{PREFIX}{number:09}.{unique:08x}{}", if is_packed { PACKED } else { "" })
}

fn number_of(key: &str) -> Option<u64> {
    let (number, _) = key.strip_prefix(PREFIX)?.split_once('.')?;
    number.parse::<u32>().ok().map(u64::from)
}
