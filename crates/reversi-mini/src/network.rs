//! The evaluation: a small neural network that judges every square with the same weights.

use core::array::from_fn;

use reversi_core::{Bitboard, Position, Square};

use crate::{
    rays::{SIGHTS, Survey},
    search::DISC,
};

/// How many numbers describe a square, and how many units the hidden layer has.
pub const WIDTH: usize = 16;
/// How many parts of the game have upper layers of their own.
pub const STAGES: usize = 5;
/// The integer that stands for 1.0 in a row. Finer steps gain little, and make a download larger.
pub const ROW_ONE: i32 = 16;
/// The largest number in a row, or in a square's sum of rows.
pub const ROW_MOST: i16 = 63;
/// The integer that stands for 1.0 in the upper layers' weights. They stay below 2.0 in size, so
/// that no sum can overflow.
pub const WEIGHT_ONE: i32 = 1024;
/// The integer that stands for 1.0 in the upper layers' inputs.
pub const INPUT_ONE: i32 = 256;
/// The sum over the board is divided by this, which keeps the inputs near 1.0.
pub const POOLED_SQUARES: i32 = 8;
/// The discs that an output of 1.0 stands for.
pub const OUTPUT_DISCS: i32 = 16;
/// The integer by which the appeal of a move rises when it is e times as likely to be the best.
pub const NAT: i32 = 8;

/// A network for each goal, which serves every board. `reversi-train mini` writes these files.
static NETWORKS: [Network; 2] = [include!("most.in"), include!("fewest.in")];

/// The weights.
#[derive(Debug)]
pub struct Network {
    /// What each sight adds to its square.
    pub sights: [[i8; WIDTH]; SIGHTS],
    /// What the number of empty squares adds to every square.
    pub empties: [[i8; WIDTH]; 65],
    /// The upper layers.
    pub stages: [Stage; STAGES],
}

/// The upper layers for one part of the game.
#[derive(Debug)]
pub struct Stage {
    /// The weights into each hidden unit.
    pub hidden: [[i16; WIDTH]; WIDTH],
    /// In the same units as the inputs.
    pub hidden_bias: [i16; WIDTH],
    /// From the hidden units to the score.
    pub output: [i16; WIDTH],
    /// Straight from the inputs to the score.
    pub direct: [i16; WIDTH],
    /// From one square's numbers to the appeal of a move there.
    pub policy: [i16; WIDTH],
}

/// Which of the [`STAGES`] a position is in.
pub fn stage_of(position: Position) -> usize {
    (position.empties().len() / 12).min(STAGES - 1)
}

impl Network {
    /// The built-in network that judges `position`.
    pub fn of(position: Position) -> &'static Self {
        &NETWORKS[position.goal() as usize]
    }

    /// The expected final margin for the side to move. It stays short of a wipe-out, which only
    /// the end of a game can prove.
    #[inline(never)]
    pub fn evaluate(&self, position: Position) -> i32 {
        let (survey, phase) = (Survey::new(position), &self.empties[position.empties().len()]);
        let (board, mut pooled) = (!position.holes(), [0; WIDTH]);
        for square in board {
            for (sum, number) in pooled.iter_mut().zip(self.describe(&survey, phase, square)) {
                *sum += i32::from(number * number);
            }
        }
        let inputs = pooled.map(|sum| sum / (ROW_ONE * ROW_ONE * POOLED_SQUARES / INPUT_ONE));

        let stage = &self.stages[stage_of(position)];
        let hidden = from_fn(|unit| {
            let sum = dot(&inputs, &stage.hidden[unit]) / WEIGHT_ONE;
            (sum + i32::from(stage.hidden_bias[unit])).clamp(0, i16::MAX.into())
        });
        let output = dot(&hidden, &stage.output) + dot(&inputs, &stage.direct);
        let score = output / (INPUT_ONE * WEIGHT_ONE / (OUTPUT_DISCS * DISC));
        let most = (board.len() as i32 * DISC - 1).max(0);
        score.clamp(-most, most)
    }

    /// For each of the `moves`, how likely it is to be the best, on a logarithmic scale.
    #[inline(never)]
    pub fn appeals(&self, position: Position, moves: Bitboard) -> [i8; 64] {
        let (survey, phase) = (Survey::new(position), &self.empties[position.empties().len()]);
        let (policy, mut appeals) = (&self.stages[stage_of(position)].policy, [0; 64]);
        for square in moves {
            let numbers = self.describe(&survey, phase, square).map(i32::from);
            let appeal = dot(&numbers, policy) / (ROW_ONE * WEIGHT_ONE / NAT);
            appeals[square.index()] = appeal.clamp(i8::MIN.into(), i8::MAX.into()) as i8;
        }
        appeals
    }

    /// The first layer, for one square.
    #[inline(always)]
    fn describe(&self, survey: &Survey, phase: &[i8; WIDTH], square: Square) -> [i16; WIDTH] {
        let [a, b, c, d] = survey.sights(square).map(|sight| &self.sights[sight]);
        // A plain loop is vectorised in every profile, where a closure may be left as a call.
        let mut numbers = [0; WIDTH];
        for (lane, number) in numbers.iter_mut().enumerate() {
            let of = |row: &[i8; WIDTH]| i16::from(row[lane]);
            *number = (of(phase) + of(a) + of(b) + of(c) + of(d)).clamp(0, ROW_MOST);
        }
        numbers
    }
}

#[inline]
fn dot(inputs: &[i32; WIDTH], weights: &[i16; WIDTH]) -> i32 {
    inputs.iter().zip(weights).map(|(input, &weight)| input * i32::from(weight)).sum()
}

#[cfg(test)]
mod tests {
    extern crate std;

    use proptest::prelude::*;
    use reversi_core::Symmetry;
    use reversi_oracle::strategies::variants;

    use super::*;

    proptest! {
        #![proptest_config(reversi_oracle::strategies::seeded(300))]

        #[test]
        fn all_eight_images_are_judged_alike(board in variants(0..=40)) {
            let position: Position = std::format!("{board}").parse().unwrap();
            let judged = Symmetry::ALL.map(|symmetry| {
                let (image, network) = (position.transform(symmetry), Network::of(position));
                let appeals = network.appeals(image, image.empties());
                let appeal = |square| appeals[position.transform_square(square, symmetry).index()];
                (network.evaluate(image), Square::ALL.map(appeal))
            });
            prop_assert_eq!(judged, [judged[0]; 8]);
        }
    }
}
