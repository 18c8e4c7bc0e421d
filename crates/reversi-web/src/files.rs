//! Files that leave the page, and the backup that comes back.

use reversi_persist::Backup;
use reversi_study::Export;
use wasm_bindgen::prelude::*;

use crate::language::{said, thrown};

/// A game or the history as a file.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct ExportedFile {
    /// The name to save it under.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
    /// The same as text, unless the format is binary.
    pub text: Option<String>,
    /// The files that must be saved beside it.
    pub companions: Vec<ExportedFile>,
    /// Where the format would mislead, and what it leaves out.
    pub caveats: Vec<String>,
}

impl ExportedFile {
    pub(crate) fn new(stem: &str, export: Export) -> Self {
        let is_text = export.extension != reversi_persist::Format::Wthor.extension();
        let companion = |(extension, bytes)| Self {
            name: format!("{stem}.{extension}"),
            bytes,
            text: None,
            companions: Vec::new(),
            caveats: Vec::new(),
        };
        Self {
            companions: export.companions.into_iter().map(companion).collect(),
            name: format!("{stem}.{}", export.extension),
            text: is_text.then(|| String::from_utf8_lossy(&export.bytes).into()),
            bytes: export.bytes,
            caveats: export.caveats.iter().map(said).collect(),
        }
    }
}

/// A backup that has been read and found sound.
#[wasm_bindgen(js_name = Backup)]
pub struct PageBackup(pub(crate) Backup);

#[wasm_bindgen(js_class = Backup)]
impl PageBackup {
    /// Reads a file's content.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Backup::from_bytes(bytes).map_err(thrown)?))
    }

    /// Refuses a file of this many bytes, if it is too long to be worth reading.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(bytes: f64) -> Result<(), JsError> {
        Backup::check_size(bytes as u64).map_err(thrown)
    }
}
