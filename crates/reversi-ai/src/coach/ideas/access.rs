//! Who can play which square.

use reversi_core::Bitboard;

use super::{Comparison, SOON};
use crate::coach::{Explanation, Reason};

/// The opponent replies on the best square. That does not count if the best line only plays the
/// same two squares the other way round.
pub fn yields_square(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, opponent, square, best_square, .. } = lines;
    (played.square(2) == Some(best_square) && !best.taken(opponent, 4).contains(square))
        .then(|| played.show(Reason::YieldsSquare(best_square), 2, best_square))
}

pub fn loses_access(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, mover, best_square, .. } = lines;
    let is_shut = |ply| played.shut(mover, ply).contains(best_square);
    (played.len() >= 2 && is_shut(2) && is_shut(4))
        .then(|| played.show(Reason::LosesAccess(best_square), 2, best_square))
}

/// After the best move, one of the opponent's next two moves would have been illegal, or its reply
/// would not have been quiet.
pub fn gives_good_reply(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, opponent, .. } = lines;
    let opened = played.legal_moves(opponent, 1) - played.legal_moves(opponent, 0);
    let new = (opened & best.shut(opponent, 1)) - best.taken(opponent, SOON);
    if let Some(square) = played.first_among(opponent, 4, new) {
        return Some(played.show(Reason::GivesAccess(square), 1, square));
    }
    let reply = played.square(2).filter(|&reply| reply != lines.best_square)?;
    (played.is_quiet(opponent, 1, reply) && !best.is_quiet(opponent, 1, reply))
        .then(|| played.show(Reason::AllowsQuietMove(reply), 1, reply))
}

pub fn spoils_own_move(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, mover, square, .. } = lines;
    let is_spoilt = |&it: &_| {
        let is_poisoned = |ply| played.is_quiet(mover, 0, it) && !played.is_quiet(mover, ply, it);
        [1, 2].into_iter().all(|ply| played.shut(mover, ply).contains(it) || is_poisoned(ply))
    };
    let others = (played.legal_moves(mover, 0) & best.legal_moves(mover, 1)) - square.into();
    let spoilt = Bitboard::from_iter(others.iter().filter(is_spoilt)) - played.taken(mover, SOON);
    let square = best.first_among(mover, SOON, spoilt)?;
    Some(played.show(Reason::SpoilsOwnMove(square), 1, square))
}

pub fn gains_access(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, mover, .. } = lines;
    let new = best.legal_moves(mover, 1) & best.shut(mover, 0) & played.shut(mover, 1);
    let square = best.first_among(mover, SOON, new - played.taken(mover, SOON))?;
    Some(best.show(Reason::GainsAccess(square), 1, square))
}

pub fn denies_access(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, opponent, .. } = lines;
    let denied =
        best.legal_moves(opponent, 0) & best.shut(opponent, 1) & played.legal_moves(opponent, 1);
    let square = played.first_among(opponent, SOON, denied - best.taken(opponent, 4))?;
    Some(best.show(Reason::DeniesAccess(square), 1, square))
}

pub fn gets_there_first(lines: &Comparison<'_>) -> Option<Explanation> {
    let &Comparison { ref played, ref best, opponent, square, best_square, .. } = lines;
    let wanted = played.legal_moves(opponent, 0) & played.taken(opponent, 4);
    (wanted.contains(best_square) && !best.taken(opponent, 4).contains(square))
        .then(|| best.show(Reason::GetsThereFirst(best_square), 1, best_square))
}
