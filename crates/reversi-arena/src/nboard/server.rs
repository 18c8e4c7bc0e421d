//! The engine's side of the NBoard protocol, version 2.

use std::{
    io::{self, BufRead, Write},
    num::{NonZeroU32, NonZeroUsize, ParseIntError},
    time::Instant,
};

use reversi_ai::{Limits, Monitor, Report, Search, StopReason};
use reversi_core::{Color, IllegalMove, Level, Move, ParseNameError, Position, Strength};
use reversi_persist::{ReadError, printable};

use super::{game::NboardGame, inbox::Inbox};
use crate::{Computer, Server, computer::is_unlimited, ggf};

/// `set depth` limits only the midgame. Solving an endgame with this many more empty squares than
/// the depth takes about as long as a midgame search.
const EXACT_BEYOND_DEPTH: u32 = 8;
/// With more empty squares than this, solving takes many seconds, so it is done only if the depth
/// itself reaches the end of the game.
const LONGEST_QUICK_ENDGAME: u32 = 22;

/// Why a command was not carried out.
#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("expected a game in GGF")]
    NotGgf,
    #[error(transparent)]
    Record(#[from] ReadError),
    #[error("expected a whole number of 1 or more")]
    Number(#[from] ParseIntError),
    #[error(transparent)]
    Move(#[from] ParseNameError),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error(transparent)]
    Output(#[from] io::Error),
}

pub fn serve(
    server: Server<Computer>,
    input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
) -> io::Result<()> {
    let inbox = &Inbox::new(input);
    let mut session =
        NboardSession { server, inbox, output, game: NboardGame::default(), depth: None };
    while let Some(line) = inbox.take() {
        match session.execute(&line?) {
            Ok(()) => {}
            Err(CommandError::Output(error)) => return Err(error),
            // The protocol has no error reply, but a GUI shows the status to its user.
            Err(error) => writeln!(session.output, "status Error: {error}")?,
        }
        session.output.flush()?;
    }
    Ok(())
}

struct NboardSession<'a> {
    server: Server<Computer>,
    inbox: &'a Inbox,
    output: &'a mut dyn Write,
    game: NboardGame,
    depth: Option<u32>,
}

impl NboardSession<'_> {
    fn execute(&mut self, line: &str) -> Result<(), CommandError> {
        match first_word(line) {
            ("set", setting) => match first_word(setting) {
                ("depth", depth) => self.set_depth(depth.parse()?)?,
                ("game", ggf) => self.set_game(NboardGame::from_ggf(ggf)?),
                _ => {}
            },
            ("move", played) => self.game.play(played)?,
            ("go", _) => self.go()?,
            ("hint", count) => self.hint(count.parse()?)?,
            ("analyze", _) => self.analyze()?,
            ("ping", number) => writeln!(self.output, "pong {}", printable(first_word(number).0))?,
            ("learn", _) => writeln!(self.output, "learned")?,
            _ => {}
        }
        Ok(())
    }

    fn set_depth(&mut self, depth: NonZeroU32) -> io::Result<()> {
        self.depth = Some(depth.get());
        // A GUI reads only one word of the name.
        let name = self.server.name.replace(' ', "-");
        match self.server.player.strength {
            Strength::Level(Level::Master) if !self.server.player.is_mini => {
                self.server.player.limits = self.limits_at_set_depth();
                writeln!(self.output, "set myname {name}{depth}")
            }
            Strength::Level(level) => writeln!(self.output, "set myname {name}-{level}"),
            Strength::Rating(rating) => writeln!(self.output, "set myname {name}-{rating}"),
        }
    }

    fn limits_at_set_depth(&self) -> Limits {
        let limits = self.server.player.limits;
        let Some(depth) = self.depth else { return limits };
        let exact_from = depth.saturating_add(EXACT_BEYOND_DEPTH).min(LONGEST_QUICK_ENDGAME);
        limits.depth(depth).exact_from(exact_from)
    }

    fn set_game(&mut self, game: NboardGame) {
        if !game.continues(&self.game) {
            self.server.new_game();
        }
        self.game = game;
    }

    fn go(&mut self) -> io::Result<()> {
        let (position, player) = (self.game.position(), &self.server.player);
        if player.is_mini {
            let chosen = reversi_mini::choose(self.game.moves(), player.strength, self.server.seed);
            let chosen = chosen.filter(|_| !position.must_pass()).map_or(Move::Pass, Move::Place);
            return writeln!(self.output, "=== {}", ggf::write_move(chosen));
        }
        let clock = self.game.clock(position.turn());
        let search =
            self.server.player.search(position, self.game.moves(), clock, self.server.seed);
        let mut commentator = Commentator::new(self.inbox, self.output, 0);
        let report = self.server.player.engine.run(search, &mut commentator);
        let seconds = commentator.finish(&report)?;
        let chosen = ggf::write_move(report.best_move().unwrap_or(Move::Pass));
        writeln!(self.output, "=== {chosen}/{:.2}/{seconds:.3}", report.score().discs())
    }

    /// The search for a hint or for analysis. It ignores the level and the clock, so that it always
    /// looks for the best move.
    fn advice(&self, position: Position) -> Search {
        match self.limits_at_set_depth() {
            limits if is_unlimited(limits) => Search::hint(position),
            limits => Search::new(position).limits(limits),
        }
    }

    fn hint(&mut self, count: NonZeroUsize) -> io::Result<()> {
        let search = self.advice(self.game.position());
        let search = if count.get() > 1 { search.all_moves() } else { search };
        writeln!(self.output, "status Thinking")?;
        let mut commentator = Commentator::new(self.inbox, self.output, count.get());
        let report = self.server.player.engine.run(search, &mut commentator);
        commentator.finish(&report)?;
        writeln!(self.output, "status")
    }

    /// Scores every position of the game from black's point of view, as the GUI's graph expects.
    fn analyze(&mut self) -> io::Result<()> {
        for (plies, position) in self.game.positions().into_iter().enumerate().rev() {
            let search = self.advice(position);
            let mut commentator = Commentator::new(self.inbox, self.output, 0);
            let report = self.server.player.engine.run(search, &mut commentator);
            if report.stop_reason() == StopReason::Cancelled {
                break;
            }
            let score =
                if position.turn() == Color::Black { report.score() } else { -report.score() };
            writeln!(self.output, "analysis {plies} {:.2}", score.discs())?;
        }
        Ok(())
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim_start())
}

/// Shows a search's best moves as it deepens, and stops it for a ping.
struct Commentator<'a> {
    inbox: &'a Inbox,
    output: &'a mut dyn Write,
    moves_shown: usize,
    started: Instant,
    written: io::Result<()>,
}

impl<'a> Commentator<'a> {
    fn new(inbox: &'a Inbox, output: &'a mut dyn Write, moves_shown: usize) -> Self {
        Self { inbox, output, moves_shown, started: Instant::now(), written: Ok(()) }
    }

    /// Reports the work done, and returns the seconds that it took.
    fn finish(self, report: &Report) -> io::Result<f64> {
        self.written?;
        let seconds = self.started.elapsed().as_secs_f64();
        writeln!(self.output, "nodestats {} {seconds:.3}", report.nodes())?;
        Ok(seconds)
    }
}

impl Monitor for Commentator<'_> {
    fn should_stop(&mut self) -> bool {
        self.written.is_err() || self.inbox.interrupts(self.started)
    }

    fn progress(&mut self, report: &Report) {
        self.written = report.moves().iter().take(self.moves_shown).try_for_each(|scored| {
            let line = String::from_iter(scored.line().iter().copied().map(ggf::write_move));
            let depth = if scored.is_exact() { "100%".into() } else { report.depth().to_string() };
            writeln!(self.output, "search {line} {:.2} 0 {depth}", scored.score().discs())?;
            self.output.flush()
        });
    }
}
