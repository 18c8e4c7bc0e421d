//! INPUT, as every command takes it: where records come from, and which of them are wanted.

mod arguments;
mod origin;
mod reread;
mod selection;
mod visit;

use reversi_persist::Record;

pub use arguments::{misspelt_option, rejoin_boards};
pub use origin::{Origin, is_file_name};
pub use reread::{Survey, survey};
pub use selection::{ENCODING_HELP, Selection};
pub use visit::{Omitted, for_each, is_io_error, only_record};

/// The positional INPUT and its selectors, for a command to `#[command(flatten)]`.
#[derive(clap::Args)]
pub struct Input {
    /// A file of games or positions, `-` for standard input, or moves or a board typed directly
    #[arg(allow_hyphen_values = true, value_parser = Origin::parser())]
    input: Origin,

    #[command(flatten)]
    selection: Selection,
}

impl Input {
    pub fn origin(&self) -> &Origin {
        &self.input
    }

    /// See [`for_each`].
    pub fn for_each(
        &self,
        visit: impl FnMut(usize, Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        for_each(&self.input, &self.selection, visit)
    }

    /// Like [`for_each`], but records in `omitted` what was not visited.
    pub fn for_each_noting(
        &self,
        omitted: &mut Omitted,
        each: impl FnMut(usize, Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut reader = self.input.open(self.selection.encoding)?;
        visit::visit(&mut *reader, &self.input, &self.selection, omitted, each)
    }

    /// See [`survey`].
    pub fn survey(
        &self,
        visit: impl FnMut(&Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<Survey> {
        survey(&self.input, &self.selection, visit)
    }

    /// See [`only_record`].
    pub fn only_record(&self) -> anyhow::Result<Record> {
        only_record(&self.input, &self.selection)
    }
}
