//! The running totals of a match.

use std::time::Duration;

use super::{
    ForfeitedGame, PlayedGame, Sprt, Verdict,
    statistics::{Evidence, elo},
};

/// The result of a [`Match`](crate::Match), or the result so far, from the first entrant's point of
/// view. It prints as a report of several lines.
///
/// Every game counts in the score. Games from one opening are not independent, however, so the
/// intervals and the sequential test treat each different opening as one measurement. Two openings
/// are the same if they end in the same position, up to rotation and reflection.
///
/// ```
/// use reversi_arena::{Entrant, Match, Turn};
///
/// let first = Entrant::new("first", |turn: &Turn| turn.position().legal_moves().iter().next());
/// let last = Entrant::new("last", |turn: &Turn| turn.position().legal_moves().iter().last());
/// let one_opening = ["f5d6".parse()?].into_iter().collect();
///
/// let standings = Match::new(first, last).openings(one_opening).games(100).seed(1).run()?;
/// assert_eq!((standings.pairs(), standings.distinct_pairs()), (50, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Standings {
    wins: u32,
    draws: u32,
    losses: u32,
    entrants: [EntrantTotals; 2],
    forfeits: Vec<ForfeitedGame>,
    /// The sum of the final margins of the games that were played out.
    margins: i64,
    /// The sums of the two entrants' discs in those games.
    discs: [f64; 2],
    pub(super) evidence: Evidence,
    pub(super) sprt: Option<Sprt>,
    pub(crate) seed: u64,
}

impl Standings {
    pub(super) fn new(names: [String; 2], sprt: Option<Sprt>, seed: u64) -> Self {
        let totals = |name| EntrantTotals {
            name,
            moves: 0,
            thinking: Duration::ZERO,
            longest: Duration::ZERO,
            forfeits: 0,
            mean_discs: None,
        };
        Self {
            wins: 0,
            draws: 0,
            losses: 0,
            entrants: names.map(totals),
            forfeits: Vec::new(),
            margins: 0,
            discs: [0.0; 2],
            evidence: Evidence::default(),
            sprt,
            seed,
        }
    }

    pub(super) fn add(&mut self, played: &PlayedGame) {
        let color_of_first = played.color_of_first;
        let count = match played.outcome().winner() {
            Some(winner) if winner == color_of_first => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        };
        *count += 1;
        self.evidence.add(played.opening.canonical(), played.score());
        self.forfeits.extend(played.forfeited(self.games()));
        match played.forfeit() {
            Some((loser, _)) => {
                self.entrants[usize::from(loser != color_of_first)].forfeits += 1;
            }
            None => {
                let end = played.game.position();
                let margin = end.final_score(color_of_first);
                let (squares, lead) =
                    ((!end.holes()).len() as f64, f64::from(end.goal().sign() * margin));
                self.margins += i64::from(margin);
                self.discs[0] += (squares + lead) / 2.0;
                self.discs[1] += (squares - lead) / 2.0;
            }
        }
        let played_out = self.played_out();
        let sides = [color_of_first, !color_of_first].into_iter().zip(self.discs);
        for (totals, (color, discs)) in self.entrants.iter_mut().zip(sides) {
            played.player(color).clone_into(&mut totals.name);
            totals.mean_discs = played_out.map(|games| discs / games);
            for time in played.times_of(color) {
                totals.moves += 1;
                totals.thinking += time;
                totals.longest = totals.longest.max(time);
            }
        }
    }

    /// How many games have ended.
    pub const fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// How many games the first entrant won.
    pub const fn wins(&self) -> u32 {
        self.wins
    }

    /// How many games were drawn.
    pub const fn draws(&self) -> u32 {
        self.draws
    }

    /// How many games the first entrant lost.
    pub const fn losses(&self) -> u32 {
        self.losses
    }

    /// The number of pairs of games. An odd game counts as a pair.
    pub const fn pairs(&self) -> u32 {
        self.games().div_ceil(2)
    }

    /// The number of pairs whose opening does not repeat an earlier one.
    pub fn distinct_pairs(&self) -> u32 {
        self.evidence.openings() as u32
    }

    /// The first entrant's share of the points, from 0 to 1. A draw counts as half a win. With no
    /// games the score is 0.5.
    pub fn score(&self) -> f64 {
        self.evidence.score()
    }

    /// The 95% confidence interval of the score. It is calculated with one extra opening won and one
    /// lost, so that a short, one-sided match does not look certain.
    pub fn score_interval(&self) -> [f64; 2] {
        self.evidence.estimate().interval()
    }

    /// The Elo difference that corresponds to the score. It is infinite for a score of 0 or 1.
    pub fn elo(&self) -> f64 {
        elo(self.score())
    }

    /// The 95% confidence interval of the Elo difference.
    pub fn elo_interval(&self) -> [f64; 2] {
        self.score_interval().map(elo)
    }

    /// The first entrant's mean final margin in discs, over the games that were not forfeited. It
    /// is `None` if there are no such games.
    pub fn mean_margin(&self) -> Option<f64> {
        self.played_out().map(|games| self.margins as f64 / games)
    }

    /// How many games were not forfeited, if there are any.
    fn played_out(&self) -> Option<f64> {
        Some(f64::from(self.games()) - self.forfeits.len() as f64).filter(|&games| games > 0.0)
    }

    /// The verdict of the sequential test, if the match has one.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.sprt?.verdict(self.evidence.estimate()))
    }

    /// The log-likelihood ratio of the sequential test, if the match has one. The test passes when
    /// this reaches [`Sprt::bound`], and fails when it reaches the negative of that bound.
    pub(crate) fn log_likelihood_ratio(&self) -> Option<f64> {
        Some(self.sprt?.log_likelihood_ratio(self.evidence.estimate()))
    }

    /// The totals of the first entrant and of the second.
    pub const fn entrants(&self) -> &[EntrantTotals; 2] {
        &self.entrants
    }

    /// The games that were forfeited, in order.
    pub fn forfeits(&self) -> &[ForfeitedGame] {
        &self.forfeits
    }
}

/// One entrant's totals in the [`Standings`].
#[derive(Clone, Debug)]
pub struct EntrantTotals {
    name: String,
    moves: u64,
    thinking: Duration,
    longest: Duration,
    forfeits: u32,
    mean_discs: Option<f64>,
}

impl EntrantTotals {
    /// The entrant's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of moves that the entrant chose, which excludes the moves of the openings.
    pub const fn moves(&self) -> u64 {
        self.moves
    }

    /// The time that those moves took, by the wall clock.
    pub const fn thinking(&self) -> Duration {
        self.thinking
    }

    /// The time that the slowest of them took.
    pub const fn longest_move(&self) -> Duration {
        self.longest
    }

    /// How many games it forfeited.
    pub const fn forfeits(&self) -> u32 {
        self.forfeits
    }

    /// The entrant's mean number of discs at the end of a game, with empty squares counted for the
    /// winner. Forfeited games are left out, and it is `None` if there are no others.
    pub const fn mean_discs(&self) -> Option<f64> {
        self.mean_discs
    }
}
