//! The `reversi` program: one module to a command.

mod analyze;
mod arena;
mod backup;
mod bench;
mod choice;
mod convert;
mod data_dir;
mod engine;
mod explore;
mod history;
mod input;
mod json;
mod language;
mod manual;
mod opening;
mod output;
mod output_args;
mod own_games;
mod perft;
mod play;
mod progress;
mod puzzle;
mod review;
mod seed;
mod solve;
mod status;
mod studies;
mod variant;
mod weaknesses;

use std::{env, io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use reversi_persist::printable;

/// Play, solve, analyse and convert Reversi games. With no command, it plays.
#[derive(Parser)]
#[command(name = "reversi", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
    #[command(flatten)]
    data_dir: data_dir::DataDir,
}

#[derive(Subcommand)]
enum Command {
    /// Play, resuming the saved game; any setting that you leave out keeps its saved value
    Play(play::Args),
    /// Print the saved game and the tally
    Status(status::Args),
    /// List or export every game that you have finished, oldest first
    History(history::Args),
    /// List or export the games that you have changed or annotated, the latest first
    Studies(studies::Args),
    /// Write the saved game, the tally, the history and the studies to one file
    Backup(backup::BackupArgs),
    /// Add the games from a backup, without counting any game twice
    Import(backup::ImportArgs),
    /// Set the tally to zero; the history keeps its games
    ResetTally,
    /// Solve endgames exactly
    Solve(solve::Args),
    /// Count the leaves of the game tree, to check a move generator
    Perft(perft::Args),
    /// Write games and positions in another format, or as diagrams
    Convert(convert::Args),
    /// Score every legal move of each position
    Analyze(analyze::Args),
    /// Grade each move of a game, and explain the mistakes
    Review(review::Args),
    /// Find which ideas and which phase cost you, or a player in your files, the most discs
    Weaknesses(weaknesses::Args),
    /// Practise endgame puzzles that have exactly one winning move
    Puzzle(puzzle::Args),
    /// Look up an opening by its name or its moves, and list the book's replies
    Opening(opening::Args),
    /// Show which moves were played from a position in your files of games
    Explore(explore::Args),
    /// Run as an engine for another program, using GTP or the NBoard protocol
    Engine(engine::Args),
    /// Measure one player's strength against another's
    Match(Box<arena::matches::Args>),
    /// Play a round robin or a gauntlet, and rate all the players together
    Tournament(arena::tournament::Args),
    /// Place a player on the rating scale
    Rate(Box<arena::rate::Args>),
    /// Test another program's move generator
    Check(arena::check::Args),
    /// Run a fixed set of searches, and print the node count and the speed
    Bench(bench::Args),
    /// Print a script that completes commands and options in a shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    Man(manual::ManArgs),
}

fn main() -> ExitCode {
    // With SIGXFSZ caught, exceeding the file size limit fails the write, which can be undone,
    // instead of killing the program.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let Cli { command, play, data_dir } = parse();
    if command.is_some() && play != play::Args::default() {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, "options must come after the command")
            .exit();
    }
    let result = match command.unwrap_or(Command::Play(play)) {
        Command::Play(args) => data_dir.folder().and_then(|folder| play::run(args, folder)),
        Command::Status(args) => data_dir.folder().and_then(|folder| status::run(args, folder)),
        Command::History(args) => data_dir.folder().and_then(|folder| history::run(args, folder)),
        Command::Studies(args) => data_dir.folder().and_then(|folder| studies::run(args, folder)),
        Command::Backup(args) => data_dir.folder().and_then(|folder| backup::write(args, folder)),
        Command::Import(args) => data_dir.folder().and_then(|folder| backup::import(args, folder)),
        Command::ResetTally => data_dir.folder().and_then(backup::reset_tally),
        Command::Solve(args) => solve::run(args),
        Command::Perft(args) => perft::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Review(args) => review::run(args),
        Command::Weaknesses(args) => weaknesses::run(args, || data_dir.folder()),
        Command::Puzzle(args) => puzzle::run(args, || data_dir.folder()),
        Command::Opening(args) => opening::run(args),
        Command::Explore(args) => explore::run(args),
        Command::Engine(args) => engine::run(args),
        Command::Match(args) => arena::matches::run(*args),
        Command::Tournament(args) => arena::tournament::run(args),
        Command::Rate(args) => arena::rate::run(*args),
        Command::Check(args) => arena::check::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Completions(args) => manual::completions(args, Cli::command()),
        Command::Man(args) => manual::man(args, Cli::command()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::tell(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn parse() -> Cli {
    let arguments = input::rejoin_boards(env::args_os());
    Cli::try_parse_from(&arguments).unwrap_or_else(|error| {
        // The error quotes the arguments, so it is made again from ones that are safe to print.
        let shown =
            Vec::from_iter(arguments.iter().map(|it| printable(&it.to_string_lossy()).into()));
        let error =
            Cli::try_parse_from(&shown).err().unwrap_or_else(|| clap::Error::new(error.kind()));
        input::misspelt_option(Cli::command(), &shown).unwrap_or(error).exit()
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
