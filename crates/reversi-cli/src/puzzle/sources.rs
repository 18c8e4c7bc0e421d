//! Where puzzles come from. Each is looked for only when it is wanted.

use anyhow::Context;
use reversi_ai::{
    Engine,
    coach::{Difficulty, Puzzle, PuzzleFinder, Stopped},
};
use reversi_persist::{Record, SaveFolder};

use super::posed::Posed;
use crate::{
    data_dir::read_save,
    input::{Records, Selection},
};

/// A board given alone is solved if it has at most this many empty squares.
const LARGEST_BOARD: usize = 22;

pub type Puzzles = Box<dyn Iterator<Item = Result<Posed, Stopped>>>;

pub struct Wanted {
    pub difficulty: Option<Difficulty>,
    pub empties: Option<usize>,
    pub selection: Selection,
    pub missed: bool,
}

impl Wanted {
    fn admits(&self, posed: &Posed, record: &Record) -> bool {
        let Posed { puzzle, played, .. } = posed;
        self.difficulty.is_none_or(|wanted| wanted == puzzle.difficulty())
            && self.selection.has_player_as(record, puzzle.position().turn())
            && (!self.missed || played.is_some_and(|played| played != puzzle.answer()))
    }
}

pub fn made_up(seed: u64, wanted: &Wanted) -> Puzzles {
    let finder = PuzzleFinder::new(seed);
    let finder = wanted.difficulty.into_iter().fold(finder, PuzzleFinder::difficulty);
    let mut finder = wanted.empties.into_iter().fold(finder, PuzzleFinder::empties);
    let mut engine = Engine::new();
    Box::new((1..).map_while(move |number| {
        let found = finder.find(&mut engine, &mut ()).transpose()?;
        let source = format!("seed {seed}, number {number}");
        Some(found.map(|puzzle| Posed { puzzle, source, played: None }))
    }))
}

pub fn saved(mut folder: SaveFolder) -> anyhow::Result<Records> {
    let save = read_save(&mut folder)?.context("there is no saved game yet")?;
    Ok(Box::new([(1, Record::from(&save.resume(0)))].into_iter()))
}

pub fn from_games(records: Records, wanted: Wanted) -> Puzzles {
    let mut engine = Engine::new();
    Box::new(records.flat_map(move |(number, record)| {
        match in_game(&mut engine, number, &record, wanted.empties) {
            Ok(all) => all.into_iter().filter(|it| wanted.admits(it, &record)).map(Ok).collect(),
            Err(stopped) => vec![Err(stopped)],
        }
    }))
}

fn in_game(
    engine: &mut Engine,
    number: usize,
    record: &Record,
    empties: Option<usize>,
) -> Result<Vec<Posed>, Stopped> {
    let game = record.game();
    let at_start = game.start().empties().len();
    let is_lone_board = game.last().is_none() && at_start <= LARGEST_BOARD;
    let puzzles = match empties.or(is_lone_board.then_some(at_start)) {
        Some(empties) => match at_start.checked_sub(empties).and_then(|it| record.truncated(it)) {
            Some(then) => Vec::from_iter(Puzzle::from_position(engine, then.position(), &mut ())?),
            None => Vec::new(),
        },
        None => Puzzle::from_game(engine, game, &mut ())?,
    };
    let posed = puzzles.into_iter().map(|puzzle| {
        let index = at_start - puzzle.position().empties().len();
        let played = game.placements().nth(index).map(|placed| placed.square());
        Posed { puzzle, source: format!("game {number}, move {}", index + 1), played }
    });
    Ok(posed.collect())
}
