//! Who can play which square, and who has to move next when the good squares run out.

use reversi_core::{Bitboard, Color, Square};

use super::{
    Comparison, SOON,
    edges::{edges, set},
};
use crate::coach::{
    Explanation, Reason,
    line::{Line, exposed},
};

/// The opponent replies on the best square. That does not count if the best line only plays the
/// same two squares the other way round.
pub fn yields_square(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, opponent, square, best_square, .. } = lines;
    (played.square(2) == Some(best_square) && !best.taken(opponent, 4).contains(square))
        .then(|| played.show(Reason::YieldsSquare(best_square), 2, best_square))
}

pub fn loses_access(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, mover, best_square, .. } = lines;
    let is_shut =
        |ply| (played.at(ply).empties() - played.legal_moves(mover, ply)).contains(best_square);
    (played.len() >= 2 && is_shut(2) && is_shut(4))
        .then(|| played.show(Reason::LosesAccess(best_square), 2, best_square))
}

/// After the best move, the opponent's reply would have been illegal or would not have been quiet.
pub fn gives_good_reply(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, opponent, .. } = lines;
    let reply = played.square(2).filter(|&reply| reply != lines.best_square)?;
    let anyway = best.legal_moves(opponent, 1) | best.taken(opponent, SOON);
    let reason = if !(anyway | played.legal_moves(opponent, 0)).contains(reply) {
        Reason::GivesAccess(reply)
    } else if is_quiet(played, 1, reply) && !is_quiet(best, 1, reply) {
        Reason::AllowsQuietMove(reply)
    } else {
        return None;
    };
    Some(played.show(reason, 1, played.at(1).flips(reply) | reply.into()))
}

/// Whether `square` is a legal and quiet move after `ply`.
fn is_quiet(line: &Line<'_>, ply: usize, square: Square) -> bool {
    let position = line.at(ply);
    position.legal_moves().contains(square) && exposed(position, square).is_empty()
}

pub fn spends_free_move(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, mover, square, best_square, .. } = lines;
    let keeps = free_moves(best, mover, 0) & free_moves(best, mover, 2);
    let is_urgent = best.legal_moves(!mover, 0).contains(best_square);
    (best.len() >= 2 && keeps.contains(square) && is_urgent)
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
    let (Some(ply), None) = lines.both(lost_exchange) else { return None };
    let played = &lines.played;
    let exchange = Bitboard::from_iter((1..=ply).filter_map(|ply| played.square(ply)));
    Some(played.show(Reason::LosesTempo(played.square(ply)?), ply, exchange))
}

/// The last ply of the run of moves along one edge with which `line` starts, if it is the
/// opponent's and the mover must then play elsewhere.
fn lost_exchange(line: &Line<'_>) -> Option<usize> {
    edges().find_map(|edge| {
        let is_on_edge = |ply| line.square(ply).is_some_and(|it| set(&edge[1..7]).contains(it));
        let run = (1..).take_while(|&ply| is_on_edge(ply)).count();
        let leaves = !edge.contains(&line.square(run + 1)?);
        (run > 0 && run.is_multiple_of(2) && leaves).then_some(run)
    })
}
