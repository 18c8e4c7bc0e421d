//! Taking over the terminal, and giving it back as it was.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
    panic, process,
    sync::Once,
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer};

/// The exit status of a Rust program that panics.
const PANICKED: i32 = 101;

/// The terminal, restored when this is dropped or any thread panics.
pub struct Screen {
    /// Its own `drop` would only show the cursor, and panics if the terminal has hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
                // Were it the engine's thread, the game would otherwise draw on over the report.
                process::exit(PANICKED);
            }));
        });

        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
        let screen = Self { terminal: ManuallyDrop::new(terminal) };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
        // An old Windows console has no bracketed paste; a paste then arrives as typing.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(screen)
    }

    pub fn draw<T: Default>(&mut self, paint: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        let mut painted = T::default();
        self.terminal.draw(|frame| painted = paint(frame.buffer_mut()))?;
        Ok(painted)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Tries every step, since a terminal that has gone away fails them all.
fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show);
    let _ = terminal::disable_raw_mode();
}
