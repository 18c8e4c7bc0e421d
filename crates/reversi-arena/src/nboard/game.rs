//! A game as an NBoard GUI keeps it: every pass is a ply, and is made only when it is written.

use std::time::Duration;

use reversi_core::{Clock, Color, IllegalMove, Move, Position};
use reversi_persist::{Record, Tag};

use super::server::CommandError;
use crate::ggf;

#[derive(Default)]
pub struct NboardGame {
    position: Position,
    /// The position before each ply.
    history: Vec<Position>,
    clocks: [Option<Clock>; 2],
}

impl NboardGame {
    pub fn from_ggf(text: &str) -> Result<Self, CommandError> {
        if !text.starts_with("(;") {
            return Err(CommandError::NotGgf);
        }
        let record: Record = text.parse()?;
        let clocks =
            [Tag::BlackClock, Tag::WhiteClock].map(|tag| ggf::read_clock(record.tag(tag)?));
        let mut game = Self { position: record.game().start(), history: Vec::new(), clocks };
        for (index, placed) in record.game().placements().enumerate() {
            game.make(placed.square().into(), record.note(index).and_then(|note| note.time()))?;
        }
        if game.position != record.position() {
            game.make(Move::Pass, None)?;
        }
        Ok(game)
    }

    /// Plays `F5`, `F5/eval` or `F5/eval/seconds`.
    pub fn play(&mut self, text: &str) -> Result<(), CommandError> {
        let mut fields = text.split('/').map(str::trim);
        let played = fields.next().unwrap_or_default().parse()?;
        let seconds = fields.nth(1).and_then(|seconds| seconds.parse().ok());
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Ok(self.make(played, time)?)
    }

    fn make(&mut self, played: Move, time: Option<Duration>) -> Result<(), IllegalMove> {
        let implied_pass = self.position.play(Move::Pass).ok().filter(|_| played != Move::Pass);
        let before = implied_pass.unwrap_or(self.position);
        let after = before.play(played)?;
        self.history.extend([self.position].into_iter().chain(implied_pass));
        self.position = after;
        let clock = &mut self.clocks[before.turn() as usize];
        *clock = clock.map(|clock| time.map_or(clock, |time| clock.after(time)));
        Ok(())
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// The position after each number of plies, from none.
    pub fn positions(&self) -> Vec<Position> {
        [&self.history[..], &[self.position]].concat()
    }

    pub fn clock(&self, color: Color) -> Option<Clock> {
        self.clocks[color as usize]
    }

    /// Whether this is `earlier` played on, rather than another game.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.positions().starts_with(&earlier.positions())
    }
}
