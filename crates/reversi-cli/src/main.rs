//! The `reversi` program: one module to a command.

mod clock;
mod convert;
mod engine;
mod input;
mod json;
mod lines;
mod manual;
mod matches;
mod notation;
mod output;
mod perft;
mod progress;
mod seed;
mod solve;
mod strength;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

/// Play, solve, analyse and convert Reversi games.
#[derive(Parser)]
#[command(name = "reversi", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solve endgames exactly
    Solve(solve::Args),
    /// Count the leaves of the game tree, to check a move generator
    Perft(perft::Args),
    /// Write games and positions in another format, or as diagrams
    Convert(convert::Args),
    /// Play for another program, by GTP or the NBoard protocol
    Engine(engine::Args),
    /// Measure one player's strength against another's
    Match(Box<matches::Args>),
    /// Print a script that completes commands and options in a shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    Man(manual::ManArgs),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Engine(args) => engine::run(args),
        Command::Match(args) => matches::run(*args),
        Command::Completions(args) => manual::completions(args, Cli::command()),
        Command::Man(args) => manual::man(args, Cli::command()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed too, the status is all that is left to report with.
            let _ = writeln!(io::stderr(), "reversi: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
