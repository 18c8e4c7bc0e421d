//! INPUT, as every command takes it: where records come from, and which of them are wanted.

mod arguments;
mod origin;
mod reader;
mod reread;
mod selection;
mod visit;

use reversi_persist::Record;

pub use arguments::{misspelt_option, rejoin_boards};
pub use origin::{Origin, is_file_name};
pub use reader::refuse_to_feed;
pub use reread::{Survey, survey};
pub use selection::{ENCODING_HELP, Selection};
pub use visit::{Omitted, for_each, is_io_error, only_record};

pub const MORE_HELP: &str = "More inputs, whose records follow in order";

/// The positional INPUT and its selectors, for a command to `#[command(flatten)]`.
#[derive(clap::Args)]
pub struct Input {
    /// A file or folder of games or positions, `-` for standard input, or moves, a board or a link
    #[arg(allow_hyphen_values = true, value_parser = Origin::parser())]
    input: Origin,
    // An argument that takes several values and leading dashes would take the options too.
    #[arg(value_name = "INPUT", help = MORE_HELP, value_parser = Origin::parser())]
    more: Vec<Origin>,

    #[command(flatten)]
    selection: Selection,
}

impl Input {
    pub fn origin(&self) -> Origin {
        Origin::of_all([&self.input].into_iter().chain(&self.more))
    }

    /// Reads from `origin` from now on.
    pub fn set_origin(&mut self, origin: &Origin) {
        if let [first, others @ ..] = origin.parts() {
            (self.input, self.more) = (first.clone(), others.into());
        }
    }

    /// See [`for_each`].
    pub fn for_each(
        &self,
        visit: impl FnMut(usize, Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        for_each(&self.origin(), &self.selection, visit)
    }

    /// Like [`for_each`], but records in `omitted` what was not visited.
    pub fn for_each_noting(
        &self,
        omitted: &mut Omitted,
        each: impl FnMut(usize, Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let origin = self.origin();
        let mut reader = reader::Reader::open(&origin, self.selection.encoding)?;
        visit::visit(&mut reader, &origin, &self.selection, omitted, each)
    }

    /// See [`survey`].
    pub fn survey(
        &self,
        visit: impl FnMut(&Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<Survey> {
        survey(&self.origin(), &self.selection, visit)
    }

    /// See [`only_record`].
    pub fn only_record(&self) -> anyhow::Result<Record> {
        only_record(&self.origin(), &self.selection)
    }
}
