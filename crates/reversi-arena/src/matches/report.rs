//! The standings as text.

use std::fmt;

use super::{EntrantTotals, Standings, Verdict, write_forfeits};

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b] = self.entrants();
        writeln!(f, "{} against {}, seed {}\n", a.name(), b.name(), self.seed)?;
        let (wins, draws, losses) = (self.wins(), self.draws(), self.losses());
        write!(f, "games   {}: {wins} won, {draws} drawn, {losses} lost", self.games())?;
        if self.games() == 0 {
            return Ok(());
        }
        writeln!(f)?;
        write_estimates(self, f)?;
        write_test(self, f)?;
        write!(f, "\ndiscs    thinking      a move     longest  forfeits  player")?;
        self.entrants().iter().try_for_each(|totals| write_totals(totals, f))?;
        write_forfeits(self.forfeits(), f)
    }
}

fn write_estimates(standings: &Standings, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match (standings.pairs(), standings.distinct_pairs()) {
        (pairs, distinct) if pairs == distinct => writeln!(f, "pairs   {pairs}, all distinct")?,
        (pairs, distinct) => writeln!(
            f,
            "pairs   {pairs}, only {distinct} distinct: a repeated opening adds little evidence"
        )?,
    }
    let [low, high] = standings.score_interval().map(|score| 100.0 * score);
    writeln!(f, "score   {:.1}% (95%: {low:.1} to {high:.1})", 100.0 * standings.score())?;
    let [low, high] = standings.elo_interval();
    writeln!(f, "Elo     {:+.0} (95%: {low:+.0} to {high:+.0})", standings.elo())?;
    standings
        .mean_margin()
        .map_or(Ok(()), |margin| writeln!(f, "margin  {margin:+.2} discs a game"))
}

fn write_test(standings: &Standings, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Some(test) = standings.sprt else { return Ok(()) };
    let (elo0, elo1, estimate) = (test.elo0(), test.elo1(), standings.evidence.estimate());
    match test.verdict(estimate) {
        Verdict::Passed => write!(f, "test    passed: {elo1:+} Elo rather than {elo0:+}")?,
        Verdict::Failed => write!(f, "test    failed: {elo0:+} Elo rather than {elo1:+}")?,
        Verdict::Undecided => write!(f, "test    undecided between {elo0:+} and {elo1:+} Elo")?,
    }
    let (ratio, bound) = (test.log_likelihood_ratio(estimate), test.bound());
    writeln!(f, " (log-likelihood ratio {ratio:.2}, bounds ±{bound:.2})")
}

fn write_totals(totals: &EntrantTotals, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let discs = totals.mean_discs().map_or("-".into(), |discs| format!("{discs:.1}"));
    let (name, forfeits, seconds) =
        (totals.name(), totals.forfeits(), totals.thinking().as_secs_f64());
    let mean = 1000.0 * seconds / totals.moves().max(1) as f64;
    let longest = 1000.0 * totals.longest_move().as_secs_f64();
    write!(
        f,
        "\n{discs:>5} {seconds:>9.2} s {mean:>8.2} ms {longest:>8.1} ms {forfeits:>9}  {name}"
    )
}
