//! `reversi play`: the full-screen game on a terminal, and line mode anywhere else.

mod files;
mod line_mode;
mod screen;

use std::{
    env,
    io::{self, IsTerminal},
};

use reversi_core::{Color, Level};
use reversi_persist::SaveFolder;
use reversi_play::Opponent;
use reversi_study::{Command, Refusal, Study};

use crate::{choice::one_of, output::tell};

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
    fn apply(&self, study: &mut Study) -> Result<(), Refusal> {
        let saved = study.view().settings;
        study.apply(Command::Settings(
            saved
                .with_opponent(self.opponent.unwrap_or(saved.opponent()))
                .with_level(self.level.unwrap_or(saved.level()))
                .with_color(self.color.unwrap_or(saved.color())),
        ))?;
        match self.seed {
            Some(seed) => study.apply(Command::NewGameWithSeed(seed)),
            None if self.new => study.apply(Command::NewGame),
            None => Ok(()),
        }
    }
}

pub fn run(args: Args, folder: SaveFolder) -> anyhow::Result<()> {
    let mut study = Study::load(folder, getrandom::u64()?);
    args.apply(&mut study)?;
    let result = if args.plain || !has_screen() {
        line_mode::run(&mut study)
    } else {
        screen::run(&mut study, args.ascii)
    };
    study.sync();
    print_warnings(&mut study);
    result
}

fn print_warnings(study: &mut Study) {
    study.take_warnings().iter().for_each(|warning| tell(format_args!("warning: {warning}")));
}

fn has_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
