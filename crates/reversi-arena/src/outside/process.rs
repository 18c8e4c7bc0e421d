//! Exchanges lines of text with an outside program, which may crash, hang or print anything at any
//! time.

use std::{
    ffi::OsString,
    io::{self, BufReader, Read, Write},
    path::{self, PathBuf},
    process::{ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::{BoundedLines, Fault};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// How long a program is given to exit by itself before it is killed.
const EXIT_WAIT: Duration = Duration::from_secs(1);
/// How often a wait for an answer checks that the answer is still wanted.
const CANCEL_CHECK: Duration = Duration::from_millis(50);
/// A program that prints faster than it is read waits after this many lines.
const BUFFERED_LINES: usize = 1024;

/// How to start a [`Process`].
#[derive(Clone, Debug)]
pub struct Program {
    path: PathBuf,
    pub arguments: Vec<OsString>,
    pub dir: Option<PathBuf>,
    /// How long it may take to answer a command.
    pub timeout: Duration,
    /// What tells it to exit, before its input is closed.
    pub farewell: &'static str,
}

impl Program {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            arguments: Vec::new(),
            dir: None,
            timeout: DEFAULT_TIMEOUT,
            farewell: "quit\n",
        }
    }

    pub fn start(&self) -> Result<Process, Fault> {
        let child = self.spawn().map_err(|cause| {
            let place = self.dir.as_ref().map(|dir| format!(" in {}", dir.display()));
            let program = format!("{:?}{}", self.path, place.unwrap_or_default());
            Fault::CannotRun { program, cause: cause.into() }
        })?;
        Ok(Process::new(child, self))
    }

    fn spawn(&self) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = match &self.dir {
            // Platforms differ on which folder a relative path starts from.
            Some(dir) if self.path.components().count() > 1 => {
                Command::new(path::absolute(dir)?.join(&self.path))
            }
            _ => Command::new(&self.path),
        };
        if let Some(dir) = &self.dir {
            command.current_dir(dir);
        }
        command.args(&self.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a group of its own, it can be ended together with its children.
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    /// `None` once the process has been ended.
    input: Option<ChildStdin>,
    output: Receiver<String>,
    last_error_line: Receiver<String>,
    timeout: Duration,
    farewell: &'static str,
    command: String,
    sent: Instant,
}

impl Process {
    fn new(mut child: Box<dyn ChildWrapper>, &Program { timeout, farewell, .. }: &Program) -> Self {
        let (line_sender, output) = mpsc::sync_channel(BUFFERED_LINES);
        let (error_sender, last_error_line) = mpsc::channel();
        let (stdout, stderr) = (child.stdout().take(), child.stderr().take());
        thread::spawn(move || lines(stdout).try_for_each(|line| line_sender.send(line)));
        thread::spawn(move || {
            let last = lines(stderr).filter(|line| !line.trim().is_empty()).last();
            last.map(|line| error_sender.send(line))
        });
        let (input, command, sent) = (child.stdin().take(), String::new(), Instant::now());
        Self { child, input, output, last_error_line, timeout, farewell, command, sent }
    }

    pub fn send(&mut self, command: &str) -> Result<(), Fault> {
        (self.command, self.sent) = (command.to_owned(), Instant::now());
        let line = format!("{command}\n");
        match self.input.as_mut().map(|input| input.write_all(line.as_bytes())) {
            Some(Ok(())) => Ok(()),
            _ => Err(self.crash(None)),
        }
    }

    /// Skips lines until `read` accepts one. The time limit is the timeout plus `thinking`. It runs
    /// from the last command, so other output does not extend it.
    pub fn receive<T>(
        &mut self,
        is_cancelled: &dyn Fn() -> bool,
        thinking: Duration,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let (waited, mut said) = (self.timeout.saturating_add(thinking), None);
        while let Some(left) = waited.checked_sub(self.sent.elapsed()) {
            if is_cancelled() {
                return Err(Fault::Cancelled);
            }
            match self.output.recv_timeout(left.min(CANCEL_CHECK)) {
                Ok(line) => match read(line.trim()) {
                    Some(answer) => return Ok(answer),
                    None => said = Some(line).filter(|it| !it.trim().is_empty()).or(said),
                },
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash(said)),
            }
        }
        Err(Fault::Hung { command: self.command.clone(), waited, said: said.map(excerpt) })
    }

    /// The fault for an `answer` to the last command that cannot be read.
    pub fn unreadable(&self, answer: String) -> Fault {
        Fault::Unreadable { command: self.command.clone(), answer: excerpt(answer) }
    }

    fn crash(&mut self, said: Option<String>) -> Fault {
        let status = self.end();
        let last_words = self.last_error_line.recv_timeout(EXIT_WAIT).ok().or(said);
        let after =
            last_words.map(|line| format!(", after {:?}", excerpt(line))).unwrap_or_default();
        Fault::Crashed(format!("{status}{after}, when it was given {:?}", self.command))
    }

    /// Lets the program exit, kills whatever is left of its group, and says how it ended.
    fn end(&mut self) -> String {
        if let Some(mut input) = self.input.take() {
            // A dead program needs none.
            let _ = input.write_all(self.farewell.as_bytes());
        }
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < EXIT_WAIT {
            thread::sleep(Duration::from_millis(2));
        }
        // This fails if the whole group has exited already.
        let _ = self.child.start_kill();
        let status = self.child.wait();
        status.map_or_else(|error| error.to_string(), |status| status.to_string())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.input.is_some() {
            self.end();
        }
    }
}

fn excerpt(line: String) -> String {
    const MOST_SYMBOLS: usize = 300;
    match line.char_indices().nth(MOST_SYMBOLS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

fn lines(pipe: Option<impl Read>) -> impl Iterator<Item = String> {
    pipe.into_iter().flat_map(|pipe| BoundedLines::new(BufReader::new(pipe)).map_while(Result::ok))
}
