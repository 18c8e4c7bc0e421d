use std::io::{self, Write};

use reversi_core::{Position, perft};

use crate::input::{self, Origin, Selection};

#[derive(clap::Args)]
pub struct Args {
    /// How many plies to look ahead; a pass is a ply
    depth: u32,
    /// Count from each position or game of this file, `-` or typed text, not from the start
    #[arg(id = "input", long = "position", value_name = "INPUT")]
    #[arg(allow_hyphen_values = true, value_parser = Origin::parser())]
    position: Option<Origin>,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let count = |position| Ok(writeln!(io::stdout(), "{}", perft(position, args.depth))?);
    match &args.position {
        Some(origin) => input::for_each(origin, &args.selection, |_, it| count(it.position())),
        None => count(Position::START),
    }
}
