//! Builds the opening book. The method is Buro's, from "Toward Opening Book Learning" (1999): each
//! position keeps its best move that leaves the book, and scores are backed up by negamax.

mod journal;
mod practice;
mod tree;

use std::{io::Write, path::PathBuf};

use anyhow::ensure;
use reversi_core::{Game, Position};
use reversi_openings::{Book, Opening};
use reversi_persist::OutputFile;

use self::{
    journal::{Journal, Question},
    practice::Practice,
    tree::Tree,
};
use crate::weights_file;

/// The book grows in this many rounds. Each round uses the scores that the one before backed up.
const ROUNDS: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    /// Tournament games in any format
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// How many games must reach a position for it to be in the book
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    reached: u32,
    /// How many positions the finished book holds, including those that the engine adds
    #[arg(long, default_value_t = 22_000)]
    positions: usize,
    /// The depth of each search
    #[arg(long, default_value_t = 18)]
    depth: u32,
    /// The depth of the searches on the best lines, which decide the scores and Master's moves
    #[arg(long, default_value_t = 22)]
    main_depth: u32,
    /// The file that keeps each search, so that a later run need not repeat it
    #[arg(long)]
    journal: PathBuf,
    /// The weights file to search with [default: the built-in weights]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The file to write
    #[arg(short, long, default_value = "crates/reversi-openings/book.bin")]
    output: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let options = weights_file::engine_options(args.weights.as_deref())?;
    let mut output = OutputFile::create(&args.output)?;
    let practice = Practice::read(&args.games, args.reached)?;
    let (start, least) = (Position::START.canonical(), args.reached);
    ensure!(practice.games(start) > 0, "fewer than {least} games begin from the usual start");
    let mut tree = Tree::new(practice.positions().chain(named_positions()));
    let mut journal = Journal::open(&args.journal)?;

    let mut settle = |tree: &mut Tree, ask: &dyn Fn(&Tree) -> Vec<Question>| {
        let questions = ask(tree);
        tree.learn(journal.answer(&questions, &options)?);
        let (positions, score) = (tree.len(), tree.score(start));
        eprintln!("{positions} positions, {} searches; the start scores {score}", questions.len());
        anyhow::Ok(questions.len())
    };
    let unsearched = |tree: &Tree| tree.questions(tree.positions(), args.depth);
    settle(&mut tree, &unsearched)?;
    for rounds_left in (1..=ROUNDS).rev() {
        let count = args.positions.saturating_sub(tree.len()).div_ceil(rounds_left);
        tree.grow(&practice, count);
        settle(&mut tree, &unsearched)?;
    }
    // A deeper search may change which lines are best, so this goes on until it finds no more.
    let shallow = |tree: &Tree| tree.questions(tree.main_line_ends(), args.main_depth);
    while settle(&mut tree, &shallow)? > 0 {}

    output.write_all(&Book::encode(tree.book_moves(&practice)))?;
    Ok(output.commit()?)
}

/// Every named opening is in the book, however seldom it is played.
fn named_positions() -> Vec<Position> {
    let on_line = |game: Game| Vec::from_iter(game.placements().map(|it| it.after().canonical()));
    Opening::ALL.iter().map(|opening| opening.game()).flat_map(on_line).collect()
}
