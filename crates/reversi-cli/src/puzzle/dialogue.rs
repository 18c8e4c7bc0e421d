//! Plays puzzles out in lines of text.

use std::io::{self, BufRead, Write};

use reversi_ai::{
    Engine,
    coach::{Attempt, Hint},
};
use reversi_arena::BoundedLines;
use reversi_core::Position;
use reversi_persist::Diagram;
use reversi_play::{PuzzleRun, PuzzleStage, Session};

use super::posed::Posed;
use crate::notation::spaced;

const HELP: &str = "Type a square, or hint, undo, solution, next or quit.";

#[derive(PartialEq)]
pub enum End {
    Next,
    Quit,
}

pub struct Dialogue<R, W> {
    engine: Engine,
    input: BoundedLines<R>,
    output: W,
}

impl<R: BufRead, W: Write> Dialogue<R, W> {
    pub fn new(engine: Engine, input: R, output: W) -> Self {
        Self { engine, input: BoundedLines::new(input), output }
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

    fn play_out(&mut self, start: Position) -> anyhow::Result<End> {
        let session = &mut Session::new(0);
        let mut run = PuzzleRun::start(session, start);
        self.show(session)?;
        while run.stage() != PuzzleStage::Solved {
            let Some(line) = self.input.next().transpose()? else { return Ok(End::Quit) };
            let position = session.game().position();
            match line.trim().to_lowercase().as_str() {
                "" => {}
                "quit" | "q" => return Ok(End::Quit),
                "next" => return Ok(End::Next),
                "hint" => self.hint(position)?,
                "solution" => return self.reveal(position).map(|()| End::Next),
                "undo" => match run.take_back(session) {
                    Ok(()) => self.show(session)?,
                    Err(_) => writeln!(self.output, "There is nothing to undo.")?,
                },
                word => match word.parse().map(|square| run.play(session, square)) {
                    Ok(Ok(())) => self.judge(&mut run, session)?,
                    Ok(Err(reason)) => writeln!(self.output, "{reason}.")?,
                    Err(_) => writeln!(self.output, "{HELP}")?,
                },
            }
        }
        writeln!(self.output, "Solved!")?;
        Ok(End::Next)
    }

    fn show(&mut self, session: &Session) -> io::Result<()> {
        write!(self.output, "\n{}", Diagram::new(session.game().position()).with_legal_moves())
    }

    /// Plays the defence to the try that was just made, or refutes it and takes it back.
    fn judge(&mut self, run: &mut PuzzleRun, session: &mut Session) -> anyhow::Result<()> {
        let Some((position, square)) = run.question() else { return Ok(()) };
        let attempt = Attempt::new(&mut self.engine, position, square, &mut ())?;
        run.judge(session, attempt.line(), attempt.to_string())?;
        if run.stage() == PuzzleStage::Refuted {
            writeln!(self.output, "{attempt}. Try again.")?;
            return Ok(run.take_back(session)?);
        }
        writeln!(self.output, "{attempt}.")?;
        Ok(self.show(session)?)
    }

    fn hint(&mut self, position: Position) -> io::Result<()> {
        let report = self.engine.analyze(position, Default::default());
        let hint = Hint::from_report(position, &report);
        hint.map_or(Ok(()), |hint| writeln!(self.output, "Hint: {hint}."))
    }

    fn reveal(&mut self, position: Position) -> anyhow::Result<()> {
        let proof = self.engine.solve(position);
        Ok(writeln!(self.output, "{} wins by {}.", spaced(proof.line()), proof.score().round())?)
    }
}
