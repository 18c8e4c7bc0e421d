//! What each strength means: how far it looks, and how much it is tempted by worse moves.

use reversi_core::{Bitboard, Goal, Level, Position, Rating, Square, Strength};

use crate::search::DISC;

/// The points between the ratings that have a style of their own. Those between are blends.
pub const RATING_STEP: u16 = 200;
/// The most nodes at each of those ratings, from the lowest up. 40 is enough to look at every move.
const RATING_NODES: [u32; 13] = [40, 40, 40, 40, 40, 40, 40, 60, 150, 800, 5000, 20_000, 20_000];
/// The same for each level.
const LEVEL_NODES: [u32; Level::ALL.len()] = [40, 40, 100, 6000, 20_000];
/// The slip at each of those ratings, and at each level. `reversi-train mini-dial` writes this file.
const SLIPS: ([i32; RATING_NODES.len()], [i32; LEVEL_NODES.len()]) = include!("slips.in");

/// A slip this small only chooses among moves that are as good as equal.
pub const LEAST_SLIP: i32 = DISC / 2;
/// A slip this large follows its whims whatever they cost.
pub const GREATEST_SLIP: i32 = 4000 * DISC;

/// Chance alone never outweighs this much, so a large error always has a temptation behind it.
const MOST_CHANCE: i32 = 12 * DISC;
/// In the first eight moves it is worth at least this much, so that even the best play varies.
const OPENING_CHANCE: i32 = 3 * DISC;

/// Hard and the levels above it play perfectly from this many empty squares.
const PERFECT_FROM: usize = 12;
/// The nodes that they may spend on that.
const PERFECT_NODES: u32 = 4_000_000;

/// The most nodes that one move can take at a level or a rating, in any position.
///
/// A node is a position that the search visits. No rating takes more than 20,000. Hard and the
/// levels above it keep to that too, until they solve the last twelve squares.
///
/// ```
/// use reversi_core::{Level, Rating};
///
/// assert_eq!(reversi_mini::most_nodes(Level::Medium), 40);
/// assert_eq!(reversi_mini::most_nodes(Rating::MAX), 20_000);
/// ```
pub fn most_nodes(strength: impl Into<Strength>) -> u32 {
    let style = Style::of(strength.into());
    if style.ends_perfectly() { PERFECT_NODES } else { style.nodes }
}

/// A way of playing.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The most nodes for a move.
    pub nodes: u32,
    /// The most that a move may be overrated, and so the largest loss that is accepted.
    pub slip: i32,
    level: Option<Level>,
}

impl Style {
    /// The style that plays at a `strength`.
    pub fn of(strength: Strength) -> Self {
        match strength {
            Strength::Level(level) => Self {
                nodes: LEVEL_NODES[level as usize],
                slip: SLIPS.1[level as usize],
                level: Some(level),
            },
            Strength::Rating(rating) => {
                let points = rating.points() - Rating::MIN.points();
                let [below, above] =
                    [points / RATING_STEP, points.div_ceil(RATING_STEP)].map(usize::from);
                let part = i64::from(points % RATING_STEP);
                let blend = |from: i64, to: i64| from + (to - from) * part / i64::from(RATING_STEP);
                // Once a slip is large, more of it changes little, so its reciprocal is blended.
                let care = |index: usize| (1 << 40) / i64::from(SLIPS.0[index]);
                Self {
                    nodes: blend(RATING_NODES[below].into(), RATING_NODES[above].into()) as u32,
                    slip: ((1 << 40) / blend(care(below), care(above))) as i32,
                    level: None,
                }
            }
        }
    }

    pub(crate) fn in_position(self, position: Position) -> Self {
        if self.ends_perfectly() && position.empties().len() <= PERFECT_FROM {
            return Self { nodes: PERFECT_NODES, slip: LEAST_SLIP, ..self };
        }
        // Expert comes close to Master only in order to match the full engine's in the usual game.
        if self.level == Some(Level::Expert) && position.is_variant() {
            return Self { nodes: self.nodes / 8, ..self };
        }
        self
    }

    fn ends_perfectly(self) -> bool {
        self.level >= Some(Level::Hard)
    }

    /// The moves that it considers at all.
    pub(crate) fn candidates(self, position: Position) -> Bitboard {
        self.level.map_or(position.legal_moves(), |level| level.candidates(position))
    }

    /// How much a move is overrated: partly by chance, and partly for what beginners like.
    pub(crate) fn whim(self, position: Position, square: Square, seed: u64) -> i32 {
        let chance = |most: i32| {
            let least = if position.is_opening() { OPENING_CHANCE } else { 1 };
            (position.random(seed, square as u64) % most.max(least) as u32) as i32
        };
        // If fewer discs win, a beginner's instinct to flip few is sound, so it errs by chance alone.
        if position.goal() == Goal::Fewest {
            return chance(self.slip / 4);
        }
        let (empties, flips) = (position.empties(), position.flips(square));
        let temptation = match empties & position.corners() {
            corners if corners.contains(square) => 192,
            corners => {
                // Discs that stay in plain view, beside an empty square, look like the best catch.
                let in_view = flips & (empties - square.into()).neighbors();
                let discs = (flips.len() + 3 * in_view.len()).min(24) as i32;
                5 * discs + if corners.neighbors().contains(square) { 64 } else { 0 }
            }
        };
        self.slip * temptation / 256 + chance((self.slip / 4).min(MOST_CHANCE))
    }
}
