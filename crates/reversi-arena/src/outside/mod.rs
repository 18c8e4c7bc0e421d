//! Other programs as players.

mod process;

use std::{ffi::OsString, fmt, path::PathBuf, time::Duration};

use reversi_core::{Game, IllegalMove, Move, Square};

pub(crate) use self::process::{Process, Program};
use crate::{Fault, Player, Turn, gtp, nboard};

/// A player that runs another program, and talks to it in GTP or the NBoard protocol.
///
/// The program is started when it is first needed, and restarted after a failure. When it fails or
/// the player is dropped, it is told to quit. At most a second later it is killed, together with
/// any processes that it started. A clone has the same settings, and runs its own process.
///
/// On Unix the program has its own process group, so a terminal's Ctrl-C does not reach it. Catch
/// Ctrl-C, and pass it to [`Match::run_with`](crate::Match::run_with).
///
/// ```no_run
/// use reversi_arena::{OutsideEngine, Player, Turn};
///
/// let mut rhino = OutsideEngine::gtp("gtp-rhino").args(["-m", "4"]);
/// let reply = rhino.choose(&Turn::new(&"f5d6".parse()?))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct OutsideEngine {
    protocol: Protocol,
    program: Program,
    connection: Option<Connection>,
}

#[derive(Clone, Copy, Debug)]
enum Protocol {
    Gtp,
    Nboard { depth: Option<u32> },
}

/// The controller's end of a protocol.
pub(crate) trait Control: Send {
    /// Brings the engine's board up to date with `turn`. `known` is the part of the game that the
    /// engine already has, or `None` if it needs the whole game.
    fn catch_up(&mut self, known: Option<&Game>, turn: &Turn) -> Result<(), Fault>;

    fn ask_for_move(&mut self, turn: &Turn) -> Result<Move, Fault>;

    /// Whether the engine plays on its own board the move that it gives.
    fn plays_own_move(&self) -> bool;

    /// The name that the engine has stated.
    fn name(&self) -> Option<String> {
        None
    }
}

struct Connection {
    controller: Box<dyn Control>,
    /// The game on the engine's board.
    known: Option<Game>,
    /// Whether the engine has caught up and has not been asked for a move since.
    is_prepared: bool,
}

impl OutsideEngine {
    /// A program that speaks GTP, which can play only games that begin at the usual start of a
    /// square board.
    pub fn gtp(program: impl Into<PathBuf>) -> Self {
        Self { protocol: Protocol::Gtp, program: Program::new(program.into()), connection: None }
    }

    /// A program that speaks the NBoard protocol. It is told to look `depth` moves ahead. The
    /// default is 12, or 60 if it has a clock.
    pub fn nboard(program: impl Into<PathBuf>, depth: Option<u32>) -> Self {
        Self { protocol: Protocol::Nboard { depth }, ..Self::gtp(program) }
    }

    /// Adds arguments for the program.
    pub fn args(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.program.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// Sets the folder that the program runs in. A relative path such as `./engine` is then
    /// resolved from that folder.
    pub fn dir(mut self, dir: impl Into<PathBuf>) -> Self {
        self.program.dir = Some(dir.into());
        self
    }

    /// Sets how long the program may take to answer a command. When it is asked for a move, the
    /// time on its clock is added. The default is 60 seconds.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.program.timeout = timeout;
        self
    }

    /// Returns a connection that is ready for `turn`. It is moved out of `self`, so that any fault
    /// drops it and ends the process.
    fn prepared_connection(&mut self, turn: &Turn) -> Result<Connection, Fault> {
        if turn.game.is_over() {
            return Err(IllegalMove::GameOver.into());
        }
        let mut connection = self.connection.take().map_or_else(|| self.connect(turn), Ok)?;
        if !connection.is_prepared || connection.known.as_ref() != Some(turn.game) {
            let known = connection.known.as_ref().filter(|known| continues(turn.game, known));
            connection.controller.catch_up(known, turn)?;
            (connection.known, connection.is_prepared) = (Some(turn.game.clone()), true);
        }
        Ok(connection)
    }

    fn connect(&self, turn: &Turn) -> Result<Connection, Fault> {
        let process = self.program.start()?;
        let controller: Box<dyn Control> = match self.protocol {
            Protocol::Gtp => Box::new(gtp::Controller::greet(process, turn)?),
            Protocol::Nboard { depth } => {
                Box::new(nboard::Controller::greet(process, depth, turn)?)
            }
        };
        Ok(Connection { controller, known: None, is_prepared: false })
    }
}

fn continues(game: &Game, earlier: &Game) -> bool {
    let mut game = game.clone();
    game.forget_undone();
    game.seek(earlier.placements().len());
    game == *earlier
}

impl Player for OutsideEngine {
    fn choose(&mut self, turn: &Turn) -> Result<Square, Fault> {
        let mut connection = self.prepared_connection(turn)?;
        let chosen = connection.controller.ask_for_move(turn)?;
        let square = chosen.square().ok_or(IllegalMove::PassNotForced)?;
        if connection.controller.plays_own_move() {
            let mut game = turn.game.clone();
            connection.known = game.play(square).is_ok().then_some(game);
        }
        self.connection = Some(Connection { is_prepared: false, ..connection });
        Ok(square)
    }

    fn prepare(&mut self, turn: &Turn) -> Result<(), Fault> {
        self.connection = Some(self.prepared_connection(turn)?);
        Ok(())
    }

    fn name(&self) -> Option<String> {
        self.connection.as_ref()?.controller.name()
    }

    fn new_game(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.known = None;
        }
    }
}

impl Clone for OutsideEngine {
    fn clone(&self) -> Self {
        Self { protocol: self.protocol, program: self.program.clone(), connection: None }
    }
}

impl fmt::Debug for OutsideEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OutsideEngine")
            .field("protocol", &self.protocol)
            .field("program", &self.program)
            .finish_non_exhaustive()
    }
}
