//! Tests another move generator against ours.

mod answer;
mod cases;

use std::{
    ffi::OsString,
    fmt,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use reversi_core::{Bitboard, Position, PositionBuilder, Square};
use reversi_persist::Diagram;

pub use self::answer::Answer;
use crate::{Fault, outside::Program};

/// A test of a move generator, on several thousand positions.
///
/// Besides random games, it tries what they rarely reach: every ray of every length from every
/// square, edges that could wrap, the most flips, the most legal moves, passes and finished games.
/// Most of those positions could not arise in play. The first disagreement is shrunk to as few discs as
/// still show it.
///
/// ```
/// use reversi_arena::Check;
/// use reversi_core::Position;
///
/// // Your own generator goes here. This one forgets the moves that flip six discs.
/// let generator = |position: Position| {
///     let moves = position.legal_moves().iter().map(move |it| (it, position.flips(it)));
///     moves.filter(|(_, flips)| flips.len() != 6)
/// };
/// let error = Check::new().run(generator).unwrap_err();
/// println!("{error}"); // a diagram, with both answers
/// assert!(error.position().empties().len() > 50); // and few discs
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Check {
    seed: u64,
    has_variants: bool,
}

/// Why a generator failed a [`Check`]. It prints with a diagram of the position.
#[derive(Clone, thiserror::Error)]
pub struct CheckError {
    position: Position,
    answer: Result<Answer, Fault>,
    /// Whether the same position then got another answer.
    is_unsteady: bool,
}

impl Check {
    /// A test on the usual board, which is the same in every run.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the seed of the positions that are random.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Also tries smaller boards, boards with holes, and anti-Reversi.
    pub const fn variants(self) -> Self {
        Self { has_variants: true, ..self }
    }

    /// The positions, each with a word for its kind, such as `ray`. [`Answer::of`] has the moves.
    pub fn cases(self) -> Vec<(&'static str, Position)> {
        cases::all(self.seed, self.has_variants)
    }

    /// Checks a function that gives each legal move with the discs that it flips, in any order.
    /// Returns how many positions were tried.
    ///
    /// # Errors
    ///
    /// Fails at the first position in which the function is wrong or panics.
    pub fn run<Moves: IntoIterator<Item = (Square, Bitboard)>>(
        self,
        mut generator: impl FnMut(Position) -> Moves,
    ) -> Result<usize, CheckError> {
        self.compare(|position| {
            let attempt = AssertUnwindSafe(|| generator(position).into_iter().collect());
            panic::catch_unwind(attempt).map_err(Fault::of_panic)
        })
    }

    /// Checks a program. It is given a board string on a line, and must write one line back: an
    /// [`Answer`]. It may take `timeout` over each, and is ended if `stop` is set.
    ///
    /// # Errors
    ///
    /// Fails at the first position in which the program is wrong, hangs, dies or answers nonsense.
    pub fn run_program(
        self,
        program: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
        timeout: Duration,
        stop: &AtomicBool,
    ) -> Result<usize, CheckError> {
        let mut program = Program::new(program.into());
        program.arguments.extend(arguments.into_iter().map(Into::into));
        (program.timeout, program.farewell) = (timeout, "");
        let mut process = program.start();
        self.compare(|position| {
            let process = process.as_mut().map_err(|fault| fault.clone())?;
            process.send(&position.to_string())?;
            let line = process
                .receive(&|| stop.load(Relaxed), Duration::ZERO, |it| Some(it.to_owned()))?;
            Answer::read(&line).ok_or_else(|| process.unreadable(line))
        })
    }

    fn compare(
        self,
        mut ask: impl FnMut(Position) -> Result<Answer, Fault>,
    ) -> Result<usize, CheckError> {
        let mut try_on = |position| match ask(position) {
            Ok(answer) if answer == Answer::of(position) => Ok(()),
            answer => Err(CheckError { position, answer, is_unsteady: false }),
        };
        let cases = self.cases();
        let Err(error) = cases.iter().try_for_each(|&(_, position)| try_on(position)) else {
            return Ok(cases.len());
        };
        let is_unsteady = error.answer().is_ok_and(|first| {
            !try_on(error.position).is_err_and(|again| again.answer().is_ok_and(|it| it == first))
        });
        Err(if is_unsteady { CheckError { is_unsteady, ..error } } else { shrink(error, try_on) })
    }
}

/// Empties one square after another, for as long as the answer stays wrong.
fn shrink(
    mut error: CheckError,
    mut try_on: impl FnMut(Position) -> Result<(), CheckError>,
) -> CheckError {
    while error.answer.is_ok() {
        let (position, builder) = (error.position, PositionBuilder::from(error.position));
        let mut simpler =
            (!position.empties()).iter().map(|square| builder.remove([square]).build());
        match simpler.find_map(|position| try_on(position).err()) {
            Some(smaller) if smaller.answer.is_ok() => error = smaller,
            // After a fault, the generator's answers may be out of step.
            _ => break,
        }
    }
    error
}

impl CheckError {
    /// The position that the generator was given.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Its wrong answer, or why it gave none.
    ///
    /// # Errors
    ///
    /// Gives the fault, if there was no answer.
    pub const fn answer(&self) -> Result<&Answer, &Fault> {
        self.answer.as_ref()
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, expected) = (self.position, Answer::of(self.position));
        let diagram = Diagram::new(position);
        match &self.answer {
            Err(fault @ Fault::CannotRun { .. }) => return write!(f, "{fault}"),
            Err(fault) => writeln!(f, "The generator {fault}.")?,
            Ok(_) if self.is_unsteady => writeln!(
                f,
                "The generator is wrong here, and answered differently when asked again.\n\
                 It may keep state, or write more than one line for a board."
            )?,
            Ok(_) => writeln!(f, "The generator is wrong here.")?,
        }
        write!(f, "\n{diagram}\nboard     {position}\nexpected  {expected}")?;
        self.answer.iter().try_for_each(|answer| write!(f, "\nanswered  {answer}"))
    }
}

/// It is the same as `Display`, so that `unwrap` in a test shows the diagram.
impl fmt::Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
