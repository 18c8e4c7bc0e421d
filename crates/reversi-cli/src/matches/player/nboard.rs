//! The GUI's side of the NBoard protocol. It sends nothing while the engine thinks, since any
//! input stops some engines.

use std::{num::NonZeroU32, time::Duration};

use reversi_core::Move;
use reversi_persist::{Format, Record, Tag};

use super::{
    contract::{Fault, Player, Turn},
    process::Process,
};

use crate::notation::nboard_move;

pub struct Nboard {
    process: Process,
    pings: u64,
    /// How many of the game's plies it has been told, once it has seen the game.
    told: Option<usize>,
}

impl Nboard {
    pub fn greet(mut process: Process, depth: Option<NonZeroU32>) -> Result<Self, Fault> {
        process.send("nboard 2")?;
        if let Some(depth) = depth {
            process.send(&format!("set depth {depth}"))?;
        }
        let mut engine = Self { process, pings: 0, told: None };
        engine.wait_until_idle()?;
        Ok(engine)
    }

    fn wait_until_idle(&mut self) -> Result<(), Fault> {
        self.pings += 1;
        let number = self.pings.to_string();
        self.process.send(&format!("ping {number}"))?;
        let is_pong = |line: &str| line.split_whitespace().eq(["pong", &number]);
        self.process.receive(Duration::ZERO, |line| is_pong(line).then_some(()))
    }

    fn set_game(&mut self, turn: &Turn) -> Result<(), Fault> {
        let clock = turn.clock.map(|clock| clock.to_ggf()).unwrap_or_default();
        let record = Record::from(turn.game.clone())
            .with_tag(Tag::BlackClock, &clock)
            .with_tag(Tag::WhiteClock, &clock);
        let mut ggf = record.to_text(Format::Ggf).unwrap_or_default();
        ggf.insert_str(0, "set game ");
        self.process.send(ggf.trim_end())?;
        // A board whose side to move is stuck is written without its pass.
        if record.position().must_pass() { self.process.send("move PA") } else { Ok(()) }
    }
}

impl Player for Nboard {
    fn new_game(&mut self) -> Result<(), Fault> {
        self.told = None;
        Ok(())
    }

    fn prepare(&mut self, turn: &Turn) -> Result<(), Fault> {
        match self.told {
            Some(told) if turn.clock.is_none() => {
                for played in turn.game.moves().skip(told) {
                    self.process.send(&format!("move {}", nboard_move(played)))?;
                }
            }
            // Only a game's record can carry the time left.
            _ => self.set_game(turn)?,
        }
        self.told = Some(turn.game.moves().count());
        self.wait_until_idle()
    }

    fn choose(&mut self, turn: &Turn) -> Result<Move, Fault> {
        self.process.send("go")?;
        let answer = |line: &str| Some(line.strip_prefix("===")?.trim().to_owned());
        let reply = self.process.receive(turn.time_left(), answer)?;
        let played = reply.split(['/', ' ', '\t']).next().and_then(|played| played.parse().ok());
        played.ok_or(Fault::Unreadable(reply))
    }
}
