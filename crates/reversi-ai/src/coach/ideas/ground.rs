//! A rough measure of the ground (positional advantage) that a move loses. It tells a real fault
//! from a concession that gains something in return.
//!
//! It counts things that a player can see along the two lines, and never the score. The weights are
//! rounded from a logistic regression that tells the mistakes in WTHOR's games of 2015 from the
//! best moves, so a unit of ground is a unit of log-odds.

use reversi_core::{Bitboard, Color, Goal};

use super::Comparison;
use crate::{
    board::group,
    coach::line::{LARGEST_REGION, Line, exposed},
};

/// The value of each feature that a side has.
struct Weights {
    /// This multiplies the square root of the number of moves, as the last few matter most.
    moves: f32,
    /// The same, for the moves that open no corner.
    harmless_moves: f32,
    quiet_move: f32,
    corner_move: f32,
    /// A small region with an odd number of squares, in which only this side can play.
    own_odd_region: f32,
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
    moves: 1.0,
    harmless_moves: 1.0,
    quiet_move: 0.42,
    corner_move: 0.9,
    own_odd_region: 0.8,
    frontier_disc: -0.58,
    edge_disc: 0.25,
    corner: 1.7,
    x_square: -1.2,
    c_square: -0.5,
    stable_on_edge: 0.2,
    stable_inside: 0.24,
};

/// For lines that reach the end of the game, where the two weights below count too.
const ENDGAME: Weights = Weights {
    moves: 0.7,
    harmless_moves: 0.35,
    quiet_move: 0.2,
    corner_move: 0.7,
    own_odd_region: 1.05,
    frontier_disc: -0.06,
    corner: 0.3,
    x_square: 0.55,
    c_square: 0.4,
    stable_inside: 0.7,
    ..NOTHING
};

/// For anti-Reversi. There are no tournament games, so these were chosen, not fitted.
const FEWEST: Weights = Weights {
    moves: 1.5,
    edge_disc: -0.3,
    corner: -2.0,
    stable_on_edge: -0.6,
    stable_inside: -0.6,
    ..NOTHING
};

const NOTHING: Weights = Weights {
    moves: 0.0,
    harmless_moves: 0.0,
    quiet_move: 0.0,
    corner_move: 0.0,
    own_odd_region: 0.0,
    frontier_disc: 0.0,
    edge_disc: 0.0,
    corner: 0.0,
    x_square: 0.0,
    c_square: 0.0,
    stable_on_edge: 0.0,
    stable_inside: 0.0,
};

const LAST_EDGE_DISC: f32 = 0.29;
const DISC_PLACED: f32 = 1.05;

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
    // In an endgame, the first moves are often a sacrifice that only the later ones make up for.
    let skipped = if lines.reach_the_end() { lines.plies(usize::MAX).count() / 3 } else { 0 };
    let plies = lines.plies(usize::MAX).skip(skipped);
    let along = plies.clone().map(|ply| shortfall(&|line, color| weights.sum(line, color, ply)));
    along.sum::<f32>() / plies.count() as f32 + at_the_end
}

impl Weights {
    fn sum(&self, line: &Line<'_>, color: Color, ply: usize) -> f32 {
        let (position, moves) = (line.at(ply).with_turn(color), line.legal_moves(color, ply));
        let (discs, stable) = (position.discs(color), position.stable_discs(color));
        let (risky, edges) = (line.beside_empty_corners(ply), position.edges());
        let replies = line.legal_moves(!color, ply);
        let opens_no_corner = |&square: &_| {
            position
                .play(square)
                .is_ok_and(|after| ((after.legal_moves() - replies) & line.corners).is_empty())
        };
        let harmless = Bitboard::from_iter(moves.iter().filter(opens_no_corner));
        let is_nearly_quiet = |&square: &_| exposed(position, square).len() <= 1;
        let own_odd_region = |square| {
            let region = group(position.empties(), square);
            let is_own = region.len() <= LARGEST_REGION + 1 && (region & replies).is_empty();
            region.iter().next().filter(|_| is_own && !region.len().is_multiple_of(2))
        };
        let terms = [
            (self.quiet_move, (harmless - risky).iter().filter(is_nearly_quiet).collect()),
            (self.corner_move, moves & line.corners),
            (self.own_odd_region, (moves - replies).iter().filter_map(own_odd_region).collect()),
            (self.frontier_disc, line.frontier(color, ply)),
            (self.edge_disc, discs & edges),
            (self.corner, discs & line.corners),
            (self.x_square, (discs & risky) - edges),
            (self.c_square, discs & risky & edges),
            (self.stable_on_edge, stable & edges),
            (self.stable_inside, stable - edges),
        ];
        let counted = terms.into_iter().map(|(weight, squares)| weight * count(squares));
        self.moves * libm::sqrtf(count(moves))
            + self.harmless_moves * libm::sqrtf(count(harmless))
            + counted.sum::<f32>()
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
