//! The file that holds the summary of a history. Its first line gives the length of the history that
//! it stands for, and a checksum of the summary and of the last lines of that history. A summary
//! that was cut short, or whose history was exchanged or edited, is therefore ignored.

use std::{
    fs::File,
    hash::{DefaultHasher, Hasher},
    io::{Read, Seek, SeekFrom, Write},
    path::Path,
};

use super::{open, read_up_to};

const CHECKED_BYTES: u64 = 4096;

/// Returns the summary with the history's later lines, and the history's length.
pub fn read(file: &Path, history: &Path) -> Option<(Vec<u8>, u64)> {
    let stored = String::from_utf8(read_up_to(file, u64::MAX).ok()??).ok()?;
    let (first, summary) = stored.split_once('\n')?;
    let length = first.split_once(' ')?.0.parse().ok()?;
    let mut history = open(history, File::options().read(true)).ok()?;
    (first == first_line(summary, &mut history, length)?).then_some(())?;
    let mut bytes = summary.into();
    let later = history.read_to_end(&mut bytes).ok()?;
    Some((bytes, length + later as u64))
}

pub fn write(file: &Path, summary: &str, history: &Path, length: u64) -> Option<()> {
    let mut history = open(history, File::options().read(true)).ok()?;
    let first = first_line(summary, &mut history, length)?;
    let mut file = open(file, File::options().write(true).create(true).truncate(true)).ok()?;
    // It is as private as the history, where the file system has permissions.
    _ = file.set_permissions(history.metadata().ok()?.permissions());
    write!(file, "{first}\n{summary}").ok()
}

/// Leaves `history` at `length`.
fn first_line(summary: &str, history: &mut File, length: u64) -> Option<String> {
    let mut end = vec![0; length.min(CHECKED_BYTES) as usize];
    history.seek(SeekFrom::Start(length - end.len() as u64)).ok()?;
    history.read_exact(&mut end).ok()?;
    let mut checksum = DefaultHasher::new();
    [&end, summary.as_bytes()].iter().for_each(|bytes| checksum.write(bytes));
    Some(format!("{length} {:016x}", checksum.finish()))
}
