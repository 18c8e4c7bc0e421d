//! How many moves each side has.

use reversi_core::{Bitboard, Color};

use super::{Comparison, LATER, SOON};
use crate::coach::{Explanation, Reason, facts::FEW_MOVES, line::Line};

pub fn allows_wipeout(lines: &Comparison<'_>) -> Option<Explanation> {
    let (true, false) = lines.both(|line| line.at(LATER).count(lines.mover) == 0) else {
        return None;
    };
    let (played, ply) = (&lines.played, lines.played.len());
    Some(played.show(Reason::AllowsWipeout, ply, played.square(ply)?))
}

pub fn runs_out_of_moves(lines: &Comparison<'_>) -> Option<Explanation> {
    stuck_only_in(&lines.played, &lines.best, lines.mover, Reason::RunsOutOfMoves(lines.mover))
}

pub fn misses_forced_pass(lines: &Comparison<'_>) -> Option<Explanation> {
    stuck_only_in(&lines.best, &lines.played, lines.opponent, Reason::MissesForcedPass)
}

fn stuck_only_in(
    line: &Line<'_>,
    other: &Line<'_>,
    color: Color,
    reason: Reason,
) -> Option<Explanation> {
    let pass = |line: &Line<'_>| line.turns(color, LATER).find(|&ply| line.square(ply).is_none());
    let (Some(ply), None) = (pass(line), pass(other)) else { return None };
    Some(line.show(reason, ply - 1, line.square(ply - 1)?))
}

pub fn far_fewer_moves(lines: &Comparison<'_>) -> Option<Explanation> {
    short_of_moves(lines, |few, many| many >= few + 3 && many >= 2 * few)
}

pub fn fewer_moves(lines: &Comparison<'_>) -> Option<Explanation> {
    short_of_moves(lines, is_clearly_fewer)
}

fn short_of_moves(
    lines: &Comparison<'_>,
    is_fewer: fn(usize, usize) -> bool,
) -> Option<Explanation> {
    let (ply, moves, instead) = moves_where(lines, lines.mover, is_fewer)?;
    let reason = Reason::FewerMoves { color: lines.mover, count: moves.len(), instead };
    Some(lines.played.show(reason, ply, moves))
}

/// The squares marked are its safe moves, or all of them if none is safe.
pub fn few_safe_moves(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, mover: color, .. } = lines;
    lines.plies(SOON).filter(|&ply| played.at(ply).turn() == color).find_map(|ply| {
        let (count, instead) = lines.both(|line| line.safe_moves(color, ply).len());
        let (reason, all) =
            (Reason::FewSafeMoves { color, count, instead }, played.legal_moves(color, ply));
        (count <= 2 && instead >= count + 2 && all.len() > count).then(|| {
            played.show(reason, ply, if count == 0 { all } else { played.safe_moves(color, ply) })
        })
    })
}

pub fn more_replies_at_once(lines: &Comparison<'_>) -> Option<Explanation> {
    more_replies(lines).filter(|it| it.line().len() == 1)
}

pub fn more_replies(lines: &Comparison<'_>) -> Option<Explanation> {
    let is_more = |many, few| is_clearly_fewer(few, many);
    let (ply, moves, instead) = moves_where(lines, lines.opponent, is_more)?;
    let reason = Reason::MoreReplies { count: moves.len(), instead };
    Some(lines.played.show(reason, ply, moves))
}

/// Whether `few` is less than `many` by at least two, and by at least a quarter.
fn is_clearly_fewer(few: usize, many: usize) -> bool {
    many >= few + 2 && 4 * few <= 3 * many
}

/// Finds the first ply after which `color` is to move and its numbers of moves in the two lines
/// `differ`. Returns that ply, its moves in the played line, and their number in the best line.
fn moves_where(
    lines: &Comparison<'_>,
    color: Color,
    differ: fn(usize, usize) -> bool,
) -> Option<(usize, Bitboard, usize)> {
    lines.plies(SOON).filter(|&ply| lines.played.at(ply).turn() == color).find_map(|ply| {
        let (moves, instead) = lines.both(|line| line.legal_moves(color, ply));
        (!moves.is_empty() && differ(moves.len(), instead.len())).then_some((
            ply,
            moves,
            instead.len(),
        ))
    })
}

pub fn forces_pass(lines: &Comparison<'_>) -> Option<Explanation> {
    (lines.both(|line| line.at(1).must_pass()) == (false, true))
        .then(|| lines.best.show(Reason::ForcesPass, 1, lines.best_square))
}

pub fn leaves_few_moves(lines: &Comparison<'_>) -> Option<Explanation> {
    let (instead, replies) = lines.both(|line| line.at(1).legal_moves());
    ((1..=FEW_MOVES).contains(&replies.len()) && replies.len() < instead.len())
        .then(|| lines.best.show(Reason::LeavesFewMoves(replies.len()), 1, replies))
}
