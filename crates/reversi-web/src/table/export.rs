use reversi_persist::{Diagram, Format, RecordWriter};
use wasm_bindgen::prelude::*;

use super::state::State;

/// A game as a file.
#[wasm_bindgen(getter_with_clone)]
pub struct Export {
    /// The name to save it under.
    pub name: String,
    /// Its content.
    pub bytes: Vec<u8>,
    /// The same as text, unless the format is binary.
    pub text: Option<String>,
    /// Where the format would mislead.
    pub caveats: Vec<String>,
}

impl Export {
    pub(super) fn new(state: &State, format: &str) -> Result<Self, JsError> {
        let record = state.record();
        // A picture or a board is of the move on show, not of the record's last.
        let on_show = record.truncated(state.session.game().placements().len());
        let on_show = on_show.as_ref().unwrap_or(&record);
        if format == "svg" {
            return Ok(Self::text("svg", Diagram::from(on_show).to_svg()));
        }
        let format: Format = format.parse()?;
        Ok(match format {
            Format::Board => Self::text(format.extension(), on_show.to_text(format)?),
            Format::Wthor => {
                let mut writer = RecordWriter::new(Vec::new(), format);
                writer.write(&record)?;
                let caveats = writer.caveats().iter().map(ToString::to_string).collect();
                let name = file_name(format.extension());
                Self { name, bytes: writer.finish()?, text: None, caveats }
            }
            _ => Self::text(format.extension(), record.to_text(format)?),
        })
    }

    fn text(extension: &str, text: String) -> Self {
        let (name, bytes) = (file_name(extension), text.clone().into());
        Self { name, bytes, text: Some(text), caveats: Vec::new() }
    }
}

fn file_name(extension: &str) -> String {
    format!("reversi.{extension}")
}
