use std::{ffi::c_char, mem::MaybeUninit, time::Duration};

use reversi_ai::{Engine, Limits, Options, Report, Search, coach::Hint};
use reversi_core::{Clock, Game, IllegalMove, MoveRequest};

use crate::{
    cancel::ReversiCancel,
    clock::ReversiClock,
    game::ReversiGame,
    report::ReversiReport,
    square::{ReversiSquare, index_of},
    status::{Failure, ReversiStatus, produce, required},
    strength::{ReversiStrength, strength_of},
    text,
};

/// The computer player. It remembers its searches, so keep one for a whole game.
pub struct ReversiEngine(Engine);

/// An engine's resources. A field that is zero has its default.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ReversiOptions {
    /// How many threads search. The default is one.
    pub threads: u32,
    /// The size of the transposition table. The default is 32.
    pub table_megabytes: u32,
    /// Whether Master searches from the first move, in place of playing from its opening book.
    pub no_book: bool,
}

/// When a search stops. A field that is zero sets no limit. With none at all, it looks 14 moves
/// ahead, and solves the last 18 empty squares.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ReversiLimits {
    /// How many moves ahead to look.
    pub depth: u32,
    /// How long to think.
    pub milliseconds: u32,
    /// About how many positions to visit.
    pub nodes: u64,
}

impl From<ReversiLimits> for Limits {
    fn from(ReversiLimits { depth, milliseconds, nodes }: ReversiLimits) -> Self {
        let time = (milliseconds > 0).then(|| Duration::from_millis(milliseconds.into()));
        Self::from_optional((depth > 0).then_some(depth), (nodes > 0).then_some(nodes), time)
            .or_usual()
    }
}

impl ReversiEngine {
    fn run(&mut self, search: Search, cancel: Option<&ReversiCancel>) -> Report {
        match cancel {
            Some(cancel) => self.0.run(search, &mut &cancel.0),
            None => self.0.run(search, &mut ()),
        }
    }
}

/// Makes an engine. `options` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_engine_new(
    options: Option<&ReversiOptions>,
    out: Option<&mut MaybeUninit<Box<ReversiEngine>>>,
) -> ReversiStatus {
    produce(out, || {
        let ReversiOptions { threads, table_megabytes, no_book } =
            options.copied().unwrap_or_default();
        let mut options = Options::new().threads(threads as usize).book(!no_book);
        if table_megabytes > 0 {
            options = options.table_megabytes(table_megabytes as usize);
        }
        Ok(ReversiEngine(Engine::with_options(options)).into())
    })
}

/// Frees an engine. It allows null.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_engine_free(engine: Option<Box<ReversiEngine>>) {
    drop(engine);
}

/// Gives the computer's move, and does not play it. Below Master, the same seed always gives the
/// same move. `milliseconds` limits the thinking time; with 0, Master takes about a second.
/// `cancel` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_engine_choose(
    engine: Option<&mut ReversiEngine>,
    game: Option<&ReversiGame>,
    strength: ReversiStrength,
    seed: u64,
    milliseconds: u32,
    cancel: Option<&ReversiCancel>,
    out: Option<&mut MaybeUninit<ReversiSquare>>,
) -> ReversiStatus {
    produce(out, || {
        let (engine, ReversiGame(game)) = (required(engine, "engine")?, required(game, "game")?);
        let mut search = reply(game, strength, seed, None)?;
        if milliseconds > 0 {
            search = search.limits(Limits::new().time(Duration::from_millis(milliseconds.into())));
        }
        let report = engine.run(search, cancel);
        Ok(index_of(report.best_move().ok_or(IllegalMove::GameOver)?))
    })
}

/// Like reversi_engine_choose, in a game in which the computer has this `clock`. Master thinks for
/// less time when it runs low.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_engine_choose_on_clock(
    engine: Option<&mut ReversiEngine>,
    game: Option<&ReversiGame>,
    strength: ReversiStrength,
    seed: u64,
    clock: ReversiClock,
    cancel: Option<&ReversiCancel>,
    out: Option<&mut MaybeUninit<ReversiSquare>>,
) -> ReversiStatus {
    produce(out, || {
        let search = reply(&required(game, "game")?.0, strength, seed, Some(clock.into()))?;
        let report = required(engine, "engine")?.run(search, cancel);
        Ok(index_of(report.best_move().ok_or(IllegalMove::GameOver)?))
    })
}

fn reply(
    game: &Game,
    strength: ReversiStrength,
    seed: u64,
    clock: Option<Clock>,
) -> Result<Search, Failure> {
    let (position, last_move, strength) =
        (game.position(), game.last_square(), strength_of(strength)?);
    Ok(Search::reply(MoveRequest { position, last_move, clock, strength, seed }))
}

/// Gives a good move, found in a moment. It also writes the move with its reasons, such as
/// "h8 takes a corner", into a buffer of `size` bytes, unless `buffer` is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reversi_engine_hint(
    engine: Option<&mut ReversiEngine>,
    game: Option<&ReversiGame>,
    buffer: *mut c_char,
    size: usize,
    out: Option<&mut MaybeUninit<ReversiSquare>>,
) -> ReversiStatus {
    produce(out, || {
        let (engine, ReversiGame(game)) = (required(engine, "engine")?, required(game, "game")?);
        let hint =
            Hint::new(&mut engine.0, game.position(), &mut ()).ok_or(IllegalMove::GameOver)?;
        if !buffer.is_null() {
            // SAFETY: The caller gives that many bytes.
            unsafe { text::write(&hint, buffer, size) }?;
        }
        Ok(index_of(hint.suggested()))
    })
}

/// Scores every legal move, within the limits. `cancel` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_engine_analyze(
    engine: Option<&mut ReversiEngine>,
    game: Option<&ReversiGame>,
    limits: ReversiLimits,
    cancel: Option<&ReversiCancel>,
    out: Option<&mut MaybeUninit<Box<ReversiReport>>>,
) -> ReversiStatus {
    produce(out, || {
        let (engine, ReversiGame(game)) = (required(engine, "engine")?, required(game, "game")?);
        Ok(engine
            .run(Search::new(game.position()).all_moves().limits(limits.into()), cancel)
            .into())
    })
}

/// Finds the exact score, and perfect play to the end. This takes about a second with 22 empty
/// squares, and more than doubles with each further one. `cancel` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_engine_solve(
    engine: Option<&mut ReversiEngine>,
    game: Option<&ReversiGame>,
    cancel: Option<&ReversiCancel>,
    out: Option<&mut MaybeUninit<Box<ReversiReport>>>,
) -> ReversiStatus {
    produce(out, || {
        let (engine, ReversiGame(game)) = (required(engine, "engine")?, required(game, "game")?);
        Ok(engine.run(Search::new(game.position()), cancel).into())
    })
}
