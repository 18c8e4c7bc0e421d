use alloc::{format, string::String};

use reversi_core::{Color, Level, Outcome};

use crate::{Opponent, Settings};

/// How a game ended, as the [`Tally`] counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// The player beat the computer.
    Win(Level),
    /// The computer beat the player.
    Loss(Level),
    /// The player drew with the computer.
    Draw(Level),
    /// A game between two players.
    TwoPlayers(Outcome),
}

impl GameResult {
    /// What an outcome is to the player who has these settings.
    pub fn new(settings: Settings, outcome: Outcome) -> Self {
        match (settings.opponent(), outcome) {
            (Opponent::Human, _) => Self::TwoPlayers(outcome),
            (_, Outcome::Draw) => Self::Draw(settings.level()),
            (_, Outcome::Win(winner)) if winner == settings.color() => Self::Win(settings.level()),
            (_, Outcome::Win(_)) => Self::Loss(settings.level()),
        }
    }

    const fn cell(self) -> (usize, usize) {
        match self {
            Self::Win(level) => (level as usize, 0),
            Self::Loss(level) => (level as usize, 1),
            Self::Draw(level) => (level as usize, 2),
            Self::TwoPlayers(Outcome::Win(color)) => (TWO_PLAYERS, color as usize),
            Self::TwoPlayers(Outcome::Draw) => (TWO_PLAYERS, 2),
        }
    }
}

/// The row after the levels'.
const TWO_PLAYERS: usize = Level::ALL.len();

/// Wins, losses and draws for each level, and black, white and draws for two players.
///
/// ```
/// use reversi_core::Level;
/// use reversi_play::{GameResult, Settings, Tally};
///
/// let mut tally = Tally::default();
/// tally.add(GameResult::Win(Level::Medium), 1);
/// assert_eq!(tally.count(GameResult::Win(Level::Medium)), 1);
/// assert_eq!(tally.summary(Settings::new()), "1 win, 0 losses, 0 draws");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    rows: [[u32; 3]; TWO_PLAYERS + 1],
}

impl Tally {
    /// How many games ended this way.
    pub const fn count(&self, result: GameResult) -> u32 {
        let (row, column) = result.cell();
        self.rows[row][column]
    }

    /// How many games were finished.
    pub fn total(&self) -> u64 {
        self.rows.as_flattened().iter().map(|&games| u64::from(games)).sum()
    }

    /// Counts `games` more that ended this way.
    pub const fn add(&mut self, result: GameResult, games: u32) {
        let (row, column) = result.cell();
        self.rows[row][column] = self.rows[row][column].saturating_add(games);
    }

    /// Raises each count to `other`'s, where that is higher.
    pub fn raise_to(&mut self, other: &Self) {
        for (result, games) in other.counts() {
            self.add(result, games.saturating_sub(self.count(result)));
        }
    }

    /// Each way to end that it counts, with the number of games that did.
    pub fn counts(&self) -> impl Iterator<Item = (GameResult, u32)> {
        let kinds = [GameResult::Win, GameResult::Loss, GameResult::Draw];
        let levels = Level::ALL.iter().flat_map(move |&level| kinds.map(|kind| kind(level)));
        let outcomes = [Outcome::Win(Color::Black), Outcome::Win(Color::White), Outcome::Draw];
        let results = levels.chain(outcomes.map(GameResult::TwoPlayers));
        results.map(|result| (result, self.count(result)))
    }

    /// The three counts for these settings: wins, losses and draws, or black, white and draws.
    pub const fn row(&self, settings: Settings) -> [u32; 3] {
        match settings.opponent() {
            Opponent::Computer => self.rows[settings.level() as usize],
            Opponent::Human => self.rows[TWO_PLAYERS],
        }
    }

    /// The [`row`](Self::row) for these settings, in words.
    pub fn summary(&self, settings: Settings) -> String {
        let games = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
        let [first, second, draws] = self.row(settings);
        let draws = games(draws, "draw", "draws");
        match settings.opponent() {
            Opponent::Computer => {
                let (wins, losses) = (games(first, "win", "wins"), games(second, "loss", "losses"));
                format!("{wins}, {losses}, {draws}")
            }
            Opponent::Human => {
                format!("{} {first}, {} {second}, {draws}", Color::Black, Color::White)
            }
        }
    }
}
