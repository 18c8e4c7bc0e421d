//! What can be said of one move, from the board and from its own line.

use alloc::vec::Vec;

use reversi_core::{Goal, Move, Position, Square};

use super::{Explanation, Reason, line::Line};
use crate::{Report, ScoredMove};

pub(super) const FEW_MOVES: usize = 3;
/// Nearly every late move gains a stable disc or two.
pub(super) const MANY_STABLE_DISCS: usize = 3;

/// Returns the reasons in favour of playing `square`, the most important first. An illegal move has
/// none.
///
/// `report` must come from a search of `position`. Some reasons are found only if that search
/// scored [every move](crate::Search::all_moves).
///
/// ```
/// use reversi_ai::{Engine, Limits, coach::{Reason, reasons_for}};
/// use reversi_core::{Game, Square};
///
/// let position = "d3c3b3b2f5a3".parse::<Game>()?.position();
/// let report = Engine::new().analyze(position, Limits::new().depth(2));
/// assert!(reasons_for(position, &report, Square::A1).contains(&Reason::TakesCorner(Square::A1)));
/// # Ok::<(), reversi_core::TranscriptError>(())
/// ```
pub fn reasons_for(position: Position, report: &Report, square: Square) -> Vec<Reason> {
    merits(position, report, &line_of(report, square))
}

/// The reasons in favour of the first move of `line`.
pub(super) fn merits(position: Position, report: &Report, line: &[Move]) -> Vec<Reason> {
    let Some(line) = Line::new(position, line) else { return Vec::new() };
    let (square, gain) = (line.square(1), line.newly_stable().len());
    let reasons = [
        (only_winning_move(position, report) == square).then_some(Reason::OnlyWinningMove),
        square.filter(|&it| line.corners.contains(it)).map(Reason::TakesCorner),
        restriction(&line),
        (gain >= MANY_STABLE_DISCS).then_some(Reason::GainsStableDiscs(gain)),
        square.and_then(|it| line.closing(it, position.turn())).map(Reason::TakesLastInRegion),
    ];
    // If fewer discs win, corners, stable discs and extra moves are burdens.
    let is_apt = |reason: &Reason| {
        position.goal() == Goal::Most
            || matches!(reason, Reason::OnlyWinningMove | Reason::LeavesFewMoves(_))
    };
    reasons.into_iter().flatten().filter(is_apt).collect()
}

/// Where one of the [`merits`] of `line` can be seen.
pub(super) fn show_merit(merit: Reason, line: &Line<'_>) -> Option<Explanation> {
    let (ply, squares) = match merit {
        Reason::LeavesFewMoves(_) => (1, line.at(1).legal_moves()),
        Reason::GainsStableDiscs(_) => (1, line.newly_stable()),
        Reason::TakesLastInRegion(_) => (0, line.region(line.square(1)?)?),
        _ => (1, line.square(1)?.into()),
    };
    Some(line.show(merit, ply, squares))
}

/// The one move that wins, where there was a choice and `report` has solved every move.
pub(super) fn only_winning_move(position: Position, report: &Report) -> Option<Square> {
    let moves = report.moves();
    let [first, second, ..] = moves else { return None };
    let is_proven =
        moves.len() == position.legal_moves().len() && moves.iter().all(ScoredMove::is_exact);
    let is_alone = first.score().round() > 0 && second.score().round() <= 0;
    first.played().square().filter(|_| is_proven && is_alone)
}

/// The engine's line that starts with `square`, or that move alone if the report has none.
fn line_of(report: &Report, square: Square) -> Vec<Move> {
    let scored = report.moves().iter().find(|scored| scored.played() == square.into());
    scored.map_or_else(|| [square.into()].into(), |scored| scored.line().into())
}

fn restriction(line: &Line<'_>) -> Option<Reason> {
    let (before, after) = (line.at(0), line.at(1));
    let replies_to = |square| before.play(square).map_or(0, |to| to.legal_moves().len());
    let replies = after.legal_moves().len();
    let mut others = before.legal_moves().iter().map(replies_to);
    match replies {
        0 => after.must_pass().then_some(Reason::ForcesPass),
        1..=FEW_MOVES => {
            others.any(|other| other > replies).then_some(Reason::LeavesFewMoves(replies))
        }
        _ => None,
    }
}
