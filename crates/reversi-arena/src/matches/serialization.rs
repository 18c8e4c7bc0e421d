//! The standings as data, such as JSON.

use serde::{Serialize, Serializer};

use super::{ForfeitedGame, Standings};

impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Summary::new(self).serialize(serializer)
    }
}

/// All figures are from the first player's side. An infinite Elo is null.
#[derive(Serialize)]
struct Summary<'a> {
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    pairs: u32,
    distinct_pairs: u32,
    score: f64,
    score_interval: [f64; 2],
    mean_margin: Option<f64>,
    elo: f64,
    elo_interval: [f64; 2],
    players: [PlayerFields<'a>; 2],
    forfeits: &'a [ForfeitedGame],
    sprt: Option<Test>,
    seed: u64,
}

#[derive(Serialize)]
struct PlayerFields<'a> {
    name: &'a str,
    mean_discs: Option<f64>,
    moves: u64,
    seconds: f64,
    longest_seconds: f64,
    forfeits: u32,
}

#[derive(Serialize)]
struct Test {
    elo0: f64,
    elo1: f64,
    llr: Option<f64>,
    bound: f64,
    verdict: Option<String>,
}

impl<'a> Summary<'a> {
    fn new(standings: &'a Standings) -> Self {
        let players = standings.entrants().each_ref().map(|totals| PlayerFields {
            name: totals.name(),
            mean_discs: totals.mean_discs(),
            moves: totals.moves(),
            seconds: totals.thinking().as_secs_f64(),
            longest_seconds: totals.longest_move().as_secs_f64(),
            forfeits: totals.forfeits(),
        });
        Self {
            games: standings.games(),
            wins: standings.wins(),
            draws: standings.draws(),
            losses: standings.losses(),
            pairs: standings.pairs(),
            distinct_pairs: standings.distinct_pairs(),
            score: standings.score(),
            score_interval: standings.score_interval(),
            mean_margin: standings.mean_margin(),
            elo: standings.elo(),
            elo_interval: standings.elo_interval(),
            players,
            forfeits: standings.forfeits(),
            sprt: standings.sprt.map(|test| Test {
                elo0: test.elo0(),
                elo1: test.elo1(),
                llr: standings.log_likelihood_ratio(),
                bound: test.bound(),
                verdict: standings.verdict().map(|verdict| verdict.to_string()),
            }),
            seed: standings.seed,
        }
    }
}
