//! Shapes on the edges, and the stable discs that come of them.

use reversi_core::{Bitboard, Color, Position, Square, Symmetry};

use super::{Comparison, LATER, SOON, corners::X_SQUARES};
use crate::coach::{Explanation, Reason, facts::MANY_STABLE_DISCS, line::Line};

/// The squares of an edge, from one corner to the other.
pub type Edge = [Square; 8];

/// Each edge, in both directions.
pub fn edges() -> impl Iterator<Item = Edge> {
    let top_edge = |symmetry| core::array::from_fn(|index| Square::ALL[index].transform(symmetry));
    Symmetry::ALL.into_iter().map(top_edge)
}

pub fn set(squares: &[Square]) -> Bitboard {
    squares.iter().copied().collect()
}

pub fn allows_wedge(lines: &Comparison<'_>) -> Option<Explanation> {
    wedge_only_in(&lines.played, &lines.best, lines.opponent, Reason::AllowsWedge)
}

pub fn wedges(lines: &Comparison<'_>) -> Option<Explanation> {
    wedge_only_in(&lines.best, &lines.played, lines.mover, Reason::Wedges)
}

fn wedge_only_in(
    line: &Line<'_>,
    other: &Line<'_>,
    color: Color,
    reason: fn(Square) -> Reason,
) -> Option<Explanation> {
    let first = |line: &Line<'_>, horizon| {
        line.turns(color, horizon).find_map(|ply| Some((ply, wedge(line, ply)?)))
    };
    let (ply, square) = first(line, SOON).filter(|_| first(other, LATER).is_none())?;
    Some(line.show(reason(square), ply, square))
}

/// The disc placed at `ply`, if it lies between two of the other side's on an
/// edge that still has a corner to win.
fn wedge(line: &Line<'_>, ply: usize) -> Option<Square> {
    let (square, position) = (line.square(ply)?, line.at(ply));
    let is_victims = |side| position.color_at(side) == Some(position.turn());
    edges().filter(|edge| position.empties().contains(edge[0])).find_map(|edge| {
        let three: [Square; 3] = edge.windows(3).find(|it| it[1] == square)?.try_into().ok()?;
        (is_victims(three[0]) && is_victims(three[2])).then_some(square)
    })
}

pub fn unbalanced_edge(lines: &Comparison<'_>) -> Option<Explanation> {
    let Comparison { played, best, mover, .. } = lines;
    let has = |line: &Line<'_>, ply, edge: &Edge| {
        let position = line.at(ply);
        let five = set(&edge[1..6]);
        set(edge) - position.empties() == five && position.discs(*mover) & five == five
    };
    let is_avoided = |edge: &Edge| (0..=LATER).all(|ply| !has(best, ply, edge));
    edges().filter(is_avoided).find_map(|edge| {
        let ply = played.turns(*mover, SOON).find(|&ply| has(played, ply, &edge))?;
        let reason = Reason::UnbalancedEdge(edge[1].min(edge[5]), edge[1].max(edge[5]));
        Some(played.show(reason, ply, set(&edge[1..6])))
    })
}

pub fn allows_stoner_trap(lines: &Comparison<'_>) -> Option<Explanation> {
    trap_only_in(&lines.played, &lines.best, lines.opponent, Reason::AllowsStonerTrap)
}

pub fn misses_stoner_trap(lines: &Comparison<'_>) -> Option<Explanation> {
    trap_only_in(&lines.best, &lines.played, lines.mover, Reason::MissesStonerTrap)
}

fn trap_only_in(
    line: &Line<'_>,
    other: &Line<'_>,
    color: Color,
    reason: fn(Square) -> Reason,
) -> Option<Explanation> {
    let first = |line: &Line<'_>| {
        line.turns(color, LATER).find_map(|ply| {
            let (position, attack) = (line.at(ply), line.square(ply)?);
            Some((ply, edges().find_map(|edge| stoner_trap(position, attack, edge))?))
        })
    };
    let (ply, squares @ [.., corner]) = first(line).filter(|_| first(other).is_none())?;
    Some(line.show(reason(corner), ply, set(&squares)))
}

/// The X-square, the attacking disc and the corner that it threatens along `edge`. The victim is to
/// move, and can capture the attacker only by flipping the X-square, which opens the other corner.
fn stoner_trap(position: Position, attack: Square, edge: Edge) -> Option<[Square; 3]> {
    let [near, defence, .., far] = edge;
    let attacker: Color = !position.turn();
    let x_square = (Bitboard::from(near).neighbors() & X_SQUARES).iter().next()?;
    let threatens = !(position.with_turn(attacker).flips(far) & set(&edge)).is_empty();
    let both = set(&[x_square, attack]);
    let backfires = position.flips(defence) & both == both
        && position.play(defence).is_ok_and(|after| after.legal_moves().contains(near));
    (edge.contains(&attack) && threatens && backfires).then_some([x_square, attack, far])
}

pub fn concedes_stable_discs(lines: &Comparison<'_>) -> Option<Explanation> {
    const MANY: usize = 5;
    let stable = |color, ply| lines.both(|line| line.at(ply).stable_discs(color));
    lines.plies(SOON).find_map(|ply| {
        let ((discs, instead), (own, own_instead)) =
            (stable(lines.opponent, ply), stable(lines.mover, ply));
        let (count, instead) = (discs.len(), instead.len());
        let reason = Reason::ConcedesStableDiscs { count, instead };
        (count >= instead + MANY.max(instead / 2) && own.len() <= own_instead.len())
            .then(|| lines.played.show(reason, ply, discs))
    })
}

pub fn gains_stable_discs(lines: &Comparison<'_>) -> Option<Explanation> {
    let (instead, discs) = lines.both(|line| line.newly_stable());
    (discs.len() >= instead.len() + MANY_STABLE_DISCS)
        .then(|| lines.best.show(Reason::GainsStableDiscs(discs.len()), 1, discs))
}

pub fn loses_edge(lines: &Comparison<'_>) -> Option<Explanation> {
    const MANY: usize = 4;
    let Comparison { played, mover, .. } = lines;
    let held = |squares| lines.both(|line| (line.at(line.len()).discs(*mover) & squares).len());
    let shortfall = |(count, instead): (usize, usize)| instead.saturating_sub(count);
    if !lines.reach_the_end() || shortfall(held(Bitboard::EDGES)) < MANY {
        return None;
    }
    let forwards = edges().filter(|edge| edge[0] < edge[7]);
    let edge = forwards.max_by_key(|edge| shortfall(held(set(edge))))?;
    let (count, instead) = Some(held(set(&edge))).filter(|&it| shortfall(it) >= MANY)?;
    // Nothing on an edge changes after its last move.
    let ply = edge.iter().filter_map(|&square| played.ply_of(square)).max()?;
    let reason = Reason::LosesEdge { corners: [edge[0], edge[7]], count, instead };
    Some(played.show(reason, ply, set(&edge)))
}
