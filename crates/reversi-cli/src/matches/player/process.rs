//! An outside program, spoken to in lines, that may crash, hang or babble at any time.

use std::{
    io::{self, BufReader, Read, Write},
    path::{self, Path},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use super::contract::Fault;
use crate::lines::Lines;

/// How long a program has to exit by itself, once it should.
const EXIT_WAIT: Duration = Duration::from_secs(1);
/// A program that prints faster than it is read waits after this many lines.
const BUFFERED_LINES: usize = 1024;

pub struct Process {
    child: Child,
    input: Option<ChildStdin>,
    output: Receiver<String>,
    last_complaint: Receiver<String>,
    timeout: Duration,
    command: String,
    sent: Instant,
}

impl Process {
    /// Starts a program that must answer each command within `timeout`.
    pub fn start(command: &[String], dir: Option<&Path>, timeout: Duration) -> io::Result<Self> {
        let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut builder = match dir {
            // Platforms differ on which folder a relative path starts from.
            Some(dir) if program.contains(path::is_separator) => {
                Command::new(path::absolute(dir)?.join(program))
            }
            _ => Command::new(program),
        };
        if let Some(dir) = dir {
            builder.current_dir(dir);
        }
        builder.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = builder.spawn()?;

        let (line_sender, output) = mpsc::sync_channel(BUFFERED_LINES);
        let (complaint_sender, last_complaint) = mpsc::channel();
        let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
        thread::spawn(move || lines(stdout).try_for_each(|line| line_sender.send(line)));
        thread::spawn(move || {
            let last = lines(stderr).filter(|line| !line.trim().is_empty()).last();
            last.map(|line| complaint_sender.send(line))
        });
        let (input, command, sent) = (child.stdin.take(), String::new(), Instant::now());
        Ok(Self { child, input, output, last_complaint, timeout, command, sent })
    }

    pub fn send(&mut self, command: &str) -> Result<(), Fault> {
        (self.command, self.sent) = (command.to_owned(), Instant::now());
        let line = format!("{command}\n");
        match self.input.as_mut().map(|input| input.write_all(line.as_bytes())) {
            Some(Ok(())) => Ok(()),
            _ => Err(self.crash()),
        }
    }

    /// Skips lines until `read` accepts one. The timeout, lengthened by `thinking`, runs from the
    /// last command, so chatter does not extend it.
    pub fn receive<T>(
        &mut self,
        thinking: Duration,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let waited = self.timeout.saturating_add(thinking);
        while let Some(left) = waited.checked_sub(self.sent.elapsed()) {
            match self.output.recv_timeout(left).map(|line| read(line.trim())) {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
            }
        }
        Err(Fault::Hung { command: self.command.clone(), waited })
    }

    fn crash(&mut self) -> Fault {
        let status = self.end();
        Fault::Crashed(match self.last_complaint.recv_timeout(EXIT_WAIT) {
            Ok(complaint) => format!("{status}, after {complaint:?}"),
            Err(_) => status,
        })
    }

    /// Lets the program exit, kills it if it does not, and says how it ended.
    fn end(&mut self) -> String {
        if let Some(mut input) = self.input.take() {
            // Both protocols know this command, and a dead program needs none.
            let _ = input.write_all(b"quit\n");
        }
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < EXIT_WAIT {
            thread::sleep(Duration::from_millis(2));
        }
        let status = self.child.kill().and_then(|()| self.child.wait());
        status.map_or_else(|error| error.to_string(), |status| status.to_string())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn lines(pipe: Option<impl Read>) -> impl Iterator<Item = String> {
    pipe.into_iter().flat_map(|pipe| Lines::new(BufReader::new(pipe)).map_while(Result::ok))
}
