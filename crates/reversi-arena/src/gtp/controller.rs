//! The controller's side of GTP. It sends commands in lower case, without ids, and never sends a
//! pass, because that is the form that every engine accepts.

use std::time::Duration;

use reversi_core::{Game, Goal, Move, Position, Shape};

use crate::{
    Fault, Turn,
    outside::{Control, Process},
};

pub struct Controller {
    process: Process,
    /// The commands that the engine lists, one to a line.
    commands: String,
    /// The size of the board that the engine was told last.
    size: Option<usize>,
    name: Option<String>,
}

impl Controller {
    pub fn greet(process: Process, turn: &Turn) -> Result<Self, Fault> {
        let mut engine = Self { process, commands: String::new(), size: None, name: None };
        engine.commands = match engine.ask("list_commands", turn) {
            Err(Fault::Refused { .. }) => String::new(),
            answer => answer?,
        };
        if engine.supports("name") {
            engine.name = engine.ask("name", turn)?.lines().next().map(String::from);
        }
        engine.ask_if_supported("set_game", "Othello", turn)?;
        Ok(engine)
    }

    fn supports(&self, command: &str) -> bool {
        self.commands.lines().any(|known| known == command)
    }

    /// Sends an optional command, if the engine lists it.
    fn ask_if_supported(
        &mut self,
        command: &str,
        arguments: &str,
        turn: &Turn,
    ) -> Result<(), Fault> {
        if self.supports(command) {
            self.ask(&format!("{command} {arguments}"), turn)?;
        }
        Ok(())
    }

    fn ask(&mut self, command: &str, turn: &Turn) -> Result<String, Fault> {
        self.ask_with_thinking_time(command, turn, Duration::ZERO)
    }

    fn ask_with_thinking_time(
        &mut self,
        command: &str,
        turn: &Turn,
        thinking: Duration,
    ) -> Result<String, Fault> {
        /// No valid reply has this many lines, so reading stops here.
        const MAX_LINES: usize = 1000;

        self.process.send(command)?;
        let mut lines = Vec::new();
        self.process.receive(turn.is_cancelled, thinking, |line| {
            // Lines before the `=` or `?` that starts the reply are a banner or a log.
            if !lines.is_empty() || line.starts_with(['=', '?']) {
                lines.push(line.to_owned());
            }
            (lines.len() > 1 && line.is_empty() || lines.len() > MAX_LINES).then_some(())
        })?;
        let reply = lines.join("\n");
        let text = reply[1..].trim().to_owned();
        if reply.starts_with('?') {
            return Err(Fault::Refused { command: command.to_owned(), message: text });
        }
        Ok(text)
    }
}

/// GTP knows only the usual start of a square board.
fn board_size(start: Position) -> Result<usize, Fault> {
    match Shape::of(start).filter(|board| board.start() == start).and_then(Shape::size) {
        _ if start.goal() == Goal::Fewest => Err(Fault::Variant("GTP has no anti-Reversi".into())),
        Some((width, height)) if width == height => Ok(width),
        _ => Err(Fault::CustomStart),
    }
}

impl Control for Controller {
    fn catch_up(&mut self, known: Option<&Game>, turn: &Turn) -> Result<(), Fault> {
        let size = board_size(turn.game.start())?;
        if self.size.replace(size) != Some(size) {
            self.ask(&format!("boardsize {size}"), turn)?;
        }
        if known.is_none() {
            self.ask("clear_board", turn)?;
        }
        for placed in turn.game.placements().skip(known.map_or(0, |it| it.placements().len())) {
            self.ask(&format!("play {} {}", placed.color(), placed.square()), turn)?;
        }
        if let Some(clock) = turn.clock {
            // GTP has only whole seconds and no increment. The engine sees the increment as part of
            // the time left.
            let seconds = clock.remaining().as_secs().max(1);
            if known.is_none() {
                self.ask_if_supported("time_settings", &format!("{seconds} 0 0"), turn)?;
            }
            self.ask_if_supported(
                "time_left",
                &format!("{} {seconds} 0", turn.position().turn()),
                turn,
            )?;
        }
        Ok(())
    }

    fn ask_for_move(&mut self, turn: &Turn) -> Result<Move, Fault> {
        let command = format!("genmove {}", turn.position().turn());
        let reply = self.ask_with_thinking_time(&command, turn, turn.time_left())?;
        if reply.eq_ignore_ascii_case("resign") {
            return Err(Fault::Resigned);
        }
        reply.parse().map_err(|_| self.process.unreadable(reply))
    }

    fn name(&self) -> Option<String> {
        self.name.clone()
    }

    fn plays_own_move(&self) -> bool {
        true
    }
}
