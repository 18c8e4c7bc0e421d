//! `reversi play`: the full-screen game on a terminal, and line mode anywhere else.

mod files;
mod line_mode;
mod saver;
mod screen;

use std::{
    env,
    io::{self, IsTerminal},
};

use reversi_core::{Color, Level};
use reversi_persist::SaveFolder;
use reversi_play::{Opponent, Session};

use self::saver::Saver;
use crate::choice::one_of;

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "play")]
pub struct Args {
    /// Who you play; human is for two players
    #[arg(long, ignore_case = true, value_parser = one_of(&Opponent::ALL, Opponent::name))]
    opponent: Option<Opponent>,
    /// How well the computer plays
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// The colour you play; black moves first
    #[arg(long, ignore_case = true, value_parser = one_of(&Color::ALL, Color::name))]
    color: Option<Color>,
    /// Start a new game in which the computer plays from this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start a new game
    #[arg(long)]
    new: bool,
    /// Read and print lines, for scripts and screen readers
    #[arg(long)]
    plain: bool,
    /// Draw the full screen with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl Args {
    fn apply(&self, session: &mut Session) {
        let saved = session.settings();
        session.set_settings(
            saved
                .with_opponent(self.opponent.unwrap_or(saved.opponent()))
                .with_level(self.level.unwrap_or(saved.level()))
                .with_color(self.color.unwrap_or(saved.color())),
        );
        match self.seed {
            Some(seed) => session.new_game_with_seed(seed),
            None if self.new => session.new_game(),
            None => {}
        }
    }
}

pub fn run(args: Args, folder: SaveFolder) -> anyhow::Result<()> {
    let (mut saver, mut session) = Saver::load(folder);
    args.apply(&mut session);
    let result = if args.plain || !has_screen() {
        line_mode::run(&mut session, &mut saver)
    } else {
        screen::run(&mut session, &mut saver, args.ascii)
    };
    saver.finish(&mut session);
    result
}

fn has_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
