//! The GUI's side of the NBoard protocol. It sends nothing while the engine thinks, since any
//! input stops some engines.

use std::time::Duration;

use reversi_core::{Game, Move};
use reversi_persist::{Format, Record, Tag};

use crate::{
    Fault, Turn, ggf,
    outside::{Control, Process},
};

/// The protocol requires a depth. These are for an engine without a clock, and for one with.
const USUAL_DEPTH: u32 = 12;
const UNLIMITED_DEPTH: u32 = 60;

pub struct Controller {
    process: Process,
    pings: u64,
}

impl Controller {
    pub fn greet(mut process: Process, depth: Option<u32>, turn: &Turn) -> Result<Self, Fault> {
        process.send("nboard 2")?;
        let depth =
            depth.unwrap_or(if turn.clock.is_some() { UNLIMITED_DEPTH } else { USUAL_DEPTH });
        process.send(&format!("set depth {depth}"))?;
        let mut engine = Self { process, pings: 0 };
        engine.wait_until_idle(turn)?;
        Ok(engine)
    }

    fn wait_until_idle(&mut self, turn: &Turn) -> Result<(), Fault> {
        self.pings += 1;
        let number = self.pings.to_string();
        self.process.send(&format!("ping {number}"))?;
        let is_pong = |line: &str| line.split_whitespace().eq(["pong", &number]);
        self.process.receive(turn.is_cancelled, Duration::ZERO, |line| is_pong(line).then_some(()))
    }

    fn set_game(&mut self, turn: &Turn) -> Result<(), Fault> {
        let clock = turn.clock.map(ggf::write_clock).unwrap_or_default();
        let record = Record::from(turn.game.clone())
            .with_tag(Tag::BlackClock, &clock)
            .with_tag(Tag::WhiteClock, &clock);
        let text =
            record.to_text(Format::Ggf).map_err(|error| Fault::Variant(error.to_string()))?;
        self.process.send(&format!("set game {}", text.trim_end()))?;
        // A board whose side to move is stuck is written without its pass.
        if record.position().must_pass() { self.process.send("move PA") } else { Ok(()) }
    }
}

impl Control for Controller {
    fn catch_up(&mut self, known: Option<&Game>, turn: &Turn) -> Result<(), Fault> {
        match known {
            Some(known) if turn.clock.is_none() => {
                for played in turn.game.moves().skip(known.moves().count()) {
                    self.process.send(&format!("move {}", ggf::write_move(played)))?;
                }
            }
            // Only a game's record can carry the time left.
            _ => self.set_game(turn)?,
        }
        self.wait_until_idle(turn)
    }

    fn ask_for_move(&mut self, turn: &Turn) -> Result<Move, Fault> {
        self.process.send("go")?;
        let answer = |line: &str| Some(line.strip_prefix("===")?.trim().to_owned());
        let reply = self.process.receive(turn.is_cancelled, turn.time_left(), answer)?;
        let played = reply.split(['/', ' ', '\t']).next().and_then(|played| played.parse().ok());
        played.ok_or_else(|| self.process.unreadable(reply))
    }

    fn plays_own_move(&self) -> bool {
        false
    }
}
