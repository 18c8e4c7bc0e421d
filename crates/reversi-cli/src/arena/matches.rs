//! `reversi match`: measures one player's strength against another's.

use std::{
    num::NonZeroU32,
    path::{Path, PathBuf},
    sync::atomic::Ordering::Relaxed,
};

use anyhow::ensure;
use reversi_arena::{Match, Openings, PlayerSpec, Sprt, Standings};
use reversi_core::{Game, Position, Shape};
use reversi_persist::{Archive, Format};

use super::{CommonArgs, PLAYERS_HELP, stop_on_signals};
use crate::{
    input::{self, Origin, Selection},
    output::{tell, tell_losses},
    progress,
    variant::VariantArgs,
};

const EXAMPLES: &str = "\
Examples:
  reversi match hard medium --games 400
  reversi match time=20ms,weights=new.bin time=20ms --games 5000 --sprt 0,10
  reversi match hard medium --board 6x6 --goal fewest
  reversi match expert 'gtp:gtp-rhino -m 4'
  reversi match clock=10s 'depth=12,dir=ntest,nboard:./ntest x s12'";

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS_HELP}\n\n{EXAMPLES}"))]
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
    #[command(flatten)]
    common: CommonArgs,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let start = args.variant.start()?;
    let contest =
        Match::new(args.a.entrant(args.common.timeout)?, args.b.entrant(args.common.timeout)?)
            .games(args.games.get())
            .start(start)
            .openings(openings(&args)?)
            .jobs(args.common.jobs([&args.a, &args.b]));
    let contest = args.common.seed.into_iter().fold(contest, Match::seed);
    let contest = args.sprt.into_iter().fold(contest, Match::sprt);
    let mut archive = args.save.as_deref().map(|path| open_archive(path, start)).transpose()?;
    let stop = stop_on_signals()?;

    let bar = progress::bar(args.games.get().into(), "games");
    let mut saved = Ok(());
    let standings = contest.run_with(&stop, |played, standings| {
        if let Some(forfeit) = played.forfeit().and(standings.forfeits().last()) {
            bar.suspend(|| tell(format_args!("forfeit in {forfeit}")));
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
    args.common.print(&standings, interrupted)?;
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
