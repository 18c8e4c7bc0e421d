//! Reversi on a BBC micro:bit, over its serial line. Nothing here allocates.

#![no_std]
#![no_main]

mod chip;

use core::fmt::{self, Write};

use reversi_core::{Color, Game, Level, Square, Strength};

use crate::chip::Serial;

const HELP: &str = "Type a square such as f5, a level such as hard, a rating such as 1500, \
                    go, undo, new or seed N.";

struct Table {
    game: Game,
    /// The colour that the person moved last.
    person: Color,
    strength: Strength,
    /// Unless one is typed, each game takes its seed from the moment of its first move.
    seed: Option<u64>,
}

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns this into a safe reference. On the stack, the game would be built and then copied.
    static mut TABLE: Table = Table {
        game: Game::new(),
        person: Color::Black,
        strength: Strength::Level(Level::Medium),
        seed: None,
    };

    chip::start();
    let mut line = [0; 32];
    _ = writeln!(Serial, "{HELP}").and_then(|()| TABLE.draw());
    loop {
        _ = TABLE.obey(Serial.read_line(&mut line));
    }
}

impl Table {
    fn obey(&mut self, command: &str) -> fmt::Result {
        let level = command.parse().map(Strength::Level);
        if let Ok(strength) = level.or_else(|_| command.parse().map(Strength::Rating)) {
            self.strength = strength;
            return writeln!(Serial, "The computer plays at {strength}.");
        }
        if let Some(Ok(seed)) = command.strip_prefix("seed ").map(str::parse) {
            self.seed = Some(seed);
            return writeln!(Serial, "This game has the seed {seed}.");
        }
        match (command, command.parse::<Square>()) {
            ("go", _) => self.reply()?,
            ("new", _) => {
                self.game.seek(0);
                self.seed = None;
            }
            ("undo", _) => {
                let last = self.game.placements().rposition(|it| it.color() == self.person);
                if let Some(last) = last {
                    self.game.seek(last);
                }
            }
            (_, Ok(square)) => {
                match self.game.play(square) {
                    Ok(placed) => self.person = placed.color(),
                    Err(reason) => return writeln!(Serial, "{reason}"),
                }
                while self.game.turn() == Some(!self.person) {
                    self.reply()?;
                }
            }
            _ => return writeln!(Serial, "{HELP}"),
        }
        self.draw()
    }

    fn reply(&mut self) -> fmt::Result {
        let started = chip::microseconds();
        let seed = *self.seed.get_or_insert(started.into());
        let Some(square) = reversi_mini::choose(&self.game, self.strength, seed) else {
            return Ok(());
        };
        let time = chip::microseconds().wrapping_sub(started);
        self.game.play(square).map_err(|_| fmt::Error)?;
        writeln!(Serial, "The computer played {square} in {time} us.")
    }

    fn draw(&self) -> fmt::Result {
        let position = self.game.position();
        write!(Serial, "  a b c d e f g h")?;
        for square in Square::ALL {
            if square.column() == 0 {
                write!(Serial, "\n{}", square.row() + 1)?;
            }
            Serial.write_str(match position.color_at(square) {
                Some(Color::Black) => " X",
                Some(Color::White) => " O",
                None if position.legal_moves().contains(square) => " .",
                None => " -",
            })?;
        }
        let [black, white] = Color::ALL.map(|color| position.count(color));
        writeln!(Serial, "\nBlack has {black}, and white has {white}.")?;
        if let Some(turn) = self.game.turn() {
            let is_after_pass = self.game.last().is_some_and(|it| it.forced_pass());
            let again = if is_after_pass { " again, after a pass" } else { "" };
            return writeln!(Serial, "It is {turn}'s move{again}.");
        }
        writeln!(Serial, "Game over: {}", self.game)?;
        writeln!(Serial, "The most RAM in use was {} bytes.", chip::ram_used())
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    _ = writeln!(Serial, "{info}");
    loop {
        core::hint::spin_loop();
    }
}
