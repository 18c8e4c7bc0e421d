use reversi_core::Position;

use crate::Score;

/// The lead, in discs, that makes the odds *e* to 1, at 0, 16, 32 and 48 or more empty squares.
/// Earlier than that, leads are too small and too rare to fit.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Calibration(pub [f32; 4]);

impl Calibration {
    /// `reversi-train calibrate` writes this file.
    const BUILT_IN: Self = Self(include!("calibration.in"));

    pub fn chance(self, empties: usize, discs: f32) -> f32 {
        let [below, above] = [0, 1].map(|next| self.0[(empties / 16 + next).min(3)]);
        let scale = below + (above - below) * (empties % 16) as f32 / 16.0;
        1.0 / (1.0 + libm::expf(-discs / scale))
    }
}

/// The share of the points that the side to move can expect, from 0 to 1; a draw is half a point.
///
/// An exact score leaves no doubt. Any other is turned into the result that the engine, playing
/// itself at depth 6, has had from such a lead at such a stage of the game.
///
/// ```
/// use reversi_ai::{Score, coach::winning_chance};
/// use reversi_core::Position;
///
/// let ahead = Score::from_discs(4);
/// assert!((0.5..1.0).contains(&winning_chance(Position::START, ahead, false)));
/// assert_eq!(winning_chance(Position::START, ahead, true), 1.0);
/// ```
pub fn winning_chance(position: Position, score: Score, is_exact: bool) -> f32 {
    if is_exact {
        return (score.round().signum() + 1) as f32 / 2.0;
    }
    Calibration::BUILT_IN.chance(position.empties().len(), score.discs())
}
