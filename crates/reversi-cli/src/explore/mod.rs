//! `reversi explore`: the moves that were played from a position, in files of games.

mod json;
mod text;

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use anyhow::{Context, anyhow, ensure};
use reversi_core::{Color, Game};
use reversi_openings::Filter;
use reversi_persist::{Encoding, Record};
use reversi_study::GameDatabase;

use crate::{
    choice::one_of,
    input::{self, ENCODING_HELP, Origin, Selection},
    opening,
    output::tell,
};

#[derive(clap::Args)]
pub struct Args {
    /// Files of games, folders of such files, `-` for standard input, or moves typed directly
    #[arg(value_name = "INPUT", required = true, value_parser = Origin::parser())]
    inputs: Vec<Origin>,
    /// The position to explore, as moves, a board or an opening's name [default: the start]
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, value_parser = Origin::parser())]
    at: Option<Origin>,
    #[command(flatten)]
    which: Games,
    /// List the games too
    #[arg(long)]
    list: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Which games of the inputs count, for a command to `#[command(flatten)]`.
#[derive(clap::Args)]
pub struct Games {
    /// Count only the games of the one player whose name contains these words, in any case and
    /// order
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Count only the games in which that player had this colour
    #[arg(long, requires = "player", ignore_case = true)]
    #[arg(value_parser = one_of(&Color::ALL, Color::name))]
    pub color: Option<Color>,
    /// Count only the games of these years, such as 2015-2020, 2015-, -2020 or 2015
    #[arg(long, value_name = "A-B", allow_hyphen_values = true, value_parser = Filter::parse_years)]
    years: Option<RangeInclusive<u16>>,
    #[arg(long, value_name = "NAME", help = ENCODING_HELP)]
    encoding: Option<Encoding>,
}

impl Games {
    /// All the games that can be read, and the error to end with if some could not.
    pub fn read(&self, inputs: &[Origin]) -> anyhow::Result<(GameDatabase, anyhow::Result<()>)> {
        let selection = Selection::new(None, None, None, self.encoding);
        let (mut database, mut faulty) = (GameDatabase::new(), 0);
        for origin in Origin::of_all(inputs).parts() {
            database.begin_file(&origin.to_string());
            let result = input::for_each(origin, &selection, |_, record| {
                database.add(&record);
                Ok(())
            });
            if let Err(error) = result {
                tell(format_args!("{error:#}"));
                faulty += 1;
            }
        }
        ensure!(!database.explorer().is_empty(), "no game could be read");
        let fault = || {
            anyhow!(
                "{faulty} of the inputs could not be read in full; the other games were counted"
            )
        };
        Ok((database, if faulty == 0 { Ok(()) } else { Err(fault()) }))
    }

    pub fn filter(&self, color: Option<Color>) -> Filter {
        let filter = self.years.clone().into_iter().fold(Filter::new(), Filter::with_years);
        match (&self.player, color) {
            (Some(name), Some(color)) => filter.with_player_as(name, color),
            (Some(name), None) => filter.with_player(name),
            (None, _) => filter,
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let at =
        args.at.as_ref().map_or(Ok(Game::new().into()), asked_record).context("cannot use --at")?;
    let (which, (database, reading)) = (&args.which, args.which.read(&args.inputs)?);
    let explorer = database.explorer();
    let explore = |color| explorer.explore(at.position(), &which.filter(color));
    if args.json {
        crate::json::print(&json::Report::new(&at, &explore(which.color)?, args.list))?;
    } else if which.player.is_some() {
        // One table would mix the player's moves with those of the opponents.
        let colors = which.color.map_or(Color::ALL.into(), |color| vec![color]);
        for (index, color) in colors.into_iter().enumerate() {
            write!(io::stdout(), "{}", if index > 0 { "\n" } else { "" })?;
            let (found, filter) = (explore(Some(color))?, which.filter(Some(color)));
            text::print_heading(&at, &found, Some(color))?;
            if args.at.is_some() {
                text::print_moves(at.position(), &found)?;
            } else {
                text::print_repertoire(explorer, &filter, color)?;
            }
            text::print_games(&found, args.list)?;
        }
    } else {
        let found = explore(None)?;
        text::print_heading(&at, &found, None)?;
        text::print_moves(at.position(), &found)?;
        text::print_games(&found, args.list)?;
    }
    reading
}

fn asked_record(origin: &Origin) -> anyhow::Result<Record> {
    match opening::by_name(origin)? {
        Some(opening) => Ok(opening.game().into()),
        None if matches!(origin, Origin::Typed(text) if text.is_empty()) => Ok(Game::new().into()),
        None => input::only_record(origin, &Selection::default()),
    }
}
