//! Explains a move by comparing its line with that of the best move, in the ideas that players
//! learn. Nothing here searches, or sees a score.

mod burdens;
mod corners;
mod edges;
mod ground;
mod mobility;
mod parity;
mod tempo;

use alloc::vec::Vec;

use reversi_core::{Color, Goal, Move, Position, Square};

use self::Scope::*;
use super::{Explanation, line::Line};

/// Three turns for each side, which is as far as a reader can be asked to follow.
pub(super) const SOON: usize = 6;
/// If the other line reaches the same thing by this ply, the two differ only in move order.
const LATER: usize = 10;

type Finder = fn(&Comparison<'_>) -> Option<Explanation>;

/// The games in which an idea is a fair thing to teach.
#[derive(Clone, Copy)]
enum Scope {
    /// It is about the edges or the diagonals of the usual board.
    Usual,
    Most,
    Fewest,
    Always,
}

impl Scope {
    fn includes(self, position: Position) -> bool {
        match self {
            Usual => !position.is_variant(),
            Most => position.goal() == Goal::Most,
            Fewest => position.goal() == Goal::Fewest,
            Always => true,
        }
    }
}

/// What to look for, the most important first. Each comes with the [ground](ground) that the move
/// must lose before it is given as a reason.
///
/// Good moves also give up corners and take bad edges, but they get something for it. The more
/// often a fact is true of good moves in tournament games, the more ground it asks for.
const FINDERS: [(Finder, f32, Scope); 32] = [
    (burdens::stuck_with_corner, SOME, Fewest),
    (burdens::stuck_with_stable_discs, SOME, Fewest),
    (burdens::spares_corner, SOME, Fewest),
    (mobility::allows_wipeout, f32::MIN, Most),
    (edges::allows_stoner_trap, NO_CLEAR_GAIN, Usual),
    (corners::gives_corner, MUCH, Most),
    (corners::next_to_empty_corner, MUCH, Most),
    (corners::loses_corner, MUCH, Most),
    (corners::misses_corner, SOME, Most),
    (mobility::runs_out_of_moves, SOME, Most),
    (edges::allows_wedge, MUCH, Usual),
    (mobility::far_fewer_moves, ANY, Always),
    (mobility::few_safe_moves, ANY, Most),
    (parity::loses_last_in_region, SOME, Most),
    (tempo::yields_square, ANY, Most),
    (corners::cedes_diagonal, MUCH, Usual),
    (corners::misses_diagonal, SOME, Usual),
    (mobility::misses_forced_pass, MUCH, Most),
    (edges::unbalanced_edge, MUCH, Usual),
    (edges::concedes_stable_discs, MUCH, Most),
    (tempo::spends_free_move, ANY, Usual),
    (mobility::fewer_moves, ANY, Always),
    (mobility::more_replies, ANY, Always),
    (tempo::loses_tempo, SOME, Usual),
    (mobility::builds_wall, SOME, Most),
    (tempo::gives_good_reply, SOME, Most),
    (mobility::not_quiet, MUCH, Most),
    (parity::loses_parity, MUCH, Most),
    (edges::loses_edge, MUCH, Usual),
    (mobility::larger_frontier, SOME, Most),
    (tempo::gives_free_move, SOME, Usual),
    (tempo::loses_access, ANY, Most),
];
const NO_CLEAR_GAIN: f32 = -1.0;
const ANY: f32 = 0.1;
const SOME: f32 = 0.75;
const MUCH: f32 = 2.0;

/// Explains why the first move of `line` is worse than the first move of `best_line`. Returns the
/// one or two reasons that matter most, or none if no known reason applies.
///
/// Each line is a move in `position` followed by the best play, as a search reports it. A line is
/// read only as far as its first illegal move.
///
/// ```
/// use reversi_ai::coach::{Reason, explain};
/// use reversi_core::{Game, Move, Square::*};
///
/// let position = "c4c3f5b4d3e2".parse::<Game>()?.position();
/// let played = [B2, D2, A4, B5, C6, A1, C2].map(Move::from);
/// let best = [D2, E3, F4, D1, C2, F3, C1].map(Move::from);
/// let found = &explain(position, &played, &best)[0];
/// assert_eq!(found.reason(), Reason::NextToEmptyCorner(A1));
/// assert_eq!(found.to_string(), "plays the X-square next to the empty a1 corner");
/// assert_eq!((found.line(), found.squares()), (&played[..1], [A1, B2].into_iter().collect()));
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
pub fn explain(position: Position, line: &[Move], best_line: &[Move]) -> Vec<Explanation> {
    let Some(lines) = Comparison::new(position, line, best_line) else { return Vec::new() };
    let lost = ground::lost(&lines);
    let finders =
        FINDERS.iter().filter(|(_, needed, scope)| lost >= *needed && scope.includes(position));
    let mut found = finders.filter_map(|(find, ..)| find(&lines));
    let Some(first) = found.next() else { return Vec::new() };
    let second = found.find(|other| !other.reason().repeats(first.reason()));
    [first].into_iter().chain(second).collect()
}

/// Two different moves in one position, each with its line.
struct Comparison<'a> {
    mover: Color,
    opponent: Color,
    square: Square,
    best_square: Square,
    played: Line<'a>,
    best: Line<'a>,
}

impl<'a> Comparison<'a> {
    fn new(position: Position, played: &'a [Move], best: &'a [Move]) -> Option<Self> {
        let (mut played, mut best) = (Line::new(position, played)?, Line::new(position, best)?);
        // An unfinished line says nothing about later plies, so both are compared only that far.
        let unfinished = [&played, &best].into_iter().filter(|line| !line.reaches_the_end());
        if let Some(sight) = unfinished.map(Line::len).min() {
            played.truncate(sight);
            best.truncate(sight);
        }
        let (mover, square, best_square) = (position.turn(), played.square(1)?, best.square(1)?);
        let lines = Self { mover, opponent: !mover, square, best_square, played, best };
        (square != best_square).then_some(lines)
    }

    fn reach_the_end(&self) -> bool {
        self.played.reaches_the_end() && self.best.reaches_the_end()
    }

    /// The plies up to `horizon` that both lines have.
    fn plies(&self, horizon: usize) -> impl DoubleEndedIterator<Item = usize> + Clone + use<> {
        1..=horizon.min(self.played.len()).min(self.best.len())
    }

    /// What `measure` gives for the played line, and for the best one.
    fn both<T>(&self, measure: impl Fn(&Line<'_>) -> T) -> (T, T) {
        (measure(&self.played), measure(&self.best))
    }
}
