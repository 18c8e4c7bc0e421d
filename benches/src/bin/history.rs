//! Measures how much a long history slows down starting the app, making a move and listing the
//! games and the studies.

use std::{
    hint::black_box,
    path::Path,
    time::{Duration, Instant, SystemTime},
};

use anyhow::ensure;
use clap::Parser;
use reversi_benches::random_games;
use reversi_core::Game;
use reversi_persist::{Autosave, Record, SaveFolder, StudyLabel};
use reversi_play::Opponent;
use reversi_study::{Command, Study};

/// About as many games as a window shows.
const LISTED: usize = 50;
const MOVES: usize = 20;
const GAMES_TO_A_STUDY: usize = 100;

/// Compare the time to start, to move and to list games, with a long history and with none.
#[derive(Parser)]
struct Args {
    /// How many games the long history has; one in a hundred also has a study
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// How many times to measure each history; the two alternate
    #[arg(long, default_value_t = 51, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
}

fn main() -> anyhow::Result<()> {
    let Args { games, rounds } = Args::parse();
    let (folders, played) =
        ([tempfile::tempdir()?, tempfile::tempdir()?], random_games(games as usize));
    fill(folders[0].path(), &[])?;
    fill(folders[1].path(), &played)?;
    let mut samples = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for (folder, samples) in folders.iter().zip(&mut samples) {
            samples.push(measure(folder.path(), &played[0], round)?);
        }
    }
    println!("{:8}{:>12}{:>12}{:>8}", "median", "no games", format!("{games} games"), "ratio");
    for (index, name) in ["start", "move", "games", "studies"].into_iter().enumerate() {
        let [empty, full] = samples.each_mut().map(|samples| {
            samples.sort_by_key(|times| times[index]);
            samples[samples.len() / 2][index]
        });
        println!("{name:8}{empty:>12.2?}{full:>12.2?}{:>8.2}", full.div_duration_f64(empty));
    }
    Ok(())
}

fn fill(folder: &Path, games: &[Game]) -> anyhow::Result<()> {
    let (mut autosave, mut session) = Autosave::load(SaveFolder::new(folder), u64::MAX);
    session.set_settings(session.settings().with_opponent(Opponent::Human));
    for game in games {
        game.placements().try_for_each(|placed| session.play(placed.square()).map(drop))?;
        session.new_game();
    }
    for game in games.iter().step_by(GAMES_TO_A_STUDY) {
        let mut record = Record::from(game.clone());
        record.set_comment(&[], "A comment of about the usual length, to search for later.")?;
        autosave.keep_study(&mut StudyLabel::default(), Some(&record), SystemTime::now());
    }
    ensure!(autosave.save(&mut session).is_empty(), "the folder cannot be written");
    ensure!(autosave.history()?.games().len() == games.len(), "a game is missing");
    Ok(())
}

/// The time to start, to make and save one move, and to open each list.
fn measure(folder: &Path, game: &Game, entropy: u64) -> anyhow::Result<[Duration; 4]> {
    let started = Instant::now();
    let mut study = Study::load(SaveFolder::new(folder), entropy);
    black_box(study.view());
    let start = started.elapsed();

    let started = Instant::now();
    for placed in game.placements().take(MOVES) {
        study.apply(Command::Play(placed.square()))?;
        black_box(study.view());
    }
    let one_move = started.elapsed() / MOVES as u32;

    let started = Instant::now();
    study.apply(Command::History(true))?;
    black_box((study.view(), Vec::from_iter(study.history_rows(0).take(LISTED))));
    let list = started.elapsed();

    study.apply(Command::History(false))?;
    let started = Instant::now();
    study.apply(Command::Library(true))?;
    black_box((study.view(), Vec::from_iter(study.study_rows("").take(LISTED))));
    let studies = started.elapsed();

    while study.apply(Command::Undo).is_ok() {}
    Ok([start, one_move, list, studies])
}
