//! The engine's end of both protocols.

use std::io::{self, BufRead, Write};

#[cfg(feature = "ai")]
use crate::{Computer, nboard};
use crate::{Player, gtp, seed::fresh_seed};

/// Runs a player as an engine for a GUI or a tournament manager, usually over standard input and
/// output.
///
/// A bad command gets an error reply, and changes nothing. A forced pass may be written or left
/// out.
///
/// ```
/// use reversi_arena::{Server, Turn};
///
/// let first_square = |turn: &Turn| turn.position().legal_moves().iter().next();
/// let mut replies = Vec::new();
/// Server::new("my bot", "1.0", first_square).gtp(&b"name\ngenmove black\n"[..], &mut replies)?;
/// assert_eq!(replies, b"= my bot\n\n= d3\n\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Server<P: ?Sized> {
    pub(crate) name: String,
    pub(crate) version: String,
    pub(crate) seed: u64,
    has_fixed_seed: bool,
    pub(crate) player: P,
}

impl<P: Player> Server<P> {
    /// A server that gives this name and version when it is asked.
    pub fn new(name: &str, version: &str, player: P) -> Self {
        let [name, version] = [name, version].map(reversi_persist::printable);
        Self { name, version, seed: fresh_seed(), has_fixed_seed: false, player }
    }

    /// Gives every game this [seed](crate::Turn::seed). Otherwise each game draws a fresh one.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, has_fixed_seed: true, ..self }
    }

    /// Speaks the Go Text Protocol, version 2, until `quit` or the end of the input.
    ///
    /// # Errors
    ///
    /// Fails if the input cannot be read or the output cannot be written.
    pub fn gtp(mut self, input: impl BufRead, output: impl Write) -> io::Result<()> {
        gtp::serve(&mut self, input, output)
    }
}

#[cfg(feature = "ai")]
impl Server<Computer> {
    /// Speaks the NBoard protocol, version 2, until `quit` or the end of the input.
    ///
    /// The protocol also asks for hints and analysis, so only a [`Computer`] can serve it. The
    /// input is read on a separate thread, so that a `ping` can stop a search that is running.
    ///
    /// ```
    /// # use reversi_arena::{Computer, Server};
    /// # use reversi_core::Level;
    /// let server = Server::new("reversi", "1.0", Computer::new(Level::Easy));
    /// let mut replies = Vec::new();
    /// server.nboard(&b"ping 1\n"[..], &mut replies)?;
    /// assert_eq!(replies, b"pong 1\n");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the input cannot be read or the output cannot be written.
    pub fn nboard(
        self,
        input: impl BufRead + Send + 'static,
        mut output: impl Write,
    ) -> io::Result<()> {
        nboard::serve(self, input, &mut output)
    }
}

impl<P: Player + ?Sized> Server<P> {
    pub(crate) fn new_game(&mut self) {
        self.player.new_game();
        if !self.has_fixed_seed {
            self.seed = fresh_seed();
        }
    }
}
