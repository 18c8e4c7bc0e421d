use reversi_core::{Position, Square};

use super::{
    Likelihoods,
    foresight::{Foresight, limits_for},
    model::{COARSE, HumanModel, NAT, phase_of},
    sight::Sight,
    style::Style,
};
use crate::{
    Limits, ScoredMove,
    eval::{policy, variants},
    score::DISC,
};

/// How a simulated person of some skill chooses a move in one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Persona {
    style: Style,
    seed: u64,
    position: Position,
    pub last_move: Option<Square>,
}

impl Persona {
    pub fn new(skill: i32, seed: u64, position: Position) -> Self {
        Self { style: Style::at(skill), seed, position, last_move: None }
    }

    pub const fn limits(self) -> Limits {
        limits_for(self.style.reach)
    }

    pub fn likelihoods(self, foresight: &Foresight) -> Likelihoods {
        let moves = self.position.legal_moves().iter();
        Likelihoods::from_appeals(moves.map(|square| (square, self.appeal(square, foresight))))
    }

    /// Moves its choice to the front of `moves`.
    pub fn choose(self, moves: &mut [ScoredMove], foresight: &Foresight) {
        let random = self.position.random(self.seed, 0);
        let chosen = self.likelihoods(foresight).draw(random);
        if let Some(choice) = moves.iter().position(|scored| scored.played().square() == chosen) {
            moves[..=choice].rotate_right(1);
        }
    }

    fn appeal(self, square: Square, foresight: &Foresight) -> i32 {
        let (style, model, phase) = (self.style, HumanModel::built_in(), phase_of(self.position));
        let habit_weight = style.habit * i32::from(model.habit_weights[phase]) / COARSE;
        let habit_weight =
            habit_weight + (style.recall - habit_weight).max(0) * self.familiarity() / 100;
        // People recall their first moves, and do not work them out.
        let is_recalled = self.position.is_opening() && !self.position.is_variant();
        let care = if is_recalled { 0 } else { style.care };
        let precision = style.precision * (100 - self.familiarity()) / 100;
        let hundredfold = style.instinct * self.instinct(square)
            + habit_weight * self.habit(phase, square)
            - care * model.reluctance(phase, foresight.regrets(square, style.reach))
            - precision * foresight.loss(square, style.reach) * (NAT / DISC);
        hundredfold / 100
    }

    /// The model knows only the usual game, so elsewhere the evaluation's policy stands in for it.
    fn habit(self, phase: usize, square: Square) -> i32 {
        if self.position.is_variant() {
            return variants::appeals(self.position, square.into())[square.index()] * NAT
                / policy::NAT;
        }
        HumanModel::built_in().habit(phase, &Sight::new(self.position, self.last_move, square))
    }

    /// In the first moves, people play what they recall of the openings that they have seen. This is
    /// the strength of that effect, in percent.
    fn familiarity(self) -> i32 {
        if self.position.is_variant() {
            return 0;
        }
        (10 * (self.position.empties().len() as i32 - 49)).clamp(0, 100)
    }

    /// What beginners like: corners above all, getting near to one, and turning many discs. No
    /// tournament has such players, so these numbers are chosen, not fitted. If fewer discs win,
    /// they dislike the same things.
    fn instinct(self, square: Square) -> i32 {
        let flips = self.position.flips(square).len().min(8) as i32;
        let place = match self.position.corners() {
            corners if corners.contains(square) => 5 * NAT,
            corners if corners.neighbors().contains(square) => NAT / 2,
            _ => 0,
        };
        self.position.goal().sign() * (place + flips * NAT / 3)
    }
}
