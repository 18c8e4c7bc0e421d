//! `reversi match`: measures one player's strength against another's.

mod archive;
mod entrant;
mod openings;
mod player;
mod referee;
mod schedule;
mod spec;
mod standings;
mod statistics;
mod summary;

use std::{
    io::{self, Write},
    num::{NonZeroU32, NonZeroUsize},
    ops::ControlFlow,
    path::PathBuf,
    thread,
    time::Duration,
};

use anyhow::ensure;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use reversi_core::{Color, Game, Position};

use self::{
    entrant::Entrant,
    openings::{Balanced, Packed},
    schedule::Fixture,
    spec::{Kind, Spec},
    standings::Standings,
    statistics::{Sprt, Verdict},
    summary::Summary,
};
use crate::{
    input::{self, Origin, Selection},
    json,
    output::{tell, tell_losses},
    progress, seed,
};

#[derive(clap::Args)]
#[command(after_help = spec::HELP)]
pub struct Args {
    /// The player that the results are for
    a: Spec,
    /// Its opponent
    b: Spec,
    /// How many games to play; each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value = "100")]
    games: NonZeroU32,
    /// Take the openings, in random order, from these games or boards [default: even ones, made up]
    #[arg(id = "input", long = "openings", value_name = "INPUT")]
    #[arg(allow_hyphen_values = true, value_parser = Origin::parser())]
    openings: Option<Origin>,
    /// Stop as soon as it is clear which of two Elo differences is nearer the truth
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Add the games to this .ggf, .sgf, .pgn or .txt file, in the format that it has
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// How many games to play at once [default: as many as the cores allow]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// How long an outside engine may take to answer, beyond its clock, before it forfeits
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = humantime::parse_duration)]
    timeout: Duration,
    /// Fixes the openings and the levels' luck [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let seed = args.seed.unwrap_or_else(seed::fresh);
    let standings = play(&args, seed)?;
    let summary = Summary::new(&standings, [&args.a.name, &args.b.name], args.sprt, seed);
    if args.json { json::print(&summary) } else { Ok(write!(io::stdout(), "{summary}")?) }
}

fn play(args: &Args, seed: u64) -> anyhow::Result<Standings> {
    let entrant = |spec: &Spec| Entrant::new(spec.clone(), args.timeout);
    let entrants = [entrant(&args.a)?, entrant(&args.b)?];
    let fixtures = fixtures(args, seed)?.take(args.games.get() as usize);
    let mut archive = args.save.as_deref().map(archive::open).transpose()?;
    let bar = progress::bar(args.games.get().into(), "games");

    let mut standings = Standings::default();
    schedule::play(&entrants, fixtures, tables(args), |color_of_a, played| {
        let spec_of = |color| if color == color_of_a { &args.a } else { &args.b };
        standings.add(color_of_a, &played);
        if let Some((loser, fault)) = &played.forfeit {
            let (number, name) = (standings.games(), &spec_of(*loser).name);
            bar.suspend(|| tell(format_args!("game {number}: {name} forfeits: {fault}")));
        }
        if let Some(archive) = &mut archive {
            archive.add(&archive::record(&played, Color::ALL.map(spec_of)))?;
        }
        let Standings { wins, draws, losses, .. } = standings;
        bar.set_message(format!("+{wins} ={draws} -{losses}, {:.1}%", 100.0 * standings.score()));
        bar.inc(1);
        let verdict = args.sprt.map_or(Verdict::Undecided, |test| test.verdict(standings.pairs()));
        let is_decided = standings.is_paired() && verdict != Verdict::Undecided;
        Ok(if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    drop(bar);
    if let Some(archive) = archive {
        tell_losses(archive.losses());
    }
    Ok(standings)
}

/// Only one player at a table thinks at a time.
fn tables(args: &Args) -> usize {
    let threads = args.a.settings.threads.max(args.b.settings.threads).map_or(1, usize::from);
    let fitting = thread::available_parallelism().map_or(1, usize::from) / threads;
    args.jobs.map_or(fitting, usize::from).clamp(1, args.games.get() as usize)
}

fn fixtures(args: &Args, seed: u64) -> anyhow::Result<impl Iterator<Item = Fixture> + Send> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let openings: Box<dyn Iterator<Item = Game> + Send> = match &args.openings {
        Some(origin) => {
            let mut listed = listed_openings(args, origin)?;
            listed.shuffle(&mut random);
            Box::new((0..listed.len()).cycle().map(move |index| listed[index].unpack()))
        }
        None => Box::new(Balanced::new(Xoshiro256PlusPlus::from_rng(&mut random))),
    };
    Ok(openings.flat_map(move |opening| {
        Color::ALL.map(|color_of_a| Fixture {
            opening: opening.clone(),
            color_of_a,
            seeds: [random.next_u64(), random.next_u64()],
        })
    }))
}

fn listed_openings(args: &Args, origin: &Origin) -> anyhow::Result<Vec<Packed>> {
    let speaks_gtp = [&args.a, &args.b].iter().any(|spec| matches!(spec.kind, Kind::Gtp(_)));
    let mut games = Vec::new();
    input::for_each(origin, &args.selection, |_, record| {
        ensure!(!record.game().is_over(), "a finished game is no opening: shorten it with --move");
        ensure!(
            !speaks_gtp || record.game().start() == Position::START,
            "GTP cannot set up a board: give the opening's moves"
        );
        games.push(Packed::new(record.game()));
        Ok(())
    })?;
    if 2 * games.len() < args.games.get() as usize {
        tell(format_args!("openings ({}) will repeat, and so may the games", games.len()));
    }
    Ok(games)
}
