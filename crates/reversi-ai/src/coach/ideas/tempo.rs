//! Who has to move next when the good squares run out.

use reversi_core::{Bitboard, Color, Square};

use super::{
    Comparison, SOON,
    edges::{edges, set},
};
use crate::coach::{
    Explanation, Reason,
    line::{Line, exposed},
};

pub fn spends_free_move(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, mover, square, best_square, .. } = lines;
    let keeps = free_moves(best, mover, 0) & free_moves(best, mover, 2);
    let is_urgent = best.legal_moves(!mover, 0).contains(best_square);
    let is_captured = played.at(2).color_at(square) != Some(mover);
    (best.len() >= 2 && keeps.contains(square) && is_urgent && !is_captured)
        .then(|| played.show(Reason::SpendsFreeMove(square), 0, square))
}

pub fn gives_free_move(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, opponent, .. } = lines;
    let keeps = free_moves(played, opponent, 1) & free_moves(played, opponent, 3);
    let anyway = [0, 1, 3].into_iter().flat_map(|ply| best.legal_moves(opponent, ply));
    let square = (keeps - anyway.collect()).iter().next().filter(|_| played.len() >= 3)?;
    Some(played.show(Reason::GivesFreeMove(square), 1, square))
}

/// The edge squares that only `color` can play after `ply`, that flip one frontier disc at most, and
/// that open no corner. One beside an empty corner must extend its own discs along the edge.
fn free_moves(line: &Line<'_>, color: Color, ply: usize) -> Bitboard {
    let position = line.at(ply).with_turn(color);
    let own = (line.legal_moves(color, ply) - line.legal_moves(!color, ply)) & Bitboard::EDGES;
    let shut_corners = Bitboard::CORNERS - line.legal_moves(!color, ply);
    let is_harmless = |&square: &Square| {
        position.play(square).is_ok_and(|after| {
            let mut beside =
                edges().filter(|it| it[1] == square && after.color_at(it[0]).is_none());
            exposed(position, square).len() <= 1
                && (after.legal_moves() & shut_corners).is_empty()
                && beside.all(|edge| after.color_at(edge[2]) == Some(color))
        })
    };
    (own - Bitboard::CORNERS).iter().filter(is_harmless).collect()
}

pub fn loses_tempo(lines: &Comparison<'_>) -> Option<Explanation> {
    let is_lost = |ply: &usize| ply.is_multiple_of(2);
    let (Some(ply), None) = lines.both(|line| exchange(line).filter(is_lost)) else { return None };
    show_exchange(&lines.played, ply, Reason::LosesTempo)
}

pub fn gains_tempo(lines: &Comparison<'_>) -> Option<Explanation> {
    let is_won = |&ply: &usize| ply > 1 && !ply.is_multiple_of(2);
    let (None, Some(ply)) = lines.both(|line| exchange(line).filter(is_won)) else { return None };
    show_exchange(&lines.best, ply, Reason::GainsTempo)
}

fn show_exchange(line: &Line<'_>, ply: usize, reason: fn(Square) -> Reason) -> Option<Explanation> {
    let squares = Bitboard::from_iter((1..=ply).filter_map(|ply| line.square(ply)));
    Some(line.show(reason(line.square(ply)?), ply, squares))
}

/// The last ply of the run of moves along one edge with which `line` starts, if play then stays
/// elsewhere.
fn exchange(line: &Line<'_>) -> Option<usize> {
    edges().find_map(|edge| {
        let is_on_edge = |ply| line.square(ply).is_some_and(|it| set(&edge[1..7]).contains(it));
        let run = (1..).take_while(|&ply| is_on_edge(ply)).count();
        let leaves = !edge.contains(&line.square(run + 1)?) && !(run + 1..=SOON).any(is_on_edge);
        (run > 0 && leaves).then_some(run)
    })
}
