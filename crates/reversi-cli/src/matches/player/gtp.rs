//! The controller's side of GTP: lower case, no ids and no passes, which every engine accepts.

use std::time::Duration;

use reversi_core::Move;

use super::{
    contract::{Fault, Player, Turn},
    process::Process,
};

pub struct Gtp {
    process: Process,
    /// The commands that it lists, one to a line.
    commands: String,
    /// How many of the game's discs it has placed, once it has seen the game.
    placed: Option<usize>,
}

impl Gtp {
    pub fn greet(process: Process) -> Result<Self, Fault> {
        let mut engine = Self { process, commands: String::new(), placed: None };
        engine.commands = engine.ask("list_commands")?;
        engine.offer("set_game", "Othello")?;
        engine.ask("boardsize 8")?;
        Ok(engine)
    }

    /// Sends a command that an engine need not know.
    fn offer(&mut self, command: &str, arguments: &str) -> Result<(), Fault> {
        if self.commands.lines().any(|known| known == command) {
            self.ask(&format!("{command} {arguments}"))?;
        }
        Ok(())
    }

    fn ask(&mut self, command: &str) -> Result<String, Fault> {
        self.ask_patiently(command, Duration::ZERO)
    }

    fn ask_patiently(&mut self, command: &str, thinking: Duration) -> Result<String, Fault> {
        /// More than any honest reply has.
        const MOST_LINES: usize = 1000;

        self.process.send(command)?;
        let mut lines = Vec::new();
        self.process.receive(thinking, |line| {
            // Anything before the reply's mark is a banner or a log.
            if !lines.is_empty() || line.starts_with(['=', '?']) {
                lines.push(line.to_owned());
            }
            (lines.len() > 1 && line.is_empty() || lines.len() > MOST_LINES).then_some(())
        })?;
        let reply = lines.join("\n");
        let text = reply[1..].trim().to_owned();
        if reply.starts_with('?') {
            return Err(Fault::Refused { command: command.to_owned(), message: text });
        }
        Ok(text)
    }
}

impl Player for Gtp {
    fn new_game(&mut self) -> Result<(), Fault> {
        self.placed = None;
        self.ask("clear_board").map(drop)
    }

    fn prepare(&mut self, turn: &Turn) -> Result<(), Fault> {
        for placed in turn.game.placements().skip(self.placed.unwrap_or(0)) {
            self.ask(&format!("play {} {}", placed.color(), placed.square()))?;
        }
        if let Some(clock) = turn.clock {
            // GTP has whole seconds and no increment, which shows in the time left instead.
            let seconds = clock.remaining.as_secs().max(1);
            if self.placed.is_none() {
                self.offer("time_settings", &format!("{seconds} 0 0"))?;
            }
            self.offer("time_left", &format!("{} {seconds} 0", turn.game.position().turn()))?;
        }
        Ok(())
    }

    fn choose(&mut self, turn: &Turn) -> Result<Move, Fault> {
        let command = format!("genmove {}", turn.game.position().turn());
        let reply = self.ask_patiently(&command, turn.time_left())?;
        self.placed = Some(turn.game.placements().len() + 1);
        if reply.eq_ignore_ascii_case("resign") {
            return Err(Fault::Resigned);
        }
        reply.parse().map_err(|_| Fault::Unreadable(reply))
    }
}
