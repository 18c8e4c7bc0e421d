//! `reversi perft`: counts the leaves of the game tree.

use std::{
    io::{self, Write},
    time::Instant,
};

use reversi_core::{Move, Position, perft};
use serde::Serialize;

use crate::{
    input::{self, Origin, Selection},
    json,
};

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
    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Serialize)]
struct Count {
    board: Position,
    depth: u32,
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Share>>,
}

#[derive(Serialize)]
struct Share {
    #[serde(rename = "move")]
    played: Move,
    nodes: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match &args.position {
        Some(origin) => input::for_each(&Origin::of_all([origin]), &args.selection, |_, it| {
            count(it.position(), &args)
        }),
        None => count(Position::START, &args),
    }
}

fn count(board: Position, &Args { depth, divide, json, .. }: &Args) -> anyhow::Result<()> {
    let (started, mut shares) = (Instant::now(), Vec::new());
    for played in board.move_list().filter(|_| divide && depth > 0) {
        let nodes = perft(board.play(played)?, depth - 1);
        if !json {
            writeln!(io::stdout(), "{played}: {nodes}")?;
        }
        shares.push(Share { played, nodes });
    }
    let nodes = shares
        .iter()
        .map(|it| it.nodes)
        .reduce(|a, b| a + b)
        .unwrap_or_else(|| perft(board, depth));
    if !json {
        return Ok(writeln!(io::stdout(), "{nodes}")?);
    }
    let seconds = started.elapsed().as_secs_f64();
    json::print(&Count { board, depth, nodes, seconds, moves: divide.then_some(shares) })
}
