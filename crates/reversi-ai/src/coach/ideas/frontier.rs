//! The frontier discs that give the other side its moves, and the moves that flip them.

use reversi_core::{Bitboard, Square};

use super::{Comparison, SOON};
use crate::{
    board::group,
    coach::{Explanation, Reason, line::exposed},
};

const SHORTEST_WALL: usize = 5;
/// A difference in frontier discs that a player would notice.
const MANY_DISCS: usize = 3;

pub fn larger_frontier(lines: &Comparison<'_>) -> Option<Explanation> {
    lines.plies(SOON).find_map(|ply| {
        let (discs, instead) = lines.both(|line| line.frontier(lines.mover, ply));
        let (color, count, instead) = (lines.mover, discs.len(), instead.len());
        let reason = Reason::LargerFrontier { color, count, instead };
        (count >= instead + MANY_DISCS).then(|| lines.played.show(reason, ply, discs))
    })
}

pub fn larger_frontier_at_once(lines: &Comparison<'_>) -> Option<Explanation> {
    larger_frontier(lines).filter(|it| it.line().len() <= 2)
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
    (wall.len() >= SHORTEST_WALL.max(anyway + MANY_DISCS))
        .then(|| played.show(Reason::BuildsWall(wall.len()), 1, wall))
}

/// The frontier discs that the move played flips, and those that the best move does.
fn exposures(lines: &Comparison<'_>) -> [Bitboard; 2] {
    [lines.square, lines.best_square].map(|it| exposed(lines.played.at(0), it))
}

pub fn breaks_wall(lines: &Comparison<'_>) -> Option<Explanation> {
    let ([discs, instead], frontier) = (exposures(lines), lines.played.frontier(lines.opponent, 0));
    let is_broken = |wall: &Bitboard| {
        let flipped_anyway = lines.played.at(0).flips(lines.best_square);
        wall.len() >= SHORTEST_WALL
            && (*wall & flipped_anyway).is_empty()
            && discs.len() >= instead.len()
    };
    let wall = discs.iter().map(|disc| group(frontier, disc)).find(is_broken)?;
    Some(lines.played.show(Reason::BreaksWall(wall.len()), 0, wall))
}

pub fn poisoned(lines: &Comparison<'_>) -> Option<Explanation> {
    let ([discs, instead], from) = (exposures(lines), lines.square);
    let direction = |to: Square| (to.column().cmp(&from.column()), to.row().cmp(&from.row()));
    let is_in_quiet_run = |disc| discs.iter().all(|it| direction(it) != direction(disc));
    (discs.len() > instead.len() && lines.played.at(0).flips(from).iter().any(is_in_quiet_run))
        .then(|| lines.played.show(Reason::Poisoned(discs.len()), 1, discs))
}

pub fn not_quiet(lines: &Comparison<'_>) -> Option<Explanation> {
    match exposures(lines).map(|it| it.len()) {
        [count, 0] if count > 0 => {
            Some(lines.played.show(Reason::NotQuiet(count), 1, exposures(lines)[0]))
        }
        [count, instead] => flips_more_frontier(lines).filter(|_| count >= instead + 2),
    }
}

pub fn flips_more_frontier(lines: &Comparison<'_>) -> Option<Explanation> {
    let discs = exposures(lines);
    let [count, instead] = discs.map(|it| it.len());
    (count > instead && instead > 0)
        .then(|| lines.played.show(Reason::FlipsMoreFrontier { count, instead }, 1, discs[0]))
}

pub fn is_quiet(lines: &Comparison<'_>) -> Option<Explanation> {
    (exposures(lines).map(|it| it.is_empty()) == [false, true])
        .then(|| lines.best.show(Reason::IsQuiet, 1, lines.best_square))
}

pub fn poisons_reply(lines: &Comparison<'_>) -> Option<Explanation> {
    let reply = lines.played.square(2).filter(|&it| lines.best.square(2) != Some(it))?;
    let (instead, discs) = lines.both(|line| exposed(line.at(1), reply));
    let earlier = exposed(lines.best.at(0).with_turn(lines.opponent), reply);
    (instead.len() <= 1 && discs.len() > instead.len().max(earlier.len()))
        .then(|| lines.best.show(Reason::PoisonsReply(reply), 1, reply))
}

pub fn keeps_quiet_move(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, mover, .. } = lines;
    let is_kept = |&it: &Square| best.is_quiet(mover, 2, it) && !played.is_quiet(mover, 2, it);
    let kept = Bitboard::from_iter(best.legal_moves(mover, 2).iter().filter(is_kept));
    let square = best.first_among(mover, SOON, kept)?;
    Some(best.show(Reason::KeepsQuietMove(square), 2, square))
}
