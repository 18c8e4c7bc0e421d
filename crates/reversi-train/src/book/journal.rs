//! The book's searches, and the file that keeps them between runs. Each line of it holds a board,
//! the moves that were searched, the depth, the best move and its score.

use std::{
    collections::HashMap,
    fs::File,
    io::{Read, Seek, SeekFrom, Write},
    path::Path,
};

use anyhow::{Context, bail};
use rayon::prelude::*;
use reversi_ai::{Engine, Limits, Options, Search};
use reversi_core::{Bitboard, Move, Position, Square};

/// A search for the best of `moves` in `position`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Question {
    pub position: Position,
    pub moves: Bitboard,
    pub depth: u32,
}

#[derive(Clone, Copy)]
pub struct Answer {
    pub square: Square,
    /// The move's score, in discs.
    pub score: f32,
}

pub struct Journal {
    file: File,
    answers: HashMap<Question, Answer>,
}

impl Journal {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let cannot_use = || format!("cannot use {}", path.display());
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let (mut file, mut text) = (opened.with_context(cannot_use)?, String::new());
        file.read_to_string(&mut text).with_context(cannot_use)?;
        // A run that was killed may leave part of a line.
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        let numbered = |(number, line)| {
            parse(line).with_context(|| format!("{}, line {number}", path.display()))
        };
        let answers = (1..).zip(whole.lines()).map(numbered).collect::<Result<_, _>>()?;
        // Windows cannot shorten a file that is open for appending.
        file.set_len(whole.len() as u64)?;
        file.seek(SeekFrom::End(0))?;
        Ok(Self { file, answers })
    }

    /// Searches, on every core, those `questions` that it cannot answer yet.
    pub fn answer(
        &mut self,
        questions: &[Question],
        options: &Options,
    ) -> anyhow::Result<Vec<(Question, Answer)>> {
        let look_up_or_search = |engine: &mut Engine, &question: &Question| {
            if let Some(&answer) = self.answers.get(&question) {
                return Ok((question, answer));
            }
            let answer = search(engine, question)?;
            (&self.file).write_all(line(question, answer).as_bytes())?;
            Ok((question, answer))
        };
        questions
            .par_iter()
            .map_init(|| Engine::with_options(options.clone()), look_up_or_search)
            .collect()
    }
}

/// Searches from an empty table, so that a resumed run builds the same book as an uninterrupted
/// one.
fn search(engine: &mut Engine, question: Question) -> anyhow::Result<Answer> {
    engine.clear();
    let search = Search::new(question.position).among(question.moves);
    let report = engine.run(search.limits(Limits::new().depth(question.depth)), &mut ());
    let square = report.best_move().and_then(Move::square).context("there is no move")?;
    Ok(Answer { square, score: report.score().discs() })
}

fn line(Question { position, moves, depth }: Question, Answer { square, score }: Answer) -> String {
    format!("{position},{:x},{depth},{square},{score}\n", moves.bits())
}

fn parse(line: &str) -> anyhow::Result<(Question, Answer)> {
    let [position, moves, depth, square, score] = Vec::from_iter(line.split(','))[..] else {
        bail!("expected five fields: board, moves, depth, best move and score");
    };
    let moves = Bitboard::from_bits(u64::from_str_radix(moves, 16)?);
    let question = Question { position: position.parse()?, moves, depth: depth.parse()? };
    Ok((question, Answer { square: square.parse()?, score: score.parse()? }))
}
