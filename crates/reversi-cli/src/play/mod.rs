//! `reversi play`: the full-screen game on a terminal, and line mode anywhere else.

pub mod files;
mod line_mode;
mod screen;

use std::{
    env,
    io::{self, IsTerminal},
};

use anyhow::{Context, ensure};
use reversi_core::{Color, Level};
use reversi_persist::{SaveFolder, printable};
use reversi_play::{Opponent, RatingChoice, TimeControl};
use reversi_study::{Command, Study};

use crate::{
    choice::one_of, data_dir::print_warnings, language::LanguageArgs, variant::VariantArgs,
};

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "play")]
pub struct Args {
    /// Who you play against; `human` makes it a game for two people
    #[arg(long, ignore_case = true, value_parser = one_of(&Opponent::ALL, Opponent::name))]
    opponent: Option<Opponent>,
    /// How well the computer plays
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Play a human-like opponent with this rating, from 400 to 2800; `auto` gives you a rating and
    /// picks opponents that match it
    #[arg(long, value_name = "N|auto", conflicts_with = "level")]
    rating: Option<RatingChoice>,
    /// The colour you play; black moves first
    #[arg(long, ignore_case = true, value_parser = one_of(&Color::ALL, Color::name))]
    color: Option<Color>,
    #[command(flatten)]
    variant: VariantArgs,
    /// Where games begin: usual, xot, handicap-1 to handicap-4, or a file, moves or a board
    #[arg(long, allow_hyphen_values = true)]
    start: Option<String>,
    /// Each side's time and the increment for each move, such as 5m+2s, or `off` for no clock
    #[arg(long, value_name = "TIME", value_parser = TimeControl::parse_optional)]
    clock: Option<ClockChoice>,
    /// Start a new game in which the computer's random choices are repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start a new game
    #[arg(long)]
    new: bool,
    /// Read commands and print text line by line, for scripts and screen readers
    #[arg(long)]
    plain: bool,
    /// Draw the full screen with ASCII characters only
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    language: LanguageArgs,
}

/// Without this alias, clap would read `Option<Option<_>>` as an option whose value may be omitted.
type ClockChoice = Option<TimeControl>;

impl Args {
    fn apply(&self, study: &mut Study) -> anyhow::Result<()> {
        let mut saved = study.view().settings;
        if let Some(start) = &self.start {
            saved = saved.with_start(files::start(start).context("cannot use --start")?);
        }
        let chosen = self.variant.apply(saved)?;
        let is_start_kept =
            self.start.is_none() || chosen.with_goal(saved.goal()).start() == saved.start();
        ensure!(is_start_kept, "that start does not suit that board or goal");
        let chosen = self.level.map_or(chosen, |level| chosen.with_level(level));
        let chosen = self.rating.map_or(chosen, |rating| chosen.with_rating(rating));
        study.apply(Command::Settings(
            chosen
                .with_opponent(self.opponent.unwrap_or(chosen.opponent()))
                .with_color(self.color.unwrap_or(chosen.color()))
                .with_clock(self.clock.unwrap_or(chosen.clock())),
        ))?;
        match self.seed {
            Some(seed) => study.apply(Command::NewGameWithSeed(seed))?,
            None if self.new => study.apply(Command::NewGame)?,
            None => {}
        }
        Ok(())
    }
}

pub fn run(args: Args, folder: SaveFolder) -> anyhow::Result<()> {
    let save_file = printable(&folder.file().to_string_lossy());
    let theme = screen::Theme::detect(args.ascii);
    let catalogue = args.language.catalogue(!theme.is_ascii)?;
    let mut study = Study::load(folder, getrandom::u64()?);
    args.apply(&mut study)?;
    let result = if args.plain || !has_screen() {
        line_mode::run(&mut study)
    } else {
        // Reopen the game that was being studied only if no option asks for a game to play.
        if args == (Args { ascii: args.ascii, language: args.language.clone(), ..Args::default() })
        {
            study.resume_studying();
        }
        screen::run(&mut study, theme, catalogue, save_file)
    };
    study.sync();
    print_warnings(&mut study);
    result
}

fn has_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
