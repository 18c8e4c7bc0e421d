//! Explains a move by comparing its line with that of the best move, in the ideas that players
//! learn. Nothing here searches, or sees a score.

mod corners;
mod edges;
mod ground;
mod mobility;
mod parity;
mod tempo;

use alloc::vec::Vec;

use reversi_core::{Color, Move, Position, Square};

use super::{explanation::Explanation, line::Line};

/// Three turns for each side: as far as a reader can be asked to follow.
pub(super) const SOON: usize = 6;
/// What the other line brings by this ply is only a matter of move order.
const LATER: usize = 10;

type Finder = fn(&Comparison<'_>) -> Option<Explanation>;

/// What to look for, weightiest first, each with the [ground](ground) that the move must lose.
///
/// Good moves also give up corners and take bad edges, but they get something for it. The more
/// often a fact is true of good moves in tournament games, the more ground it asks for.
const FINDERS: [(Finder, i32); 27] = [
    (mobility::allows_wipeout, i32::MIN),
    (edges::allows_stoner_trap, i32::MIN),
    (corners::gives_corner, 6),
    (corners::next_to_empty_corner, 7),
    (corners::loses_corner, 5),
    (corners::misses_corner, 4),
    (mobility::runs_out_of_moves, 0),
    (edges::allows_wedge, 7),
    (mobility::far_fewer_moves, 0),
    (parity::loses_last_in_region, 2),
    (tempo::yields_square, 0),
    (corners::cedes_diagonal, 5),
    (corners::misses_diagonal, 3),
    (mobility::misses_forced_pass, 0),
    (edges::unbalanced_edge, 6),
    (tempo::spends_free_move, 1),
    (mobility::fewer_moves, 1),
    (mobility::more_replies, 2),
    (tempo::loses_tempo, 5),
    (mobility::builds_wall, 2),
    (tempo::gives_good_reply, 2),
    (mobility::not_quiet, 2),
    (parity::loses_parity, 1),
    (mobility::larger_frontier, 2),
    (tempo::gives_free_move, 3),
    (tempo::loses_access, 2),
    (edges::concedes_stable_discs, 4),
];

/// Why the first move of `line` is worse than that of `best_line`: the one or two reasons that
/// matter most, or none if no idea fits.
///
/// Each line is a move in `position` with the best play after it, as a search gives it. Whatever
/// is not legal in it is ignored.
///
/// ```
/// use reversi_ai::coach::{Reason, explain};
/// use reversi_core::{Game, Move, Square::*};
///
/// let position = "d3c3b3b2f5".parse::<Game>()?.position();
/// let (played, best) = ([A3, A1].map(Move::from), [E3, D2].map(Move::from));
/// let found = &explain(position, &played, &best)[0];
/// assert_eq!(found.reason(), Reason::LosesCorner(A1));
/// assert_eq!((found.line(), found.squares()), (&played[..], A1.into()));
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
pub fn explain(position: Position, line: &[Move], best_line: &[Move]) -> Vec<Explanation> {
    let Some(lines) = Comparison::new(position, line, best_line) else { return Vec::new() };
    let lost = ground::lost(&lines);
    let finders = FINDERS.iter().filter(|&&(_, needed)| lost >= needed as f32);
    let mut found = finders.filter_map(|(find, _)| find(&lines));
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
        // That a thing does not happen in a line means nothing beyond the point where it stops.
        let unfinished = [&played, &best].into_iter().filter(|line| !line.reaches_the_end());
        if let Some(sight) = unfinished.map(Line::len).min() {
            played.truncate(sight);
            best.truncate(sight);
        }
        let (mover, square, best_square) = (position.turn(), played.square(1)?, best.square(1)?);
        let lines = Self { mover, opponent: !mover, square, best_square, played, best };
        (square != best_square).then_some(lines)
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
