//! `reversi status`: the saved state. It only reads, so it answers while a game is open.

use std::{
    collections::BTreeSet,
    fmt::Display,
    io::{self, Write},
    iter,
};

use reversi_core::{Color, Game, Goal, Level, Rating, Shape};
use reversi_persist::{Autosave, SaveFolder, printable};
use reversi_play::{Opponent, PlayerRating, Session, Settings, Tally};
use serde::Serialize;

use crate::{data_dir::read_save, json};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Status<'a> {
    transcript: &'a Game,
    turn: Option<Color>,
    black: usize,
    white: usize,
    settings: Settings,
    /// Absent until a game has been saved.
    seed: Option<u64>,
    tally: &'a Tally,
    /// The player's rating, once a game has been rated.
    rating: Option<i32>,
    /// Black's time and white's, if the game has clocks.
    seconds_left: Option<[f64; 2]>,
    /// How many unfinished games can be restored.
    restorable: usize,
}

pub fn run(args: Args, mut folder: SaveFolder) -> anyhow::Result<()> {
    let file = printable(&folder.file().to_string_lossy());
    let stored = read_save(&mut folder)?;
    let seed = stored.as_ref().map(|save| save.session.game.board.seed());
    // Without a save, the tally and the rating come from the history.
    let session = match stored {
        Some(save) => Session::resume(save.session, 0),
        None => Autosave::load(folder, 0).1,
    };

    let (game, settings, tally) = (session.game(), session.settings(), session.tally());
    let [black, white] = Color::ALL.map(|color| game.position().count(color));
    let [black_clock, white_clock] = Color::ALL.map(|color| session.clock(color));
    let clocks = black_clock.zip(white_clock).map(<[_; 2]>::from);
    let seconds_left = clocks.map(|both| both.map(|clock| clock.remaining().as_secs_f64()));
    let (turn, restorable) = (session.turn(), session.saved().restorable.len());
    let status = Status {
        transcript: game,
        turn,
        black,
        white,
        settings,
        seed,
        tally,
        rating: session.player_rating().map(PlayerRating::points),
        seconds_left,
        restorable,
    };
    if args.json {
        return json::print(&status);
    }

    let state = match turn {
        Some(turn) => format!("{turn} to move; black {black}, white {white}"),
        None => {
            session.board().verdict().map(|it| it.to_string().to_lowercase()).unwrap_or_default()
        }
    };
    let moves = Some(game.to_string()).filter(|moves| !moves.is_empty());
    let row = |label: &str, value: &dyn Display| writeln!(io::stdout(), "{label:<13}{value}");
    row("game", &settings)?;
    row("moves", &moves.as_deref().unwrap_or("none"))?;
    row("state", &state)?;
    if let Some([black, white]) = seconds_left {
        row("clocks", &format!("black {black:.0} s, white {white:.0} s"))?;
    }
    if restorable > 0 {
        row("restorable", &restorable)?;
    }
    match seed {
        Some(seed) => row("seed", &seed).and_then(|()| row("file", &file))?,
        None => row("file", &format!("{file} (not written yet)"))?,
    }
    if let Some(rating) = session.player_rating() {
        let (points, margin, games) = (rating.points(), 2 * rating.deviation(), rating.games());
        row("your rating", &format!("{points}, give or take {margin} (rated games: {games})"))?;
    }
    let usual = (Shape::USUAL, Goal::Most);
    let mut variants = BTreeSet::from_iter(tally.variants());
    variants.insert((settings.board(), settings.goal()));
    variants.remove(&usual);
    for (board, goal) in iter::once(usual).chain(variants) {
        if (board, goal) != usual {
            writeln!(io::stdout(), "\non the {board} board, where the {goal} discs win")?;
        }
        let kind = Settings::new().with_board(board).with_goal(goal);
        for &level in Level::ALL {
            row(level.name(), &tally.summary(kind.with_level(level)))?;
        }
        row("ratings", &tally.summary(kind.with_rating(Rating::HARD)))?;
        row("two players", &tally.summary(kind.with_opponent(Opponent::Human)))?;
    }
    Ok(())
}
