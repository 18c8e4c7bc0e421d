//! Explains a move by comparing its line with that of the best move, in the ideas that players
//! learn. Nothing here searches, or sees a score.

mod access;
mod burdens;
mod corners;
mod counting;
mod edges;
mod frontier;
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

type Rule = (fn(&Comparison<'_>) -> Option<Explanation>, f32, Scope, usize);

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

/// What to look for, causes before their effects, and otherwise the most important first. Each
/// comes with the [ground](ground) that the move must lose before it is given as a reason, and the
/// fewest empty squares with which it is still a good rule.
///
/// Good moves also give up corners and take bad edges, but they get something for it. The more
/// often a fact is true of good moves in tournament games, the more ground it asks for.
const FAULTS: &[Rule] = &[
    (burdens::stuck_with_corner, SOME, Fewest, 0),
    (burdens::stuck_with_stable_discs, SOME, Fewest, 0),
    (burdens::spares_corner, SOME, Fewest, 0),
    (mobility::allows_wipeout, f32::MIN, Most, 0),
    (edges::allows_stoner_trap, NO_CLEAR_GAIN, Usual, 0),
    (edges::misses_stoner_trap, NO_CLEAR_GAIN, Usual, 0),
    (corners::gives_corner, MUCH, Most, 0),
    (corners::next_to_empty_corner, SOME, Most, LATE),
    (corners::loses_corner, SOME, Most, 0),
    (corners::misses_corner, SOME, Most, 0),
    (edges::allows_wedge, SOME, Usual, 0),
    (edges::unbalanced_edge, SOME, Usual, OPEN),
    (tempo::spends_free_move, ANY, Usual, LATE),
    (parity::loses_last_in_region, ANY, Most, 0),
    (tempo::loses_tempo, ANY, Usual, LATE),
    (access::yields_square, ANY, Most, 0),
    (corners::cedes_diagonal, SOME, Usual, LATE),
    (corners::misses_diagonal, SOME, Usual, LATE),
    (frontier::builds_wall, ANY, Most, MIDGAME),
    (access::gives_good_reply, ANY, Most, 0),
    (tempo::gives_free_move, ANY, Usual, LATE),
    (access::loses_access, ANY, Most, 0),
    (mobility::runs_out_of_moves, ANY, Most, 0),
    (mobility::misses_forced_pass, ANY, Most, 0),
    (frontier::poisoned, ANY, Most, MIDGAME),
    (frontier::breaks_wall, ANY, Most, MIDGAME),
    (mobility::far_fewer_moves, ANY, Always, LATE),
    (mobility::few_safe_moves, SOME, Most, OPEN),
    (mobility::more_replies_at_once, SOME, Always, LATE),
    (frontier::not_quiet, ANY, Most, MIDGAME),
    (frontier::larger_frontier_at_once, SOME, Most, MIDGAME),
    (parity::loses_parity, ANY, Most, 0),
    (parity::enters_even_region, SOME, Most, 0),
    (edges::concedes_stable_discs, SOME, Most, 0),
    (edges::loses_edge, SOME, Usual, 0),
];

/// What a cause leads to. Seeing that teaches more than a second cause does.
const PLAIN_EFFECTS: &[Rule] = &[
    (mobility::runs_out_of_moves, ANY, Most, 0),
    (mobility::misses_forced_pass, ANY, Most, 0),
    (mobility::far_fewer_moves, ANY, Always, LATE),
];

/// Effects that are smaller or further off, for a cause that would otherwise stand alone.
const LATER_EFFECTS: &[Rule] =
    &[(mobility::fewer_moves, ANY, Always, LATE), (frontier::larger_frontier, ANY, Most, MIDGAME)];

/// What is worth saying only if there is nothing better.
const LAST_RESORTS: &[Rule] = &[
    (corners::gives_corner, ANY, Most, 0),
    (corners::next_to_empty_corner, ANY, Most, LATE),
    (corners::loses_corner, ANY, Most, 0),
    (corners::misses_corner, ANY, Most, 0),
    (access::spoils_own_move, ANY, Most, 0),
    (frontier::larger_frontier, ANY, Most, MIDGAME),
    (mobility::fewer_moves, ANY, Always, LATE),
    (mobility::more_replies, SOME, Always, LATE),
    (edges::loses_edge, ANY, Usual, 0),
    (counting::allows_sweep, ANY, Most, 0),
    (counting::keeps_fewer_discs, SOME, Most, 0),
    (frontier::builds_wall, ANY, Most, OPEN),
    (frontier::breaks_wall, ANY, Most, OPEN),
    (frontier::flips_more_frontier, ANY, Most, OPEN),
    (frontier::not_quiet, ANY, Most, OPEN),
];

/// What to look for in the better move.
const MERITS: &[Rule] = &[
    (corners::takes_corner, ANY, Most, 0),
    (mobility::forces_pass, ANY, Most, 0),
    (edges::wedges, ANY, Usual, 0),
    (tempo::gains_tempo, ANY, Usual, LATE),
    (access::denies_access, ANY, Most, 0),
    (frontier::is_quiet, ANY, Most, MIDGAME),
    (access::gains_access, ANY, Most, LATE),
    (frontier::poisons_reply, ANY, Most, OPEN),
    (access::gets_there_first, ANY, Most, LATE),
    (frontier::keeps_quiet_move, ANY, Most, OPEN),
    (parity::takes_last_in_region, ANY, Most, 0),
    (mobility::leaves_few_moves, ANY, Always, LATE),
    (edges::gains_stable_discs, ANY, Most, 0),
    (counting::keeps_discs, ANY, Most, 0),
    (frontier::is_quiet, ANY, Most, OPEN),
];

const NO_CLEAR_GAIN: f32 = -1.0;
const ANY: f32 = -0.3;
const SOME: f32 = 0.5;
const MUCH: f32 = 1.5;

/// With fewer empty squares than this, the frontier is seldom the main thing.
const MIDGAME: usize = 18;
/// With fewer than this, it no longer matters in itself.
const OPEN: usize = 12;
/// With fewer than this, only the discs and the last moves do.
const LATE: usize = 8;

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
    Comparison::new(position, line, best_line).map_or_else(Vec::new, |lines| lines.faults())
}

/// Says what the first move of `best_line` does that the first move of `line` does not. It adds to
/// what [`explain`] says of the same lines, and is `None` if that says nothing, or all there is.
///
/// ```
/// use reversi_ai::coach::explain_better;
/// use reversi_core::{Game, Move, Square::*};
///
/// let position = "c4c3f5b4d3e2".parse::<Game>()?.position();
/// let played = [B2, D2, A4, B5, C6, A1, C2].map(Move::from);
/// let best = [D2, E3, F4, D1, C2, F3, C1].map(Move::from);
/// if let Some(merit) = explain_better(position, &played, &best) {
///     println!("d2 {merit}");
/// }
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
pub fn explain_better(
    position: Position,
    line: &[Move],
    best_line: &[Move],
) -> Option<Explanation> {
    let lines = Comparison::new(position, line, best_line)?;
    let faults = Some(lines.faults()).filter(|it| !it.is_empty())?;
    lines.find(MERITS).find(|merit| faults.iter().all(|it| !it.reason().restates(merit.reason())))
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

    fn find(&self, rules: &'static [Rule]) -> impl Iterator<Item = Explanation> {
        let (lost, position) = (ground::lost(self), self.played.at(0));
        let applies = move |&&(_, needed, scope, empties): &&Rule| {
            lost >= needed && scope.includes(position) && position.empties().len() >= empties
        };
        rules.iter().filter(applies).filter_map(|(find, ..)| find(self))
    }

    fn faults(&self) -> Vec<Explanation> {
        let mut found = self.find(FAULTS);
        let Some(first) = found.next().or_else(|| self.find(LAST_RESORTS).next()) else {
            return Vec::new();
        };
        let mut others = self.find(PLAIN_EFFECTS).chain(found).chain(self.find(LATER_EFFECTS));
        let second = others.find(|other| !other.reason().repeats(first.reason()));
        [first].into_iter().chain(second).collect()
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
