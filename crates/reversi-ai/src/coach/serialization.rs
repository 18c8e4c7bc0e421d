//! The coach's results as they are serialised, each with the rule that reading it checks.

use alloc::vec::Vec;

use reversi_core::{Move, Position, Rating, Square};

use super::{
    Attempt, Hint, Puzzle, Reason, Review, ReviewedMove, remark::Shares, reviewed_move::Choice,
};
use crate::{Score, serialization::checked};

checked! {
    Hint { suggested: Move, score: Score, reasons: Vec<Reason> }
    "a pass has no reasons" => |hint| hint.suggested != Move::Pass || hint.reasons.is_empty()
}

checked! {
    Choice { square: Square, score: Score, line: Vec<Move>, reasons: Vec<Reason> }
    "a move's line must start with the move" => |choice| starts_with(&choice.line, choice.square)
}

checked! {
    Shares { rating: Rating, played: u8, best: u8, is_only_good_move: bool }
    "a share of players is at most 100 percent" => |shares| shares.played.max(shares.best) <= 100
}

checked! {
    ReviewedMove {
        position: Position,
        played: Choice,
        best: Choice,
        #[serde(rename = "exact")]
        is_exact: bool,
        #[serde(rename = "imposed")]
        is_imposed: bool,
        shares: Option<Shares>,
        #[serde(default)]
        repeats: Option<usize>,
    }
    "a reviewed move must have legal lines, and score no more than the best move" => |reviewed| {
        let (position, played, best) = (reviewed.position, &reviewed.played, &reviewed.best);
        is_legal(position, &played.line)
            && is_legal(position, &best.line)
            && played.score <= best.score
    }
}

checked! {
    Review { moves: Vec<ReviewedMove> }
    "each move of a review must follow from the one before, and repeat only an earlier one" => |review| {
        review.moves.iter().enumerate().all(|(index, it)| it.repeats < Some(index)) &&
        review.moves.windows(2).all(|pair| leads_to(&pair[0], pair[1].position))
    }
}

checked! {
    Puzzle { position: Position, answer: Square, score: Score, line: Vec<Move>, depth: u32 }
    "a puzzle's line must be legal, start with its answer and win" => |puzzle| {
        starts_with(&puzzle.line, puzzle.answer)
            && is_legal(puzzle.position, &puzzle.line)
            && puzzle.score > Score::ZERO
    }
}

checked! {
    Attempt { tried: Square, score: Score, line: Vec<Move>, replies: Vec<Square>, after: Position }
    "an attempt's line must start with the move tried and its replies" => |attempt| {
        let defence = attempt.line.iter().skip(1).filter_map(|played| played.square());
        starts_with(&attempt.line, attempt.tried)
            && Vec::from_iter(defence).starts_with(&attempt.replies)
    }
}

fn starts_with(line: &[Move], square: Square) -> bool {
    line.first() == Some(&square.into())
}

fn is_legal(position: Position, line: &[Move]) -> bool {
    line.iter().copied().try_fold(position, Position::play).is_ok()
}

fn leads_to(reviewed: &ReviewedMove, next: Position) -> bool {
    let after = reviewed.position.play(reviewed.played.square);
    after.is_ok_and(|after| after.play(Move::Pass).unwrap_or(after) == next)
}
