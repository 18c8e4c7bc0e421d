//! Writing files of games, by the command line's rules: nothing is left out in silence, and neither an
//! input nor a data folder loses anything.

use std::{
    collections::BTreeSet,
    ffi::CString,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use pyo3::{exceptions::PyUserWarning, prelude::*};
use reversi_persist::{
    Format, Losses, OutputFile, RecordFile, RecordReader, SaveFolder, WriteError,
};

use crate::{
    convert::{invalid, os_error, parse},
    game::Game,
    records::Record,
};

pyo3::create_exception!(reversi_rs, LossWarning, PyUserWarning, "A format has left something out.");

/// The files that this program has read.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

pub fn note_input(path: &Path) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).extend(path.canonicalize());
}

fn is_input(path: &Path) -> bool {
    path.canonicalize()
        .is_ok_and(|it| INPUTS.lock().unwrap_or_else(PoisonError::into_inner).contains(&it))
}

/// Replaces a file with these records or games, wholly or not at all. A `LossWarning` says what the
/// format leaves out. That is the one that the file's name implies, unless it is given.
///
/// Without `force`, it refuses to replace a file of a data folder, or to lose anything from a file
/// that `read` has opened.
#[pyfunction]
#[pyo3(signature = (path, records, format=None, *, force=false))]
pub fn write(
    path: PathBuf,
    records: &Bound<PyAny>,
    format: Option<&str>,
    force: bool,
) -> PyResult<()> {
    let (py, mut written) = (records.py(), 0);
    let failed = |error| os_error(py, error, &path);
    let implied = || {
        Format::of_path(&path)
            .ok_or_else(|| invalid(format!("{path:?} implies no format: give one")))
    };
    if !force && SaveFolder::owns(&path) {
        return Err(invalid(format!("{path:?} holds your games: choose another file")));
    }
    let format = format.map_or_else(implied, parse)?;
    let mut file =
        OutputFile::create(&path).and_then(|it| RecordFile::new(it, format)).map_err(failed)?;
    for record in records.try_iter()? {
        let record = record?;
        let record = match record.cast::<Game>() {
            Ok(game) => game.try_borrow()?.0.clone().into(),
            Err(_) => record.cast::<Record>()?.try_borrow()?.0.clone(),
        };
        written += 1;
        file.write(&record).map_err(|fault| match fault {
            WriteError::Io(cause) => failed(cause),
            fault => invalid(format!("record {written}: {fault}")),
        })?;
    }
    if let Some(lost) =
        (!force && is_input(&path)).then(|| lost_from(&path, written, file.losses())).flatten()
    {
        return Err(invalid(format!(
            "{path:?} is an input, and writing over it would lose {lost}: choose another file, or give force=True"
        )));
    }
    // A warning may be set to raise, and must then leave the file alone.
    let losses =
        (!file.losses().is_empty()).then(|| format!("left out of the output: {}", file.losses()));
    for warning in losses.into_iter().chain(file.caveats().iter().map(ToString::to_string)) {
        PyErr::warn(
            py,
            &py.get_type::<LossWarning>(),
            &CString::new(warning.replace('\0', ""))?,
            1,
        )?;
    }
    file.commit().map_err(failed)
}

fn lost_from(path: &Path, written: usize, losses: &Losses) -> Option<String> {
    let mut reader = RecordReader::open(path).ok()?;
    let (read, unreadable) = reader
        .by_ref()
        .fold((0, 0), |(read, unreadable), it| (read + 1, unreadable + usize::from(it.is_err())));
    match reader.guessed_encoding() {
        _ if unreadable > 0 => Some("the records that cannot be read".into()),
        _ if read > written => Some(format!("{} of its records", read - written)),
        Some(guess) => Some(format!("its encoding, at which {guess} is only a guess")),
        None => [&reader.losses(), losses]
            .into_iter()
            .find(|it| !it.is_empty())
            .map(ToString::to_string),
    }
}
