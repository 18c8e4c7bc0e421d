use std::io::{self, Write};

use reversi_core::{Position, perft};

#[derive(clap::Args)]
pub struct Args {
    /// How many plies to look ahead; a pass is a ply
    depth: u32,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", perft(Position::START, args.depth))?)
}
