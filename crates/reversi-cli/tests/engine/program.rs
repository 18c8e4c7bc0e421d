//! Runs `reversi`.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use reversi_core::{Game, Move, Position};
use serde_json::Value;

pub const REVERSI: &str = env!("CARGO_BIN_EXE_reversi");
/// Black must pass, and white then has e3 and f6.
pub const BLACK_IS_STUCK: [&str; 8] = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"];
/// Black has all 13 discs.
pub const WIPEOUT: [&str; 9] = ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"];

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!(self.status, Some(0), "{}", self.err);
        &self.out
    }

    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(REVERSI);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Waits for `is_done`, long enough that only a hang fails.
#[cfg(unix)]
#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..3000).inspect(|_| pause()).any(|_| is_done()), "it did not happen in 30 seconds");
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(arguments);
    // The program may have no use for its input, and be gone already.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code(), out, err }
}

/// A conversation with the program, whose input stays open.
pub struct Talk {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Talk {
    pub fn start(arguments: &[&str]) -> Self {
        let mut child = spawn(arguments);
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn say(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    /// The lines up to the first that starts with `start`, which is the last of them.
    pub fn until(&mut self, start: &str) -> Vec<String> {
        let mut heard = Vec::new();
        for line in (&mut self.output).lines() {
            heard.push(line.unwrap());
            if heard.last().unwrap().starts_with(start) {
                return heard;
            }
        }
        panic!("no {start:?} after {heard:?}");
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// Plays the first or the last legal square each turn, until this many squares are empty.
pub fn plodding_game(first: bool, empties: usize) -> Game {
    let mut game = Game::new();
    while game.position().empties().len() > empties {
        let mut squares = game.legal_moves().iter();
        let Some(square) = (if first { squares.next() } else { squares.last() }) else { break };
        game.play(square).unwrap();
    }
    game
}

/// The position after a JSON array of moves.
pub fn follow(start: Position, line: &Value) -> Position {
    let line: Vec<Move> = serde_json::from_value(line.clone()).unwrap();
    line.into_iter().try_fold(start, Position::play).unwrap()
}
