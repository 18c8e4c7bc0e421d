//! The running totals of a match, from the first entrant's side.

use std::time::Duration;

use reversi_core::Color;

use super::{referee::Played, statistics::Pairs};

#[derive(Default)]
pub struct Standings {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub sides: [Side; 2],
    pub forfeits: Vec<Forfeit>,
    /// The sum of the final margins of the games that were played out.
    margins: i64,
    pairs: Pairs,
    /// The score of a game whose return game is still to come.
    unpaired: Option<f64>,
}

#[derive(Default)]
pub struct Side {
    pub moves: u64,
    pub thinking: Duration,
    pub longest: Duration,
}

pub struct Forfeit {
    /// Counted from 1.
    pub game: u32,
    /// 0 for the first entrant.
    pub side: usize,
    pub reason: String,
}

impl Standings {
    pub fn add(&mut self, color_of_a: Color, played: &Played) {
        let (count, score) = match played.winner() {
            Some(winner) if winner == color_of_a => (&mut self.wins, 1.0),
            Some(_) => (&mut self.losses, 0.0),
            None => (&mut self.draws, 0.5),
        };
        *count += 1;
        match self.unpaired.take() {
            Some(first) => self.pairs.add((first + score) / 2.0),
            None => self.unpaired = Some(score),
        }
        for (side, color) in self.sides.iter_mut().zip([color_of_a, !color_of_a]) {
            for time in played.times_of(color) {
                side.moves += 1;
                side.thinking += time;
                side.longest = side.longest.max(time);
            }
        }
        match &played.forfeit {
            Some((loser, fault)) => self.forfeits.push(Forfeit {
                game: self.games(),
                side: usize::from(*loser != color_of_a),
                reason: fault.to_string(),
            }),
            None => self.margins += i64::from(played.game.position().final_score(color_of_a)),
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// From 0 to 1; a draw is half a win.
    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// The mean final margin in discs, unless every game was forfeited.
    pub fn mean_margin(&self) -> Option<f64> {
        let played_out = self.games() as usize - self.forfeits.len();
        (played_out > 0).then(|| self.margins as f64 / played_out as f64)
    }

    /// Whether every opening so far has been played from both sides.
    pub fn is_paired(&self) -> bool {
        self.unpaired.is_none()
    }

    /// The pairs, with an odd last game counted as one.
    pub fn pairs(&self) -> Pairs {
        let mut pairs = self.pairs;
        self.unpaired.into_iter().for_each(|score| pairs.add(score));
        pairs
    }
}
