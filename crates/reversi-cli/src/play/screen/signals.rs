//! Signals that end or suspend the program wait until the terminal is restored.

use std::{ffi::c_int, io, thread};

use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2},
    iterator::Signals,
    low_level::emulate_default_handler,
};

pub struct Signal(c_int);

impl Signal {
    /// Does what the signal would have done, so that the shell sees the usual status.
    pub fn take_effect(self) -> io::Result<()> {
        emulate_default_handler(self.0)
    }
}

pub fn watch(post: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2])?;
    thread::spawn(move || signals.forever().map(Signal).for_each(post));
    Ok(())
}
