//! INPUT, as every command takes it: where records come from, and which of them are wanted.

mod origin;
mod selection;
mod visit;

use reversi_persist::Record;

pub use origin::Origin;
pub use selection::Selection;
pub use visit::{Records, collect, for_each, only_record};

/// The positional INPUT and its selectors, for a command to `#[command(flatten)]`.
#[derive(clap::Args)]
pub struct Input {
    /// A file of games or positions, `-` for standard input, or moves or a board typed in place
    #[arg(allow_hyphen_values = true, value_parser = Origin::parser())]
    input: Origin,
    /// The side to move, which the shell splits from a board that was typed without quotes
    #[arg(hide = true, value_parser = ["X", "O"], ignore_case = true)]
    side: Option<String>,
    #[command(flatten)]
    selection: Selection,
}

impl Input {
    pub fn origin(&self) -> Origin {
        match (&self.input, &self.side) {
            (Origin::Typed(board), Some(side)) => Origin::Typed(format!("{board} {side}")),
            (origin, _) => origin.clone(),
        }
    }

    /// See [`for_each`].
    pub fn for_each(
        &self,
        visit: impl FnMut(usize, Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        for_each(&self.origin(), &self.selection, visit)
    }

    /// See [`collect`].
    pub fn collect(&self) -> (Records, anyhow::Result<()>) {
        collect(&self.origin(), &self.selection)
    }

    /// See [`only_record`].
    pub fn only_record(&self) -> anyhow::Result<Record> {
        only_record(&self.origin(), &self.selection)
    }
}
