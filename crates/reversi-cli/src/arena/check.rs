//! `reversi check`: tests another program's move generator.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    io::{self, Write},
    time::Duration,
};

use anyhow::{Context, bail};
use reversi_arena::{Answer, Check, Fault};
use reversi_core::{Position, Square};
use serde::Serialize;

use super::stop_on_signals;
use crate::json;

const PROTOCOL_HELP: &str = "\
The program is given one board on each line: 64 of X (black), O (white) and - (empty) from a1 to h8,
a space, and X or O for the side to move. It must write one line back, and flush it. That line has
each legal move with the discs that it flips, in any order, or - if the side to move has none:

  d3=d4 c4=d4 f5=e5 e6=e5
  a1=b1,c1,b2

Example:
  reversi check -- python3 my_generator.py";

#[derive(clap::Args)]
#[command(after_help = PROTOCOL_HELP)]
pub struct Args {
    /// The program to test, and its arguments
    #[arg(value_name = "COMMAND", trailing_var_arg = true, required_unless_present = "cases")]
    command: Vec<OsString>,
    /// Print each position and its answer as a JSON object, instead of testing a program
    #[arg(long, conflicts_with = "command")]
    cases: bool,
    /// Also try boards with holes, written as H, and boards that end in the word anti
    #[arg(long)]
    variants: bool,
    /// The seed of the positions that are random
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long the program may take over one answer
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = humantime::parse_duration)]
    timeout: Duration,
}

#[derive(Serialize)]
struct Case {
    kind: &'static str,
    board: Position,
    moves: BTreeMap<Square, Vec<Square>>,
    answer: String,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let check = Check::new().seed(args.seed);
    let check = if args.variants { check.variants() } else { check };
    if args.cases {
        return check.cases().into_iter().try_for_each(|(kind, board)| {
            let answer = Answer::of(board);
            let moves =
                answer.moves().iter().map(|&(square, discs)| (square, discs.iter().collect()));
            json::print(&Case { kind, board, moves: moves.collect(), answer: answer.to_string() })
        });
    }
    let (program, arguments) = args.command.split_first().context("expected a command")?;
    let error = match check.run_program(program, arguments, args.timeout, &*stop_on_signals()?) {
        Ok(count) => {
            return Ok(writeln!(io::stdout(), "The generator is right in all {count} positions.")?);
        }
        Err(error) => error,
    };
    match error.answer() {
        Err(fault @ Fault::CannotRun { .. }) => bail!("{fault}"),
        Err(Fault::Cancelled) => bail!("interrupted"),
        // The status must say that it failed, even if nobody reads the report.
        _ => _ = writeln!(io::stdout(), "{error}"),
    }
    match error.answer() {
        Err(Fault::Hung { .. }) => {
            bail!("the check failed: does the program flush each line that it writes?")
        }
        _ => bail!("the check failed"),
    }
}
