//! The program in a real pseudo-terminal, seen through a terminal emulator.

use std::{
    io::{BufReader, Read, Write},
    num::NonZero,
    process::Command,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use reversi_core::Square;

use crate::home::{Home, PROGRAM};

/// How long a screen may stay the same before a test gives up on it.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    modes_at_start: String,
}

/// Splits the output where the cursor is hidden or shown, which is how each frame ends. So a test
/// sees every frame, and only whole ones, however the processes are scheduled.
fn post_frames(reader: impl Read, post: &Sender<Vec<u8>>) {
    let mut frame = Vec::new();
    for byte in BufReader::new(reader).bytes().map_while(Result::ok) {
        frame.push(byte);
        if frame.ends_with(b"\x1b[?25l") || frame.ends_with(b"\x1b[?25h") {
            post.send(std::mem::take(&mut frame)).ok();
        }
    }
}

pub fn command(home: &Home, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(PROGRAM);
    command.args(arguments.split_whitespace());
    command.cwd(home.path(""));
    command.env_clear();
    command.env("REVERSI_DATA_DIR", home.path(""));
    command.env("TERM", "xterm-256color");
    command.env("LANGUAGE", "en");
    command
}

fn side(length: u16) -> NonZero<u16> {
    NonZero::new(length).unwrap()
}

fn modes(master: &dyn MasterPty) -> String {
    let termios = master.get_termios().unwrap();
    format!("{:?}", (termios.input_flags, termios.output_flags, termios.local_flags))
}

impl Pty {
    /// Starts the game at 80×24 in 256 colours.
    pub fn start(home: &Home, arguments: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = modes(&*pair.master);
        let child = pair.slave.spawn_command(command(home, arguments)).unwrap();

        let (post, output) = mpsc::channel();
        let reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || post_frames(reader, &post));
        let (keyboard, emulator) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(side(24), side(80), 0));
        let mut pty =
            Self { child, master: pair.master, keyboard, output, emulator, modes_at_start };
        pty.see("Q Quit");
        pty
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn click(&mut self, (column, row): (usize, usize)) -> &mut Self {
        let (x, y) = (column + 1, row + 1);
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.click(place)
    }

    pub fn click_square(&mut self, square: Square) -> &mut Self {
        let (x, y) = self.find("a   b   c");
        self.click((x + 4 * square.column(), y + 1 + 2 * square.row()))
    }

    /// Waits for `text`, and returns its column and row.
    pub fn find(&mut self, text: &str) -> (usize, usize) {
        self.wait(text, |screen| {
            let mut rows = screen.rows(0, screen.size().1.get()).enumerate();
            rows.find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)))
        })
    }

    pub fn see(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    /// Waits until `look` finds something on the screen.
    pub fn wait<T>(&mut self, what: &str, look: impl Fn(&vt100::Screen) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(found) = look(self.emulator.screen()) {
                return found;
            }
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(_) => panic!("no {what:?} on:\n{}", self.emulator.screen().contents()),
            }
        }
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(side(rows), side(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for the program to end, and checks that the terminal is as it found it.
    pub fn ended(&mut self) -> ExitStatus {
        self.wait("restored screen", |screen| {
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            let is_changed =
                screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
            (!is_changed && !has_mouse).then_some(())
        });
        let status = self.child.wait().unwrap();
        assert_eq!(modes(&*self.master), self.modes_at_start);
        status
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}
