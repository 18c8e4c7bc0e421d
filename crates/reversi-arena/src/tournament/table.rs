//! The result of a tournament.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::ratings::{self, Meeting};
use crate::{Entrant, ForfeitedGame, PlayedGame, matches::write_forfeits};

/// The result of a [`Tournament`](crate::Tournament). It prints as a table, with the strongest
/// player first.
///
/// The ratings are fitted to all the games together, and their mean is 0. They are pulled very
/// slightly towards it, which keeps them finite after a clean sweep.
#[derive(Clone, Debug, Serialize)]
pub struct CrossTable {
    games: usize,
    resumed_games: usize,
    #[serde(rename = "players")]
    rows: Vec<TableRow>,
    forfeits: Vec<ForfeitedGame>,
    seed: u64,
}

/// One entrant's results in a [`CrossTable`].
#[derive(Clone, Debug, Serialize)]
pub struct TableRow {
    name: String,
    games: usize,
    score: f64,
    elo: f64,
    elo_interval: [f64; 2],
    against: Vec<Option<f64>>,
}

impl CrossTable {
    pub(super) fn new(
        entrants: &[Entrant],
        games: &[PlayedGame],
        resumed_games: usize,
        seed: u64,
    ) -> Self {
        let mut names = Vec::from_iter(entrants.iter().map(|entrant| entrant.name.as_str()));
        let (mut meetings, mut results) =
            (BTreeMap::new(), vec![vec![(0, 0.0); names.len()]; names.len()]);
        for played in games {
            let ([a, b], color, score) = (played.entrants, played.color_of_first, played.score());
            let new = Meeting { players: [a, b], games: 0.0, points: 0.0 };
            let meeting = meetings.entry((a, b, played.opening.canonical())).or_insert(new);
            (meeting.games, meeting.points) = (meeting.games + 1.0, meeting.points + score);
            for (own, other, color, score) in [(a, b, color, score), (b, a, !color, 1.0 - score)] {
                let (games, points) = &mut results[own][other];
                (*games, *points, names[own]) = (*games + 1, *points + score, played.player(color));
            }
        }
        let mut openings = Vec::from_iter(meetings.keys().map(|&(.., opening)| opening));
        openings.sort_unstable();
        openings.dedup();
        let fitted =
            ratings::fit(names.len(), &Vec::from_iter(meetings.into_values()), openings.len());

        let share = |&(games, points): &(usize, f64)| (games > 0).then(|| points / games as f64);
        let rows = fitted.into_iter().zip(results).enumerate().map(
            |(index, ((elo, elo_interval), results))| {
                let total =
                    results.iter().fold((0, 0.0), |all, one| (all.0 + one.0, all.1 + one.1));
                let (score, against) =
                    (share(&total).unwrap_or(0.5), results.iter().map(share).collect());
                TableRow {
                    name: distinct_name(&names, index),
                    games: total.0,
                    score,
                    elo,
                    elo_interval,
                    against,
                }
            },
        );
        let forfeits = games.iter().filter_map(|played| played.forfeited(played.number as u32 + 1));
        Self {
            games: games.len(),
            resumed_games,
            rows: rows.collect(),
            forfeits: forfeits.collect(),
            seed,
        }
    }

    /// How many games have ended.
    pub const fn games(&self) -> usize {
        self.games
    }

    /// How many of them were taken from the records of an interrupted run.
    pub const fn resumed_games(&self) -> usize {
        self.resumed_games
    }

    /// A row for each entrant, in the order in which they were given.
    pub fn rows(&self) -> &[TableRow] {
        &self.rows
    }

    /// The games that were forfeited, in order.
    pub fn forfeits(&self) -> &[ForfeitedGame] {
        &self.forfeits
    }
}

/// Entrants that were given the same name each get their number.
fn distinct_name(names: &[&str], index: usize) -> String {
    match names.iter().filter(|&&name| name == names[index]).count() {
        1 => names[index].into(),
        _ => format!("{} ({})", names[index], index + 1),
    }
}

impl TableRow {
    /// The entrant's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many games it played.
    pub const fn games(&self) -> usize {
        self.games
    }

    /// Its share of the points, from 0 to 1.
    pub const fn score(&self) -> f64 {
        self.score
    }

    /// Its rating, relative to the mean of all the entrants'.
    pub const fn elo(&self) -> f64 {
        self.elo
    }

    /// The 95% confidence interval of that rating.
    pub const fn elo_interval(&self) -> [f64; 2] {
        self.elo_interval
    }

    /// Its share of the points against each entrant, where they have played.
    pub fn against(&self) -> &[Option<f64>] {
        &self.against
    }
}

impl fmt::Display for CrossTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut order = Vec::from_iter(0..self.rows.len());
        order.sort_by(|&a, &b| self.rows[b].elo.total_cmp(&self.rows[a].elo));
        writeln!(f, "{} games, seed {}\n", self.games, self.seed)?;
        write!(f, " #    Elo    95% interval  games   score ")?;
        (1..=order.len()).try_for_each(|rank| write!(f, "{rank:>6}"))?;
        write!(f, "  player")?;
        for (rank, &index) in (1..).zip(&order) {
            let TableRow { name, games, score, elo, elo_interval: [low, high], against } =
                &self.rows[index];
            let [elo, low, high] = [elo, low, high].map(|it| it.round() as i32);
            write!(
                f,
                "\n{rank:>2} {elo:>+6}  {low:>+5} to {high:>+5} {games:>6} {:>6.1}% ",
                100.0 * score
            )?;
            for &other in &order {
                match against[other] {
                    Some(share) => write!(f, "{:>6.1}", 100.0 * share)?,
                    None => write!(f, "{:>6}", "-")?,
                }
            }
            write!(f, "  {name}")?;
        }
        write_forfeits(&self.forfeits, f)
    }
}
