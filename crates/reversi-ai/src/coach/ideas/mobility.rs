//! How many moves each side has, and the frontier discs that give the other side its moves.

use reversi_core::{Bitboard, Color};

use super::{Comparison, LATER, SOON};
use crate::board::group;
use crate::coach::{
    Explanation, Reason,
    line::{Line, exposed},
};

const SHORTEST_WALL: usize = 5;
/// A difference in frontier discs that a player would notice.
const MANY_DISCS: usize = 3;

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
    Some(line.show(reason, ply - 1, line.legal_moves(!color, ply)))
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

/// The squares marked are all its moves, so that the unsafe ones can be seen.
pub fn few_safe_moves(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, mover: color, .. } = lines;
    lines.plies(SOON).filter(|&ply| played.at(ply).turn() == color).find_map(|ply| {
        let (count, instead) = lines.both(|line| line.safe_moves(color, ply).len());
        let (reason, all) =
            (Reason::FewSafeMoves { color, count, instead }, played.legal_moves(color, ply));
        (count <= 2 && instead >= count + 2 && all.len() > count)
            .then(|| played.show(reason, ply, all))
    })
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

/// Whether enough squares are empty after `ply` for the frontier to matter.
fn is_open(line: &Line<'_>, ply: usize) -> bool {
    line.at(ply).empties().len() >= 12
}

pub fn larger_frontier(lines: &Comparison<'_>) -> Option<Explanation> {
    lines.plies(SOON).filter(|&ply| is_open(&lines.played, ply)).find_map(|ply| {
        let (discs, instead) = lines.both(|line| line.frontier(lines.mover, ply));
        let (color, count, instead) = (lines.mover, discs.len(), instead.len());
        let reason = Reason::LargerFrontier { color, count, instead };
        (count >= instead + MANY_DISCS).then(|| lines.played.show(reason, ply, discs))
    })
}

pub fn builds_wall(lines: &Comparison<'_>) -> Option<Explanation> {
    let Comparison { played, best, mover, square, .. } = lines;
    let frontier = Some(played.frontier(*mover, 1)).filter(|it| it.contains(*square))?;
    let wall = group(frontier, *square);
    let longest_part = |frontier: Bitboard| {
        (frontier & wall).iter().map(|disc| group(frontier, disc).len()).max().unwrap_or(0)
    };
    let anyway =
        longest_part(played.frontier(*mover, 0)).max(longest_part(best.frontier(*mover, 1)));
    (is_open(played, 1) && wall.len() >= SHORTEST_WALL.max(anyway + MANY_DISCS))
        .then(|| played.show(Reason::BuildsWall(wall.len()), 1, wall))
}

pub fn not_quiet(lines: &Comparison<'_>) -> Option<Explanation> {
    let [discs, instead] =
        [lines.square, lines.best_square].map(|it| exposed(lines.played.at(0), it));
    (is_open(&lines.played, 1) && !discs.is_empty() && instead.is_empty())
        .then(|| lines.played.show(Reason::NotQuiet(discs.len()), 1, discs))
}
