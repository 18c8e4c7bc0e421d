//! `reversi tournament`: a round robin or a gauntlet.

use std::{num::NonZeroU32, path::PathBuf, sync::atomic::Ordering::Relaxed};

use anyhow::ensure;
use reversi_arena::{PlayerSpec, Tournament};
use reversi_persist::{Archive, Format, RecordReader};

use super::{CommonArgs, PLAYERS_HELP, stop_on_signals};
use crate::{
    output::{spare_data_folder, tell},
    progress,
    variant::VariantArgs,
};

#[derive(clap::Args)]
#[command(after_help = PLAYERS_HELP)]
pub struct Args {
    /// The players, two or more
    #[arg(value_name = "PLAYER", required = true, num_args = 2..)]
    players: Vec<PlayerSpec>,
    /// How many games each pairing plays
    #[arg(long, value_name = "N", default_value = "100")]
    games: NonZeroU32,
    /// Play only the first player against each of the others
    #[arg(long)]
    gauntlet: bool,
    #[command(flatten)]
    variant: VariantArgs,
    /// Append the games to this PGN file, from which the same command resumes if it is interrupted
    #[arg(long, value_name = "FILE", default_value = "tournament.pgn")]
    save: PathBuf,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(Args { players, games, gauntlet, variant, save, common }: Args) -> anyhow::Result<()> {
    let entrants = players.iter().map(|player| player.entrant(common.timeout));
    let tournament = Tournament::new(entrants.collect::<Result<Vec<_>, _>>()?);
    let tournament =
        tournament.games(games.get()).start(variant.start()?).jobs(common.jobs(&players));
    let tournament = if gauntlet { tournament.gauntlet() } else { tournament };
    let tournament = common.seed.into_iter().fold(tournament, Tournament::seed);

    spare_data_folder(&save)?;
    let not_pgn = || format!("cannot save to {save:?}: a tournament resumes only from PGN");
    ensure!(Format::of_path(&save).is_none_or(|format| format == Format::Pgn), not_pgn());
    let mut archive = Archive::open(&save, Format::Pgn)?;
    ensure!(archive.format() == Format::Pgn, not_pgn());
    let earlier = save.is_file().then(|| RecordReader::open(&save)).transpose()?;

    let (stop, total, mut saved) = (stop_on_signals()?, tournament.total_games(), Ok(()));
    let bar = progress::bar(total as u64, "games");
    let table =
        tournament.run_with(earlier.into_iter().flatten().flatten(), &stop, |record, ended| {
            if saved.is_ok() {
                saved = archive.add(record);
                stop.fetch_or(saved.is_err(), Relaxed);
            }
            bar.set_position(ended as u64);
        })?;
    drop(bar);

    let interrupted = table.games() < total;
    common.print(&table, interrupted)?;
    saved?;
    match table.resumed_games() {
        0 => tell(format_args!("the games are in {save:?}")),
        resumed => {
            tell(format_args!("the games are in {save:?}, which had {resumed} of them already"))
        }
    }
    ensure!(
        !interrupted,
        "interrupted after {} of {total} games: the same command resumes",
        table.games()
    );
    Ok(())
}
