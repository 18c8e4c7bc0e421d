//! `reversi weaknesses`: which ideas and which phase cost a player the most discs.

use crate::language::{left, right, say, spoken, t};
use std::{
    io::{self, Write},
    num::{NonZeroU32, NonZeroUsize},
};

use anyhow::ensure;
use reversi_ai::{
    Engine,
    coach::{Review, ReviewOptions},
};
use reversi_core::Color;
use reversi_persist::{Record, SaveFolder};
use reversi_study::{Heading, ReviewView, Weakness, Weaknesses};
use serde_json::json;

use crate::{data_dir, explore::Games, input::Origin, progress};

#[derive(clap::Args)]
#[command(mut_args(|it| match it.get_id().as_str() {
    "player" | "years" | "encoding" => it.requires("inputs"),
    _ => it,
}))]
pub struct Args {
    /// Files of games, or folders of them [default: your own history]
    #[arg(value_name = "INPUT", requires = "player", value_parser = Origin::parser())]
    inputs: Vec<Origin>,
    #[command(flatten)]
    which: Games,
    /// Review this many of the latest games
    #[arg(long, value_name = "N", default_value_t = NonZeroUsize::new(Weaknesses::GAMES).unwrap())]
    games: NonZeroUsize,
    /// Look this many moves ahead, as in a review [default: 10]
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroU32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, folder: impl FnOnce() -> anyhow::Result<SaveFolder>) -> anyhow::Result<()> {
    let (mut games, mut reading) = (Vec::<(Record, Vec<Color>)>::new(), Ok(()));
    if args.inputs.is_empty() {
        let history = data_dir::read_history(&mut data_dir::open(&folder()?)?)?;
        let latest = history.games().iter().rev().take(args.games.get());
        games.extend(latest.map(|it| (it.into(), it.settings.human_colors().collect())));
    } else {
        let database;
        (database, reading) = args.which.read(&args.inputs)?;
        let latest =
            database.games_of(&args.which.filter(args.which.color))?.take(args.games.get());
        games.extend(latest.map(|(record, color)| (record, vec![color])));
    }
    ensure!(!games.is_empty(), "there are no games to review");

    let (mut engine, mut found) = (Engine::new(), Weaknesses::default());
    let options =
        args.depth.map_or_else(ReviewOptions::new, |it| ReviewOptions::at_depth(it.get()));
    for (record, colors) in progress::bar(games.len() as u64, "games").wrap_iter(games.iter()) {
        let review = Review::new(
            &mut engine,
            record.game(),
            options.imposed(record.imposed_moves()),
            &mut (),
        )?;
        found.add(&ReviewView::new(&review), colors);
    }
    let example = |row: &Weakness| &games[row.example.game].0;
    if args.json {
        let row = |it: &Weakness| {
            json!({
                "topic": it.topic.as_str(), "discs_a_game": it.discs_a_game, "errors": it.errors,
                "example": { "transcript": example(it).game(), "number": it.example.number, "move": it.example.played, "loss": it.example.loss },
            })
        };
        let rows = |is_phase| {
            Vec::from_iter(found.rows().iter().filter(|it| it.is_phase == is_phase).map(row))
        };
        crate::json::print(
            &json!({ "games": games.len(), "phases": rows(true), "ideas": rows(false) }),
        )?;
        return reading;
    }
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{} {}\n\n{}",
        games.len(),
        if games.len() == 1 { "game" } else { "games" },
        header()
    )?;
    for row in found.rows() {
        writeln!(
            out,
            "{}\n    {}\n    {}",
            line(&row),
            Heading::of(example(&row)),
            example(&row).game()
        )?;
    }
    reading
}

pub fn header() -> String {
    let (discs, errors) = (t!("ui-column-discs-a-game"), t!("ui-column-errors"));
    format!("{}{}  {}", right(&discs, 34), right(&errors, 8), t!("ui-column-example"))
}

pub fn line(Weakness { topic, discs_a_game, errors, example, .. }: &Weakness) -> String {
    let (topic, discs) = (left(&say(topic), 28), spoken().decimal(*discs_a_game));
    let loss = example.loss.round() as i32;
    let example = t!("ui-example-move", number = example.number, played = example.played, loss);
    format!("{topic}{discs:>6}{errors:8}  {example}")
}
