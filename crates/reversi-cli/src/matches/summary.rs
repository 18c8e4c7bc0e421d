//! The result of a match, as text or as JSON.

use std::fmt;

use serde::Serialize;

use super::{
    standings::Standings,
    statistics::{Sprt, Verdict, elo},
};

/// All figures are from the first player's side. In JSON an infinite Elo is null.
#[derive(Serialize)]
pub struct Summary<'a> {
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    score: f64,
    score_interval: [f64; 2],
    mean_margin: Option<f64>,
    elo: f64,
    elo_interval: [f64; 2],
    players: [Player<'a>; 2],
    forfeits: Vec<Forfeit<'a>>,
    sprt: Option<Test>,
    seed: u64,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    mean_discs: Option<f64>,
    moves: u64,
    seconds: f64,
    longest_seconds: f64,
    forfeits: usize,
}

#[derive(Serialize)]
struct Forfeit<'a> {
    game: u32,
    player: &'a str,
    reason: &'a str,
}

#[derive(Serialize)]
struct Test {
    elo0: f64,
    elo1: f64,
    llr: f64,
    bound: f64,
    verdict: Verdict,
}

impl<'a> Summary<'a> {
    pub fn new(
        standings: &'a Standings,
        names: [&'a str; 2],
        sprt: Option<Sprt>,
        seed: u64,
    ) -> Self {
        let (pairs, mean_margin) = (standings.pairs(), standings.mean_margin());
        let players = [(0, 1.0), (1, -1.0)].map(|(side, sign)| Player {
            name: names[side],
            mean_discs: mean_margin.map(|margin| 32.0 + sign * margin / 2.0),
            moves: standings.sides[side].moves,
            seconds: standings.sides[side].thinking.as_secs_f64(),
            longest_seconds: standings.sides[side].longest.as_secs_f64(),
            forfeits: standings.forfeits.iter().filter(|forfeit| forfeit.side == side).count(),
        });
        let forfeits = standings.forfeits.iter().map(|forfeit| Forfeit {
            game: forfeit.game,
            player: names[forfeit.side],
            reason: &forfeit.reason,
        });
        Self {
            games: standings.games(),
            wins: standings.wins,
            draws: standings.draws,
            losses: standings.losses,
            score: standings.score(),
            score_interval: pairs.interval(),
            mean_margin,
            elo: elo(standings.score()),
            elo_interval: pairs.interval().map(elo),
            players,
            forfeits: forfeits.collect(),
            sprt: sprt.map(|test| Test {
                elo0: test.elo0,
                elo1: test.elo1,
                llr: test.log_likelihood_ratio(pairs),
                bound: Sprt::bound(),
                verdict: test.verdict(pairs),
            }),
            seed,
        }
    }

    fn write_players(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "discs    thinking      a move     longest  forfeits  player")?;
        self.players.iter().try_for_each(|player| {
            let discs = player.mean_discs.map_or("-".into(), |discs| format!("{discs:.1}"));
            let Player { name, seconds, forfeits, .. } = player;
            let mean = 1000.0 * seconds / player.moves.max(1) as f64;
            let longest = 1000.0 * player.longest_seconds;
            writeln!(
                f,
                "{discs:>5} {seconds:>9.2} s {mean:>8.2} ms {longest:>8.1} ms {forfeits:>9}  {name}"
            )
        })
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, wins, draws, losses, seed, players: [a, b], .. } = self;
        writeln!(f, "{} against {}, seed {seed}\n", a.name, b.name)?;
        writeln!(f, "games   {games}: {wins} won, {draws} drawn, {losses} lost")?;
        let [low, high] = self.score_interval.map(|score| 100.0 * score);
        writeln!(f, "score   {:.1}% (95%: {low:.1} to {high:.1})", 100.0 * self.score)?;
        let [low, high] = self.elo_interval;
        writeln!(f, "Elo     {:+.0} (95%: {low:+.0} to {high:+.0})", self.elo)?;
        if let Some(margin) = self.mean_margin {
            writeln!(f, "margin  {margin:+.2} discs a game")?;
        }
        if let Some(Test { elo0, elo1, llr, bound, verdict }) = &self.sprt {
            let verdict = match verdict {
                Verdict::Passed => format!("passed: {elo1:+} Elo rather than {elo0:+}"),
                Verdict::Failed => format!("failed: {elo0:+} Elo rather than {elo1:+}"),
                Verdict::Undecided => format!("undecided between {elo0:+} and {elo1:+} Elo"),
            };
            writeln!(f, "test    {verdict} (log-likelihood ratio {llr:.2}, bounds ±{bound:.2})")?;
        }
        writeln!(f)?;
        self.write_players(f)
    }
}
