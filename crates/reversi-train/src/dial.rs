//! Calibrates the ratings by matches. 1800 is set to play as well as Hard, and each other listed
//! rating is set to be 200 Elo from its neighbour.

use std::{io::Write, path::PathBuf};

use anyhow::ensure;
use reversi_ai::{
    Engine, Limits, Options,
    training::{DIAL_STEP, HIGHEST_SKILL, search_at_skill},
};
use reversi_arena::{Computer, Entrant, Match, Turn};
use reversi_core::{Level, Rating};
use reversi_persist::OutputFile;

use crate::weights_file;

/// Each round corrects the guess that the next one plays at.
const ROUNDS: u32 = 5;
/// Master is far stronger than the highest rating, and this many nodes a move are enough to show
/// it.
const MASTER_NODES: u64 = 100_000;

#[derive(clap::Args)]
pub struct Args {
    /// How many games to play to calibrate each rating and each level
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// The weights file to search with [default: the built-in weights]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The file to write with the skill that plays at each rating, in steps of 200
    #[arg(long, default_value = "crates/reversi-ai/src/human/dial.in")]
    skills: PathBuf,
    /// The file to write with the rating of each level
    #[arg(long, default_value = "crates/reversi-core/src/level_ratings.in")]
    levels: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let options = weights_file::engine_options(args.weights.as_deref())?;
    let files = [OutputFile::create(&args.skills)?, OutputFile::create(&args.levels)?];
    let mut scale = Scale { options: &options, games: args.games.div_ceil(ROUNDS), matches: 0 };
    let skills = scale.skills()?;
    let is_inside = skills.iter().all(|skill| (1..HIGHEST_SKILL).contains(skill));
    ensure!(
        is_inside && skills.is_sorted(),
        "the skills must rise with the rating and stay within the range of styles: {skills:?}"
    );
    let places = Level::ALL.iter().map(|&level| scale.place(level, &skills));
    let places = places.collect::<anyhow::Result<Vec<_>>>()?;
    for (mut file, numbers) in files.into_iter().zip([skills, places]) {
        writeln!(file, "{numbers:?}")?;
        file.commit()?;
    }
    Ok(())
}

struct Scale<'a> {
    options: &'a Options,
    /// The number of games in each round.
    games: u32,
    matches: u64,
}

impl Scale<'_> {
    fn skills(&mut self) -> anyhow::Result<Vec<i32>> {
        let (step, hard) = (i32::from(DIAL_STEP), points(Rating::HARD));
        let options = self.options;
        let mut skills = vec![self.seek(hard, 0, || level_player(Level::Hard, options))?];
        for _ in 0..(hard - points(Rating::MIN)) / step {
            let above = skills[0];
            skills.insert(0, self.seek(above - step, -step, || persona(above, options))?);
        }
        for _ in 0..(points(Rating::MAX) - hard) / step {
            let below = skills[skills.len() - 1];
            skills.push(self.seek(below + step, step, || persona(below, options))?);
        }
        Ok(skills)
    }

    /// The skill that leads `rival` by `lead` points, by stochastic approximation (Robbins and
    /// Monro, 1951).
    fn seek(
        &mut self,
        mut skill: i32,
        lead: i32,
        rival: impl Fn() -> Entrant<'static>,
    ) -> anyhow::Result<i32> {
        for round in 1..=ROUNDS as i32 {
            let found = self.lead(persona(skill, self.options), rival())?;
            eprintln!("skill {skill} leads by {found}, for {lead}");
            skill = (skill + (lead - found) / round).clamp(0, HIGHEST_SKILL);
        }
        Ok(skill)
    }

    /// The rating of `level`, from its games against the listed ratings that are nearest to it.
    fn place(&mut self, level: Level, skills: &[i32]) -> anyhow::Result<i32> {
        let (step, lowest) = (i32::from(DIAL_STEP), points(Rating::MIN));
        let mut place = points(level.rating());
        for round in 1..=if level == Level::Master { 1 } else { ROUNDS as i32 } {
            let nearest = (points(Rating::clamped(place)) - lowest + step / 2) / step;
            let lead = self.lead(
                level_player(level, self.options),
                persona(skills[nearest as usize], self.options),
            )?;
            place += (lowest + nearest * step + lead - place) / round;
        }
        eprintln!("{level} plays at {place}");
        let rounded = Rating::clamped((place + 25) / 50 * 50);
        Ok(points(if level == Level::Hard { Rating::HARD } else { rounded }))
    }

    /// Plays a match, and returns the lead of `one` in Elo, capped at what a match of this length
    /// can show.
    fn lead(&mut self, one: Entrant<'_>, other: Entrant<'_>) -> anyhow::Result<i32> {
        self.matches += 1;
        let games = Match::new(one, other).games(self.games);
        Ok(games.seed(self.matches).run()?.elo().clamp(-800.0, 800.0) as i32)
    }
}

fn points(rating: Rating) -> i32 {
    rating.points().into()
}

fn level_player(level: Level, options: &Options) -> Entrant<'static> {
    let limits =
        if level == Level::Master { Limits::new().nodes(MASTER_NODES) } else { Limits::new() };
    Entrant::new(level.name(), Computer::new(level).limits(limits).options(options.clone()))
}

fn persona(skill: i32, options: &Options) -> Entrant<'static> {
    let options = options.clone();
    Entrant::from_fn("persona", move || {
        let mut engine = Engine::with_options(options.clone());
        move |turn: &Turn| {
            let search = search_at_skill(turn.position(), skill, turn.seed());
            let last_move = turn.game().last_square();
            engine.run(search.last_move(last_move), &mut ()).best_move()?.square()
        }
    })
}
