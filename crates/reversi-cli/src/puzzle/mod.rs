//! `reversi puzzle`: endgames with one winning move, generated or taken from games.

mod dialogue;

use std::num::NonZeroUsize;

use anyhow::{Context, anyhow};
use clap::builder::RangedU64ValueParser;
use reversi_core::Difficulty;
use reversi_persist::{Encoding, Record, SaveFolder};
use reversi_study::{PosedPuzzle, PuzzleQuery};

use self::dialogue::{Dialogue, End};
use crate::{
    choice::one_of,
    data_dir::{self, read_save},
    input::{self, ENCODING_HELP, MORE_HELP, Origin, Selection},
    json, seed,
    variant::VariantArgs,
};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("games").args(["input", "saved", "history"]).conflicts_with("variant")))]
pub struct Args {
    /// Take the puzzles from these games or boards, instead of generating them
    #[arg(allow_hyphen_values = true, value_parser = Origin::parser())]
    input: Option<Origin>,
    #[arg(value_name = "INPUT", help = MORE_HELP, value_parser = Origin::parser())]
    more: Vec<Origin>,
    /// Take the puzzles from the saved game
    #[arg(long)]
    saved: bool,
    /// Take the puzzles from your own turns in your finished games, the latest game first
    #[arg(long)]
    history: bool,
    /// Use only the Nth game or position, counting from 1; with --player, that player's Nth game
    #[arg(long, value_name = "N", requires = "input")]
    game: Option<NonZeroUsize>,
    /// Stop each game after N moves, not counting passes
    #[arg(long = "move", value_name = "N", requires = "input")]
    moves: Option<usize>,
    /// Use only positions in which a player whose name contains these words was to move
    #[arg(long, value_name = "NAME", requires = "games")]
    player: Option<String>,
    /// Use only positions in which the winning move was not played
    #[arg(long, requires = "games")]
    missed: bool,
    /// How hard the winning move is to find [default: any]
    #[arg(long, ignore_case = true, value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// The number of empty squares, from 4 to 16 [default: 6 to 10, or 4 to 14 in puzzles taken
    /// from games]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(4..=16))]
    empties: Option<usize>,
    /// How many puzzles to pose [default: 1, or all that are found in the games]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroUsize>,
    #[command(flatten)]
    variant: VariantArgs,
    /// Make the generated puzzles repeatable [default: a random seed]
    #[arg(long, value_name = "N", conflicts_with = "games")]
    seed: Option<u64>,
    #[arg(long, value_name = "NAME", requires = "input", help = ENCODING_HELP)]
    encoding: Option<Encoding>,
    /// Print each puzzle and its answer as a JSON object, instead of playing it
    #[arg(long)]
    json: bool,
}

impl Args {
    fn query(&self) -> PuzzleQuery {
        let query = if self.missed { PuzzleQuery::new().only_missed() } else { PuzzleQuery::new() };
        let query = self.difficulty.into_iter().fold(query, PuzzleQuery::difficulty);
        let query = self.empties.into_iter().fold(query, PuzzleQuery::empties);
        self.player.as_deref().into_iter().fold(query, PuzzleQuery::player)
    }
}

pub fn run(args: Args, folder: impl FnOnce() -> anyhow::Result<SaveFolder>) -> anyhow::Result<()> {
    let (query, mut result) = (args.query(), Ok(()));
    let history;
    let (puzzles, usual_count): (Box<dyn Iterator<Item = PosedPuzzle>>, _) = match &args.input {
        Some(origin) => {
            let selection = Selection::new(args.game, args.player, args.moves, args.encoding);
            let survey = input::survey(
                &Origin::of_all([origin].into_iter().chain(&args.more)),
                &selection,
                |_| Ok(()),
            )?;
            result = survey.result;
            (Box::new(query.in_games(survey.records)), usize::MAX)
        }
        None if args.saved => {
            let save = read_save(&mut folder()?)?.context("there is no saved game yet")?;
            (Box::new(query.in_games([(1, Record::from(&save.session.game.board))])), usize::MAX)
        }
        None if args.history => {
            history = data_dir::read_history(&mut data_dir::open(&folder()?)?)?;
            (Box::new(query.in_history(&history)), usize::MAX)
        }
        None => {
            (Box::new(query.start(args.variant.start()?).generate(seed::or_fresh(args.seed)?)), 1)
        }
    };
    let mut puzzles = puzzles.take(args.count.map_or(usual_count, usize::from)).peekable();
    if puzzles.peek().is_none() {
        return result.and(Err(anyhow!(
            "found no puzzle: no endgame with exactly one winning move fits the options"
        )));
    }

    let mut dialogue = Dialogue::new();
    for posed in puzzles {
        if args.json {
            json::print(&posed)?;
        } else if dialogue.play(&posed)? == End::Quit {
            break;
        }
    }
    result
}
