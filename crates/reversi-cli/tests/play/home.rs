//! A data folder of a test's own, and the program run on it.

use std::{
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_reversi");

pub struct Home(TempDir);

pub struct Printed {
    pub out: String,
    pub errors: String,
    pub code: Option<i32>,
}

/// A game in line mode that is still running.
pub struct Running {
    pub child: Child,
    out: BufReader<ChildStdout>,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn spawn(&self, arguments: &str) -> Child {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace());
        command.env("REVERSI_DATA_DIR", self.0.path()).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Printed {
        let mut child = self.spawn(arguments);
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Printed { out, errors, code: output.status.code() }
    }

    /// Runs a game that must go without trouble, and returns what it printed.
    pub fn play(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let printed = self.run(arguments, input);
        assert_eq!((printed.code, printed.errors.as_str()), (Some(0), ""));
        printed.out
    }

    pub fn start(&self, arguments: &str) -> Running {
        let mut child = self.spawn(arguments);
        let mut running = Running { out: BufReader::new(child.stdout.take().unwrap()), child };
        running.read_to("Tally");
        running
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&self.play("status --json", "")).unwrap()
    }

    pub fn transcript(&self) -> String {
        self.status()["transcript"].as_str().unwrap().into()
    }
}

impl Running {
    pub fn send(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    /// Returns the next line that contains `text`.
    pub fn read_to(&mut self, text: &str) -> String {
        let mut lines = (&mut self.out).lines().map(Result::unwrap);
        lines.find(|line| line.contains(text)).expect(text)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
