//! A puzzle, and where it comes from.

use reversi_ai::coach::Puzzle;
use reversi_core::{Color, Move, Position, Square};
use serde::Serialize;

pub struct Posed {
    pub puzzle: Puzzle,
    /// Such as `seed 7, number 1` or `game 2, move 51`.
    pub source: String,
    /// What was played there, if it is from a game.
    pub played: Option<Square>,
}

#[derive(Serialize)]
pub struct Data<'a> {
    source: &'a str,
    board: Position,
    color: Color,
    #[serde(rename = "move")]
    answer: Square,
    score: i32,
    line: &'a [Move],
    depth: u32,
    difficulty: &'static str,
    played: Option<Square>,
}

impl Posed {
    pub fn data(&self) -> Data<'_> {
        let Self { puzzle, source, played } = self;
        Data {
            source,
            board: puzzle.position(),
            color: puzzle.position().turn(),
            answer: puzzle.answer(),
            score: puzzle.score().round(),
            line: puzzle.line(),
            depth: puzzle.depth(),
            difficulty: puzzle.difficulty().name(),
            played: *played,
        }
    }
}
