//! `reversi match`: measures one player's strength against another's.

use std::{
    io::{self, Write},
    num::{NonZeroU32, NonZeroUsize},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use anyhow::ensure;
use reversi_arena::{Match, Openings, PlayerSpec, Sprt, Standings};
use reversi_core::{Game, Position, Shape};
use reversi_persist::{Archive, Format};
use serde::Serialize;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::{
    input::{self, Origin, Selection},
    json,
    output::{tell, tell_losses},
    progress,
    variant::VariantArgs,
};

const PLAYERS_HELP: &str = "\
A player is a list of words and settings, joined by commas:

  easy, medium, hard, expert, master   play at this level (the default is master)
  rating=N                             play like a person rated N, from 400 to 2800
  mini                                 have the small opponent play that level or rating
  random                               play any legal move
  depth=N  nodes=N  time=100ms         limit the search for each move
  exact=N                              with depth=, search to the end from N empty squares
  clock=5+2  clock=30s+500ms           set the time for the game, and an increment per move
  threads=N                            search on N threads (the default is one)
  table=MEGABYTES                      set the size of the transposition table
  weights=FILE                         use evaluation weights made by reversi-train
  book=off                             make master play without its opening book
  name=TEXT                            name the player in the report and the saved games
  gtp:COMMAND  nboard:COMMAND          run an outside engine; this must come last
  dir=FOLDER                           run the outside engine in this folder

Examples:
  reversi match hard medium --games 400
  reversi match time=20ms,weights=new.bin time=20ms --games 5000 --sprt 0,10
  reversi match hard medium --board 6x6 --goal fewest
  reversi match expert 'gtp:gtp-rhino -m 4'
  reversi match clock=10s 'depth=12,dir=ntest,nboard:./ntest x s12'";

#[derive(clap::Args)]
#[command(after_help = PLAYERS_HELP)]
pub struct Args {
    /// The player to measure; wins and losses are counted for this player
    a: PlayerSpec,
    /// Its opponent
    b: PlayerSpec,
    /// How many games to play; each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value = "100")]
    games: NonZeroU32,
    /// Take the openings, in random order, from these games or boards [default: random balanced
    /// openings]
    #[arg(id = "input", long = "openings", value_name = "INPUT", conflicts_with = "board")]
    #[arg(allow_hyphen_values = true, value_parser = Origin::parser())]
    openings: Option<Origin>,
    #[command(flatten)]
    variant: VariantArgs,
    /// Stop as soon as a sequential probability ratio test can choose between these two Elo
    /// differences
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Append the games to this .ggf, .sgf, .pgn or .txt file; an existing file keeps its format
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// How many games to play at once [default: as many as the cores allow]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// How long an outside engine may take to answer, beyond its clock, before it forfeits
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = humantime::parse_duration)]
    timeout: Duration,
    /// Make the openings and the random choices repeatable [default: a random seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(flatten)]
    standings: &'a Standings,
    interrupted: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let start = args.variant.start()?;
    let contest = Match::new(args.a.entrant(args.timeout)?, args.b.entrant(args.timeout)?)
        .games(args.games.get())
        .start(start)
        .openings(openings(&args)?)
        .jobs(jobs(&args));
    let contest = args.seed.into_iter().fold(contest, Match::seed);
    let contest = args.sprt.into_iter().fold(contest, Match::sprt);
    let mut archive = args.save.as_deref().map(|path| open_archive(path, start)).transpose()?;
    let stop = stop_on_signals()?;

    let bar = progress::bar(args.games.get().into(), "games");
    let mut saved = Ok(());
    let standings = contest.run_with(&stop, |played, standings| {
        if let Some((loser, fault)) = played.forfeit() {
            let (number, name) = (standings.games(), played.player(loser));
            bar.suspend(|| tell(format_args!("game {number}: {name} forfeits: {fault}")));
        }
        if let (Some(archive), Ok(())) = (&mut archive, &saved) {
            saved = archive.add(&played.record());
            stop.fetch_or(saved.is_err(), Relaxed);
        }
        bar.set_message(running_score(standings));
        bar.inc(1);
    })?;
    drop(bar);

    if let Some(archive) = archive {
        tell_losses(archive.losses());
    }
    let interrupted = stop.load(Relaxed);
    if args.json {
        json::print(&Summary { standings: &standings, interrupted })?;
    } else {
        writeln!(io::stdout(), "{standings}")?;
    }
    saved?;
    ensure!(!interrupted, "interrupted after {} of {} games", standings.games(), args.games);
    Ok(())
}

fn running_score(standings: &Standings) -> String {
    let (wins, draws, losses) = (standings.wins(), standings.draws(), standings.losses());
    format!("+{wins} ={draws} -{losses}, {:.1}%", 100.0 * standings.score())
}

/// A new file is in the format that its name implies, or else in GGF.
fn open_archive(path: &Path, start: Position) -> anyhow::Result<Archive> {
    crate::output::spare_data_folder(path)?;
    let format = Format::of_path(path).unwrap_or(Format::Ggf);
    format.check_variant(start)?;
    Ok(Archive::open(path, format)?)
}

/// Ctrl-C does not reach outside engines, so this process must survive it in order to end them.
/// SIGHUP is left alone, because catching it would defeat `nohup`.
fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}

/// The players take turns to think, so a game needs only as many cores as its larger thread count.
fn jobs(args: &Args) -> usize {
    let threads = args.a.threads().max(args.b.threads());
    let fitting = thread::available_parallelism().map_or(1, usize::from) / threads;
    args.jobs.map_or(fitting, usize::from)
}

fn openings(args: &Args) -> anyhow::Result<Openings> {
    let Some(origin) = &args.openings else { return Ok(Openings::default()) };
    let takes_boards = args.a.can_set_up_board() && args.b.can_set_up_board();
    let mut games = Vec::new();
    input::for_each(&Origin::of_all([origin]), &args.selection, |_, record| {
        ensure!(
            !record.game().is_over(),
            "a finished game cannot be an opening: shorten it with --move"
        );
        ensure!(
            takes_boards
                || Shape::of(record.game().start()).map(Shape::start)
                    == Some(record.game().start()),
            "GTP cannot set up a board: give the opening's moves"
        );
        games.push(
            args.variant
                .goal
                .map_or(record.game().pack(), |goal| record.game().with_goal(goal).pack()),
        );
        Ok(())
    })?;
    if 2 * games.len() < args.games.get() as usize {
        tell(format_args!(
            "there are too few openings ({}) for {} games, so some games may be repeated",
            games.len(),
            args.games
        ));
    }
    Ok(games.into_iter().map(Game::from).collect())
}
