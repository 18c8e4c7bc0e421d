//! Fits ratings to many pairings at once, by the model of Bradley and Terry, which is Elo's.
//!
//! The intervals come from the profile likelihood, so after a clean sweep they reach much further
//! up than down. Ratings are in nats until the end.

use std::collections::BTreeMap;

use crate::matches::statistics::Z_95;

const ELO_PER_NAT: f64 = 400.0 / std::f64::consts::LN_10;
/// The inverse variance of a rating before any game: they are taken to spread by 1,000 Elo.
const PRIOR: f64 = (ELO_PER_NAT / 1000.0) * (ELO_PER_NAT / 1000.0);
/// Games from one opening are taken to be copies until about eight openings show otherwise.
const DISTRUST: f64 = 2.0;

/// The games that two players had from one opening, and the first one's points.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub players: [usize; 2],
    pub games: f64,
    pub points: f64,
}

/// Each player's rating and its 95% interval, given how many different `openings` the `meetings` had.
pub fn fit(players: usize, meetings: &[Meeting], openings: usize) -> Vec<(f64, [f64; 2])> {
    let (unpulled, mut ratings) = (vec![0.0; players], vec![0.0; players]);
    Model::new(meetings, 1.0).climb(&mut ratings, &unpulled);
    let sharing = meetings.len() as f64 / openings.max(1) as f64;
    let model = Model::new(meetings, (sharing * dispersion(meetings, &ratings)).max(1.0));
    model.climb(&mut ratings, &unpulled);
    let interval =
        |player| [-1.0, 1.0].map(|side| ELO_PER_NAT * model.bound(&ratings, player, side));
    (0..players).map(|player| (ELO_PER_NAT * ratings[player], interval(player))).collect()
}

fn chance(ratings: &[f64], [a, b]: [usize; 2]) -> f64 {
    1.0 / (1.0 + (ratings[b] - ratings[a]).exp())
}

/// How many times more the meetings' results vary than those of independent games would.
fn dispersion(meetings: &[Meeting], ratings: &[f64]) -> f64 {
    let usual_games =
        meetings.iter().map(|it| it.games).sum::<f64>() / meetings.len().max(1) as f64;
    let (mut seen, mut expected) = (DISTRUST * usual_games, DISTRUST);
    for &Meeting { players, games, points } in meetings {
        let chance = chance(ratings, players);
        seen += (points - games * chance).powi(2) / games;
        expected += chance * (1.0 - chance);
    }
    seen / expected
}

/// The games and the points of each pair of players, counted as so many independent games.
struct Model(BTreeMap<[usize; 2], (f64, f64)>);

impl Model {
    fn new(meetings: &[Meeting], dispersion: f64) -> Self {
        let mut pairs = BTreeMap::<_, (f64, f64)>::new();
        for meeting in meetings {
            let (games, points) = pairs.entry(meeting.players).or_default();
            (*games, *points) =
                (*games + meeting.games / dispersion, *points + meeting.points / dispersion);
        }
        Self(pairs)
    }

    fn log_likelihood(&self, ratings: &[f64]) -> f64 {
        let of_games = self.0.iter().map(|(&[a, b], &(games, points))| {
            points * chance(ratings, [a, b]).ln() + (games - points) * chance(ratings, [b, a]).ln()
        });
        of_games.sum::<f64>() - ratings.iter().map(|it| PRIOR * it * it / 2.0).sum::<f64>()
    }

    /// Newton's method, for the likeliest ratings when each is also pulled by a constant force.
    fn climb(&self, ratings: &mut [f64], pull: &[f64]) {
        for _ in 0..200 {
            let mut slopes =
                Vec::from_iter(ratings.iter().zip(pull).map(|(it, pull)| pull - PRIOR * it));
            let mut curvature = vec![vec![0.0; ratings.len()]; ratings.len()];
            (0..ratings.len()).for_each(|player| curvature[player][player] = PRIOR);
            for (&[a, b], &(games, points)) in &self.0 {
                let chance = chance(ratings, [a, b]);
                for (own, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
                    slopes[own] += sign * (points - games * chance);
                    curvature[own][own] += games * chance * (1.0 - chance);
                    curvature[own][other] -= games * chance * (1.0 - chance);
                }
            }
            let steps = solve(curvature, slopes);
            let longest = steps.iter().fold(0.0, |longest: f64, step| longest.max(step.abs()));
            // The curvature changes too much over a long step.
            ratings
                .iter_mut()
                .zip(steps)
                .for_each(|(it, step)| *it += step / (2.0 * longest).max(1.0));
            if longest < 1e-4 {
                break;
            }
        }
    }

    /// How far the rating of `player` can be pulled to one `side`, against all the others, before
    /// the games become too unlikely.
    fn bound(&self, best: &[f64], player: usize, side: f64) -> f64 {
        let limit = self.log_likelihood(best) - Z_95 * Z_95 / 2.0;
        let (mut ratings, mut weak, mut strong) = (best.to_vec(), 0.1, f64::INFINITY);
        while strong > 1.002 * weak {
            let force = (2.0 * weak).min(f64::midpoint(weak, strong));
            let mut pull = vec![-side * force / best.len() as f64; best.len()];
            pull[player] += side * force;
            self.climb(&mut ratings, &pull);
            *(if self.log_likelihood(&ratings) > limit { &mut weak } else { &mut strong }) = force;
        }
        ratings[player]
    }
}

/// Gauss-Jordan elimination, which needs no pivoting as the diagonal dominates.
fn solve(mut matrix: Vec<Vec<f64>>, mut values: Vec<f64>) -> Vec<f64> {
    for pivot in 0..values.len() {
        let (line, value) = (matrix[pivot].clone(), values[pivot]);
        for (_, (row, own)) in
            matrix.iter_mut().zip(&mut values).enumerate().filter(|&(at, _)| at != pivot)
        {
            let factor = row[pivot] / line[pivot];
            row.iter_mut().zip(&line).skip(pivot).for_each(|(cell, above)| *cell -= factor * above);
            *own -= factor * value;
        }
    }
    values.iter().enumerate().map(|(at, value)| value / matrix[at][at]).collect()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    const TRUTH: [f64; 4] = [-350.0, -50.0, 0.0, 400.0];

    /// Each opening gives two results, and each of those is repeated `copies` times.
    fn simulated(seed: u64, openings: usize, copies: f64) -> Vec<Meeting> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let pairs = (0..4).flat_map(|a| (a + 1..4).flat_map(move |b| vec![[a, b]; openings]));
        Vec::from_iter(pairs.map(|players @ [a, b]| {
            let chance = 1.0 / (1.0 + 10_f64.powf((TRUTH[b] - TRUTH[a]) / 400.0));
            let wins = (0..2).filter(|_| random.random_bool(chance)).count() as f64;
            Meeting { players, games: 2.0 * copies, points: wins * copies }
        }))
    }

    #[test]
    fn the_ratings_are_those_of_zermelos_iteration() {
        let (meetings, mut strengths) = (simulated(1, 50, 1.0), [1.0_f64; 4]);
        for player in (0..4).cycle().take(2000) {
            let (mut points, mut weight) = (0.0, 0.0);
            for it in meetings.iter().filter(|it| it.players.contains(&player)) {
                points += if it.players[0] == player { it.points } else { it.games - it.points };
                weight += it.games / (strengths[it.players[0]] + strengths[it.players[1]]);
            }
            strengths[player] = points / weight;
        }
        let expected = strengths.map(|it| 400.0 * it.log10());
        for ((elo, _), own) in fit(4, &meetings, meetings.len()).into_iter().zip(expected) {
            assert!(
                (elo - own + expected.iter().sum::<f64>() / 4.0).abs() < 2.0,
                "{elo} {expected:?}"
            );
        }
    }

    #[test]
    fn the_intervals_hold_the_truth_even_if_games_are_repeated() {
        for (openings, copies) in [(1, 500.0), (5, 20.0), (50, 1.0)] {
            let held = (0..100).flat_map(|seed| {
                let meetings = simulated(seed, openings, copies);
                fit(4, &meetings, meetings.len()).into_iter().zip(TRUTH)
            });
            let held =
                held.filter(|((_, [low, high]), truth)| (low..high).contains(&truth)).count();
            println!("{openings} openings: {held} of 400");
            assert!(held >= 372 && (openings < 50 || held < 396));
        }
    }

    #[test]
    fn a_clean_sweep_is_finite_and_proves_a_gap() {
        let sweep = [Meeting { players: [0, 1], games: 2.0, points: 2.0 }; 50];
        let (elo, [low, high]) = fit(2, &sweep, 50)[0];
        assert!(200.0 < low && low < elo && elo < high && high < 2000.0, "{low} {elo} {high}");
    }
}
