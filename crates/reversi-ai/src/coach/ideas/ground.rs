//! A rough measure of the ground (positional advantage) that a move loses. It tells a real fault
//! from a concession that gains something in return.
//!
//! It counts things that a player can see along the two lines, and never the score. The weights are
//! rounded from a logistic regression that tells the mistakes in tournament games of 1985 from the
//! best moves, so a unit of ground is a unit of log-odds.

use reversi_core::{Bitboard, Color, Goal};

use super::Comparison;
use crate::coach::line::{Line, exposed};

const HORIZON: usize = 12;

/// The value of each feature that a side has.
struct Weights {
    /// This multiplies the square root of the number of moves, as the last few matter most.
    moves: f32,
    quiet_move: f32,
    own_edge_move: f32,
    frontier_disc: f32,
    edge_disc: f32,
    corner: f32,
    x_square: f32,
    c_square: f32,
    stable_on_edge: f32,
    stable_inside: f32,
}

/// Corners and X-squares weigh more than was fitted: tournament players seldom misjudge them, and
/// beginners do.
const MIDGAME: Weights = Weights {
    moves: 2.0,
    quiet_move: 0.45,
    own_edge_move: 0.45,
    frontier_disc: -0.7,
    edge_disc: 0.5,
    corner: 2.0,
    x_square: -1.5,
    c_square: -0.9,
    stable_on_edge: 0.3,
    stable_inside: 0.3,
};

/// For lines that reach the end of the game, where the two weights below count too.
const ENDGAME: Weights = Weights {
    moves: 0.9,
    quiet_move: 0.3,
    own_edge_move: 0.3,
    frontier_disc: -0.1,
    edge_disc: 0.0,
    corner: 0.0,
    x_square: 0.0,
    c_square: 0.0,
    stable_on_edge: 0.1,
    stable_inside: 0.5,
};

/// For anti-Reversi. There are no tournament games, so these were chosen, not fitted.
const FEWEST: Weights = Weights {
    moves: 1.5,
    quiet_move: 0.0,
    own_edge_move: 0.0,
    frontier_disc: 0.0,
    edge_disc: -0.3,
    corner: -2.0,
    x_square: 0.0,
    c_square: 0.0,
    stable_on_edge: -0.6,
    stable_inside: -0.6,
};

const LAST_EDGE_DISC: f32 = 0.17;
const DISC_PLACED: f32 = 0.85;

/// How much worse the mover stands in the played line than in the best one.
pub fn lost(lines: &Comparison<'_>) -> f32 {
    let shortfall = |measure: &dyn Fn(&Line<'_>, Color) -> f32| {
        let (played, best) =
            lines.both(|line| measure(line, lines.mover) - measure(line, lines.opponent));
        best - played
    };
    let (weights, at_the_end) = match lines.played.at(0).goal() {
        Goal::Fewest => (&FEWEST, 0.0),
        Goal::Most if lines.reach_the_end() => (&ENDGAME, shortfall(&harvest)),
        Goal::Most => (&MIDGAME, 0.0),
    };
    let plies = lines.plies(HORIZON);
    let along = plies.clone().map(|ply| shortfall(&|line, color| weights.sum(line, color, ply)));
    along.sum::<f32>() / plies.count() as f32 + at_the_end
}

impl Weights {
    fn sum(&self, line: &Line<'_>, color: Color, ply: usize) -> f32 {
        let (position, moves) = (line.at(ply).with_turn(color), line.legal_moves(color, ply));
        let (discs, stable) = (position.discs(color), position.stable_discs(color));
        let (risky, edges) = (line.beside_empty_corners(ply), position.edges());
        let is_nearly_quiet = |&square: &_| exposed(position, square).len() <= 1;
        let terms = [
            (self.quiet_move, moves.iter().filter(is_nearly_quiet).collect()),
            (self.own_edge_move, (moves - line.legal_moves(!color, ply) - risky) & edges),
            (self.frontier_disc, line.frontier(color, ply)),
            (self.edge_disc, discs & edges),
            (self.corner, discs & line.corners),
            (self.x_square, (discs & risky) - edges),
            (self.c_square, discs & risky & edges),
            (self.stable_on_edge, stable & edges),
            (self.stable_inside, stable - edges),
        ];
        let counted = terms.into_iter().map(|(weight, squares)| weight * count(squares));
        self.moves * libm::sqrtf(count(moves)) + counted.sum::<f32>()
    }
}

/// What `color` has at the end of a finished line: its edge discs, and the moves that it made.
fn harvest(line: &Line<'_>, color: Color) -> f32 {
    LAST_EDGE_DISC * count(line.at(line.len()).discs(color) & line.at(0).edges())
        + DISC_PLACED * count(line.taken(color, line.len()))
}

fn count(squares: Bitboard) -> f32 {
    squares.len() as f32
}
