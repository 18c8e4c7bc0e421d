use std::time::{Duration, SystemTime};

use reversi_persist::{Diagram, Format, RecordWriter};
use wasm_bindgen::prelude::*;

use super::state::State;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;
}

/// A game as a file.
#[wasm_bindgen(getter_with_clone)]
pub struct Export {
    /// The name to save it under.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
    /// The same as text, unless the format is binary.
    pub text: Option<String>,
    /// Where the format would mislead, and what it leaves out.
    pub caveats: Vec<String>,
}

impl Export {
    pub(super) fn new(state: &State, format: &str) -> Result<Self, JsError> {
        let record = state.record();
        // A picture or a board is of the move on show, not of the record's last.
        let on_show = record.truncated(state.session.game().placements().len());
        let on_show = on_show.as_ref().unwrap_or(&record);
        if format == "svg" {
            let text = Diagram::from(on_show).to_svg();
            let (name, bytes) = (file_name("svg"), text.clone().into());
            return Ok(Self { name, bytes, text: Some(text), caveats: Vec::new() });
        }
        let format: Format = format.parse()?;
        let mut writer = RecordWriter::new(Vec::new(), format).with_creation_time(now());
        writer.write(if format == Format::Board { on_show } else { &record })?;
        let mut caveats = Vec::from_iter(writer.caveats().iter().map(ToString::to_string));
        if !writer.losses().is_empty() {
            caveats.push(format!("This format leaves out {}", writer.losses()));
        }
        let bytes = writer.finish()?;
        let text = (format != Format::Wthor).then(|| String::from_utf8_lossy(&bytes).into());
        Ok(Self { name: file_name(format.extension()), bytes, text, caveats })
    }
}

fn now() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds_since_1970() as u64)
}

fn file_name(extension: &str) -> String {
    format!("reversi.{extension}")
}
