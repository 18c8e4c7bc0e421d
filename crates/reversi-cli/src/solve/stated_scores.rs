//! Checks the scores that a file of endgame problems states against the solver's.

use anyhow::bail;
use reversi_ai::{Report, Score};
use reversi_persist::Record;

/// Fails at the first score that `record` states, for its position or for a move, and that differs
/// from the solved `report`'s. With `outcome_only`, it compares only who wins.
pub fn check(record: &Record, report: &Report, outcome_only: bool) -> anyhow::Result<()> {
    let differs = |stated: i32, proven: Score| {
        proven.round() != if outcome_only { stated.signum() } else { stated }
    };
    let describe = |proven: Score| match (outcome_only, proven.round()) {
        (false, _) => format!("scores {proven}"),
        (true, ..0) => "loses".into(),
        (true, 0) => "draws".into(),
        (true, _) => "wins".into(),
    };
    if let Some(stated) = record.stated_score().filter(|&it| differs(it, report.score())) {
        let truth = describe(report.score());
        bail!("the input states {stated:+}, but perfect play {truth}");
    }
    for scored in report.moves() {
        let mut listed = record.move_scores().iter().filter(|it| it.0 == scored.played());
        if let Some((played, stated)) = listed.find(|it| differs(it.1, scored.score())) {
            let truth = describe(scored.score());
            bail!("the input states {stated:+} for {played}, but it {truth}");
        }
    }
    Ok(())
}
