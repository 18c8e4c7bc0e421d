use alloc::vec::Vec;
use core::cmp::Reverse;

use reversi_core::{Bitboard, Color, Move, Outcome, Position, Square, Symmetry};

/// A move that was played from an explored position, with the results for the side that played it.
/// If the filter names a player, they are that player's results, whoever made the move.
///
/// In a symmetric position, such as the start, several moves differ only by a rotation or
/// reflection of the board. They are counted as one move, under the square that was played most
/// often.
///
/// ```
/// use reversi_core::{Position, Square};
/// use reversi_openings::{Explorer, Filter, GameDetails};
///
/// let mut explorer = Explorer::new();
/// for transcript in ["f5d6", "f5f6", "d3c3"] {
///     explorer.add(&transcript.parse()?, GameDetails::new());
/// }
///
/// let first = explorer.explore(Position::START, &Filter::new())?.moves()[0];
/// assert_eq!((first.played(), first.games()), (Square::F5.into(), 3));
/// assert_eq!(first.squares(), Position::START.legal_moves());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    played: Move,
    squares: Bitboard,
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
}

impl Continuation {
    /// The move, in the orientation of the position that was explored.
    pub const fn played(self) -> Move {
        self.played
    }

    /// The move's square, and the squares that are equivalent to it by symmetry. The set is empty
    /// for a pass.
    pub const fn squares(self) -> Bitboard {
        self.squares
    }

    /// The number of games that continued with this move, including those whose outcome is unknown.
    pub const fn games(self) -> usize {
        self.games
    }

    /// The number of those games that were won.
    pub const fn wins(self) -> usize {
        self.wins
    }

    /// The number of those games that were drawn.
    pub const fn draws(self) -> usize {
        self.draws
    }

    /// The number of those games that were lost.
    pub const fn losses(self) -> usize {
        self.losses
    }

    /// The share of the points that were won, from 0 to 1. A draw counts as
    /// half a win. It is `None` if no outcome is known.
    pub fn score(self) -> Option<f64> {
        score([self.wins, self.draws, self.losses])
    }

    fn absorb(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}

pub fn score([wins, draws, losses]: [usize; 3]) -> Option<f64> {
    let decided = wins + draws + losses;
    (decided > 0).then(|| (wins as f64 + draws as f64 / 2.0) / decided as f64)
}

/// The number of games for each move and outcome. There is a row for each square, and a last row
/// for the pass.
pub struct Counts([[usize; 4]; Square::ALL.len() + 1]);

impl Counts {
    pub fn new() -> Self {
        Self([[0; _]; _])
    }

    pub fn add(&mut self, played: Move, outcome: Option<Outcome>, side: Color) {
        let column = match outcome {
            Some(Outcome::Win(winner)) => usize::from(winner != side),
            Some(Outcome::Draw) => 2,
            None => 3,
        };
        self.0[played.square().map_or(Square::ALL.len(), Square::index)][column] += 1;
    }

    /// The moves from `position`, with the most played first.
    pub fn continuations(self, position: Position) -> Vec<Continuation> {
        let keeps_position = |&symmetry: &Symmetry| position.transform(symmetry) == position;
        let symmetries = Vec::from_iter(Symmetry::ALL.into_iter().filter(keeps_position));
        let continuation = |(played, row): (Move, [usize; 4])| {
            let [wins, losses, draws, _] = row;
            let image = |&symmetry| Some(position.transform_square(played.square()?, symmetry));
            let squares = symmetries.iter().filter_map(image).collect();
            Continuation { played, squares, games: row.iter().sum(), wins, draws, losses }
        };
        let moves = Square::ALL.into_iter().map(Move::Place).chain([Move::Pass]);
        let played = moves.zip(self.0).map(continuation).filter(|it| it.games > 0);

        let mut merged: Vec<Continuation> = Vec::new();
        for next in most_played_first(played.collect()) {
            match merged.iter_mut().find(|earlier| earlier.squares == next.squares) {
                Some(earlier) => earlier.absorb(next),
                None => merged.push(next),
            }
        }
        most_played_first(merged)
    }
}

fn most_played_first(mut moves: Vec<Continuation>) -> Vec<Continuation> {
    moves.sort_by_key(|it| (Reverse(it.games), it.played.square()));
    moves
}
