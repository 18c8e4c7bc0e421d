//! Plays puzzles out in lines of text.

use std::io::{BufRead, Write};

use reversi_ai::{
    Engine,
    coach::{Attempt, AttemptError, Hint},
};
use reversi_core::{Position, Square};
use reversi_persist::Diagram;

use super::posed::Posed;
use crate::{lines::Lines, notation::spaced};

const HELP: &str = "Type a square, or hint, undo, solution, next or quit.";

#[derive(PartialEq)]
pub enum End {
    Next,
    Quit,
}

pub struct Dialogue<R, W> {
    engine: Engine,
    input: Lines<R>,
    output: W,
}

impl<R: BufRead, W: Write> Dialogue<R, W> {
    pub fn new(engine: Engine, input: R, output: W) -> Self {
        Self { engine, input: Lines::new(input), output }
    }

    pub fn play(&mut self, posed: &Posed) -> anyhow::Result<End> {
        let Posed { puzzle, source, played } = posed;
        writeln!(self.output, "{puzzle} ({}; {source}).\n{HELP}", puzzle.difficulty())?;
        let end = self.play_out(puzzle.position())?;
        if end == End::Next {
            played
                .map_or(Ok(()), |played| writeln!(self.output, "In the game it was {played}."))?;
            writeln!(self.output)?;
        }
        Ok(end)
    }

    fn play_out(&mut self, mut position: Position) -> anyhow::Result<End> {
        let mut earlier = Vec::new();
        self.show(position)?;
        while !position.is_over() {
            let Some(line) = self.input.next().transpose()? else { return Ok(End::Quit) };
            match line.trim().to_lowercase().as_str() {
                "" => {}
                "quit" | "q" => return Ok(End::Quit),
                "next" => return Ok(End::Next),
                "hint" => self.hint(position)?,
                "solution" => return self.reveal(position).map(|()| End::Next),
                "undo" => match earlier.pop() {
                    Some(before) => position = self.show(before)?,
                    None => writeln!(self.output, "There is nothing to undo.")?,
                },
                word => match word.parse() {
                    Ok(square) => {
                        let Some(after) = self.judge(position, square)? else { continue };
                        earlier.push(position);
                        position = self.show(after)?;
                    }
                    Err(_) => writeln!(self.output, "{HELP}")?,
                },
            }
        }
        writeln!(self.output, "Solved!")?;
        Ok(End::Next)
    }

    fn show(&mut self, position: Position) -> anyhow::Result<Position> {
        write!(self.output, "\n{}", Diagram::new(position).with_legal_moves())?;
        Ok(position)
    }

    /// The position after the defence, if the try keeps the win.
    fn judge(&mut self, position: Position, square: Square) -> anyhow::Result<Option<Position>> {
        match Attempt::new(&mut self.engine, position, square, &mut ()) {
            Ok(attempt) if attempt.wins() => {
                writeln!(self.output, "{attempt}.")?;
                return Ok(Some(attempt.after()));
            }
            Ok(refuted) => writeln!(self.output, "{refuted}. Try again.")?,
            Err(AttemptError::Illegal(reason)) => writeln!(self.output, "{reason}.")?,
            Err(other) => return Err(other.into()),
        }
        Ok(None)
    }

    fn hint(&mut self, position: Position) -> std::io::Result<()> {
        let report = self.engine.analyze(position, Default::default());
        let hint = Hint::from_report(position, &report);
        hint.map_or(Ok(()), |hint| writeln!(self.output, "Hint: {hint}."))
    }

    fn reveal(&mut self, position: Position) -> anyhow::Result<()> {
        let proof = self.engine.solve(position);
        Ok(writeln!(self.output, "{} wins by {}.", spaced(proof.line()), proof.score().round())?)
    }
}
