//! `reversi perft`: counts the leaves of the game tree.

use std::io::{self, Write};

use reversi_core::{Position, perft};

use crate::input::{self, Origin, Selection};

#[derive(clap::Args)]
pub struct Args {
    /// How many plies to look ahead; a pass counts as a ply
    depth: u32,
    /// Count from each position in this file, standard input (`-`), or typed moves or board
    /// [default: the usual start]
    #[arg(id = "input", long = "position", value_name = "INPUT")]
    #[arg(allow_hyphen_values = true, value_parser = Origin::parser())]
    position: Option<Origin>,
    /// Print a count for each first move, and then the total
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let count = |position| match args.divide {
        true => divide(position, args.depth),
        false => Ok(writeln!(io::stdout(), "{}", perft(position, args.depth))?),
    };
    match &args.position {
        Some(origin) => input::for_each(&Origin::of_all([origin]), &args.selection, |_, it| {
            count(it.position())
        }),
        None => count(Position::START),
    }
}

fn divide(position: Position, depth: u32) -> anyhow::Result<()> {
    let mut total = 0;
    for played in position.move_list().filter(|_| depth > 0) {
        let leaves = perft(position.play(played)?, depth - 1);
        writeln!(io::stdout(), "{played}: {leaves}")?;
        total += leaves;
    }
    // With no move to look at, the position itself is the one leaf.
    Ok(writeln!(io::stdout(), "{}", total.max(1))?)
}
