//! The engine's part in a drill: replying as people do, and judging the player's moves.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use reversi_ai::{Limits, Report, Search, coach::explain};
use reversi_core::{Position, Square};
use reversi_openings::{Book, BookMove};

use crate::job::Slip;

/// How many moves of a line are shown, which is as many as a player can picture.
const SHOWN_PLIES: usize = 5;

/// A random book move, weighted by how often people play it.
pub fn usual_reply(position: Position, seed: u64) -> Option<Square> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed ^ position.stable_hash());
    let moves = Book::new().moves(position);
    moves.choose_weighted(&mut random, |it| it.share()).ok().map(|it| it.square())
}

/// The search that the player's move is judged by. It is a little deeper than a review's.
pub const fn analysis(position: Position) -> Search {
    Search::new(position).all_moves().limits(Limits::new().depth(12).exact_from(20))
}

/// What is wrong with the move `tried`, if it loses more than `margin`, or a proven win or draw. The book's scores rest on
/// far more search than the `analysis`, so they decide for its moves.
pub fn judge(position: Position, tried: Square, margin: u8, analysis: &Report) -> Option<Slip> {
    let searched = |square: Square| analysis.moves().iter().find(|it| it.played() == square.into());
    let (book, played) = (Book::new().moves(position), searched(tried)?);
    let book_loss = |entry: &BookMove| book[0].score() - entry.score();
    let loss = book.iter().find(|it| it.square() == tried).map(book_loss).unwrap_or_else(|| {
        // The book lists the best of the moves that leave it, so this move loses at least as much.
        let leaves = |it: &&BookMove| {
            position.play(it.square()).is_ok_and(|next| !Book::new().contains(next))
        };
        let least = book.iter().find(leaves).map_or(0.0, book_loss);
        (analysis.score() - played.score()).discs().max(least)
    });
    let [before, after] = [analysis.score(), played.score()].map(|it| it.round().signum());
    if loss <= margin.into() && !(analysis.is_exact() && after < before) {
        return None;
    }
    let better = book.first().map(|it| it.square()).or(analysis.best_move()?.square())?;
    let explanation = explain(position, played.line(), searched(better)?.line()).into_iter().next();
    let line = played.line().iter().copied().take(SHOWN_PLIES).collect();
    Some(Slip { tried, better, loss, explanation, line })
}
