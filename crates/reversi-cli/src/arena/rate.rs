//! `reversi rate`: places a player on the rating scale.

use std::{num::NonZeroU32, sync::atomic::Ordering::Relaxed, time::Duration};

use anyhow::ensure;
use reversi_arena::{PlayerSpec, RatingTest};

use super::{CommonArgs, PLAYERS_HELP, stop_on_signals};
use crate::progress;

#[derive(clap::Args)]
#[command(after_help = PLAYERS_HELP)]
pub struct Args {
    /// The player to rate
    player: PlayerSpec,
    /// How many games to play against the rated opponent that 100 trial games have picked
    #[arg(long, value_name = "N", default_value = "200")]
    games: NonZeroU32,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(Args { player, games, common }: Args) -> anyhow::Result<()> {
    let test = RatingTest::new(player.entrant(common.timeout)?).games(games.get());
    let test = common.seed.into_iter().fold(test.jobs(common.jobs([&player])), RatingTest::seed);
    let (stop, spinner) =
        (stop_on_signals()?, progress::spinner("playing the rated opponents".into()));
    spinner.enable_steady_tick(Duration::from_millis(200));
    let estimate = test.run_with(&stop)?;
    drop(spinner);

    let (interrupted, played) = (stop.load(Relaxed), estimate.standings().games());
    ensure!(played > 0, "interrupted during the trial games");
    common.print(&estimate, interrupted)?;
    ensure!(!interrupted, "interrupted after {played} of {games} games");
    Ok(())
}
