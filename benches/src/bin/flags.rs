//! Checks that Master never loses on time, in games that are run as the front ends run them.

use std::{thread, time::Duration};

use anyhow::{Context, ensure};
use clap::Parser;
use reversi_ai::Engine;
use reversi_core::{Color, Level};
use reversi_play::{Settings, Start, TimeControl};
use reversi_study::{Command, Study, Worker};

/// Check that Master never loses on time, even on a busy machine.
#[derive(Parser)]
struct Args {
    /// How many games Master plays against Expert
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Each side's time for the game, such as 1m or 5m+2s
    #[arg(long, default_value = "1m")]
    clock: TimeControl,
    /// How many games run at once; use more than there are cores to simulate a busy machine
    #[arg(long, default_value_t = 20)]
    at_once: usize,
}

fn main() -> anyhow::Result<()> {
    let Args { games, clock, at_once } = Args::parse();
    let mut times_left = Vec::new();
    thread::scope(|scope| {
        let share = |first| (first..games).step_by(at_once).map(move |seed| play(seed, clock));
        let spawn = |first| scope.spawn(move || Vec::from_iter(share(first)));
        for thread in Vec::from_iter((0..at_once as u64).map(spawn)) {
            times_left.extend(thread.join().expect("a game does not panic"));
        }
    });
    let times_left = times_left.into_iter().collect::<anyhow::Result<Vec<_>>>()?;
    let fallen = times_left.iter().filter(|left| left.is_zero()).count();
    let least = times_left.iter().min().context("no game was played")?;
    println!(
        "{games} games at {clock}: {fallen} lost on time; the least time left was {least:.2?}"
    );
    ensure!(fallen == 0, "Master lost on time");
    Ok(())
}

/// Returns the time on Master's clock at the end.
fn play(seed: u64, clock: TimeControl) -> anyhow::Result<Duration> {
    let color = Color::ALL[(seed % 2) as usize];
    let settings = Settings::new().with_level(Level::Master).with_color(color);
    let (mut study, mut worker, mut player) = (Study::new(seed), Worker::new(), Engine::new());
    study.apply(Command::Settings(settings.with_start(Start::Xot).with_clock(Some(clock))))?;
    loop {
        worker.finish(&mut study);
        let board = study.board();
        let Some(chosen) =
            board.turn().and(player.choose(board.game().position(), Level::Expert, seed))
        else {
            return Ok(study.session().clock(!color).context("the game has clocks")?.remaining());
        };
        // Expert may run out of time itself, which only ends the game.
        _ = study.apply(Command::Play(chosen.square().context("a pass is automatic")?));
    }
}
