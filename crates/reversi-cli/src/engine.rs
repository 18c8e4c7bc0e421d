//! `reversi engine`: plays for another program, over standard input and output.

use std::{
    io::{self, BufReader},
    num::{NonZeroU32, NonZeroUsize},
    time::Duration,
};

use reversi_ai::{Limits, Options};
use reversi_arena::{Computer, Server};
use reversi_core::{Level, Rating, Strength};

use crate::choice::one_of;

#[derive(clap::Args)]
pub struct Args {
    /// The protocol that the other program uses
    #[arg(long, ignore_case = true)]
    protocol: Protocol,
    /// The level to play at
    #[arg(long, default_value = "master")]
    #[arg(ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Level,
    /// Play like a person of this rating, from 400 to 2800, instead of at a level
    #[arg(long, value_name = "N", conflicts_with = "level")]
    rating: Option<Rating>,
    /// Play the moves of the small opponent, reversi-mini
    #[arg(long, conflicts_with_all = ["depth", "move_time", "threads", "no_book"])]
    mini: bool,
    /// Look this many moves ahead
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroU32>,
    /// Think for at most this many milliseconds a move
    #[arg(long, value_name = "MS")]
    move_time: Option<u64>,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Make Master search from the first move, instead of playing from its opening book
    #[arg(long)]
    no_book: bool,
    /// Make the random choices repeatable [default: a random seed for each game]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Protocol {
    /// The Go Text Protocol, version 2
    Gtp,
    /// The NBoard protocol, version 2
    Nboard,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let time = args.move_time.map(Duration::from_millis);
    let limits = Limits::from_optional(args.depth.map(Into::into), None, time);
    let options = Options::new().threads(args.threads.get()).book(!args.no_book);
    let strength = args.rating.map_or(args.level.into(), Strength::Rating);
    let computer = if args.mini { Computer::mini(strength) } else { Computer::new(strength) };
    let computer = computer.limits(limits).options(options);
    let mut server = Server::new("reversi", env!("CARGO_PKG_VERSION"), computer);
    if let Some(seed) = args.seed {
        server = server.seed(seed);
    }
    #[cfg(unix)]
    std::thread::spawn(exit_when_output_closes);
    let input = BufReader::new(io::stdin());
    Ok(match args.protocol {
        Protocol::Gtp => server.gtp(input, io::stdout()),
        Protocol::Nboard => server.nboard(input, io::stdout()),
    }?)
}

/// A search writes nothing until it ends, so it would not notice that its controller has gone. The
/// end of the input cannot be the signal, because a piped script still wants its answers.
#[cfg(unix)]
fn exit_when_output_closes() {
    use rustix::event::{PollFd, PollFlags, poll};

    let output = io::stdout();
    // No pipe ever has this event, but macOS reports a hang-up only if some event is asked for.
    let mut watched = [PollFd::new(&output, PollFlags::RDBAND)];
    let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
    if polled.is_ok() && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP) {
        std::process::exit(0);
    }
}
