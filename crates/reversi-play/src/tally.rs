use alloc::collections::BTreeMap;
use core::fmt;

use reversi_core::{Goal, Level, Outcome, Shape};

use crate::{Seat, Settings};

/// The index of the row for two-player games, which follows the rows of the levels.
const TWO_PLAYERS: usize = Level::ALL.len();
/// The index of the last row, which all ratings share.
const RATINGS: usize = TWO_PLAYERS + 1;

/// The counts of finished games. There is a row for each level, one for all ratings together, and
/// one for two-player games. Each board and each goal has rows of its own.
///
/// ```
/// let mut session = reversi_play::Session::new(0);
/// session.resign()?;
/// assert_eq!(session.tally().summary(session.settings()).to_string(), "0 wins, 1 loss, 0 draws");
/// # Ok::<(), reversi_play::Refusal>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// A row of zeros is left out, so that equal tallies compare as equal.
    rows: BTreeMap<Key, [u32; 3]>,
}

/// A row's board, its goal and the index of its opponent.
type Key = (Shape, Goal, usize);

/// One row of a [`Tally`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(untagged))]
#[allow(missing_docs, reason = "each variant's example shows its fields")]
pub enum TallyRow {
    /// `1 win, 2 losses, 0 draws`
    Computer { wins: u32, losses: u32, draws: u32 },
    /// `black 1, white 2, 0 draws`
    TwoPlayers { black: u32, white: u32, draws: u32 },
}

impl Tally {
    /// The row for games with these settings.
    pub fn summary(&self, settings: Settings) -> TallyRow {
        self.row(key_of(settings))
    }

    /// How many games were counted.
    pub fn total(&self) -> u64 {
        self.rows.values().flatten().map(|&games| u64::from(games)).sum()
    }

    /// The board and the goal of each row that has a game.
    pub fn variants(&self) -> impl Iterator<Item = (Shape, Goal)> {
        self.rows.keys().map(|&(board, goal, _)| (board, goal))
    }

    /// Counts a game with these settings, if they have an [even](crate::Start::is_even) start.
    pub fn add(&mut self, settings: Settings, outcome: Outcome) {
        let column = outcome.winner().map_or(2, |it| usize::from(it != settings.favoured()));
        if settings.start().is_even() {
            let games = &mut self.rows.entry(key_of(settings)).or_default()[column];
            *games = games.saturating_add(1);
        }
    }

    /// Combines each count with the same count of `other`.
    pub fn combine(&mut self, other: &Self, operation: fn(u32, u32) -> u32) {
        other.rows.keys().for_each(|&key| _ = self.rows.entry(key).or_default());
        self.rows.retain(|&key, own| {
            let other = other.counts(key);
            *own = [0, 1, 2].map(|column| operation(own[column], other[column]));
            *own != [0; 3]
        });
    }

    fn counts(&self, key: Key) -> [u32; 3] {
        self.rows.get(&key).copied().unwrap_or_default()
    }

    fn row(&self, key @ (.., index): Key) -> TallyRow {
        match (index, self.counts(key)) {
            (TWO_PLAYERS, [black, white, draws]) => TallyRow::TwoPlayers { black, white, draws },
            (_, [wins, losses, draws]) => TallyRow::Computer { wins, losses, draws },
        }
    }
}

const fn key_of(settings: Settings) -> Key {
    let index = match settings.opponents_seat() {
        Seat::Human => TWO_PLAYERS,
        Seat::Level(level) => level as usize,
        Seat::Rating(_) | Seat::Adaptive(_) => RATINGS,
    };
    (settings.board(), settings.goal(), index)
}

impl fmt::Display for TallyRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count, ending| if count == 1 { "" } else { ending };
        let (Self::Computer { draws, .. } | Self::TwoPlayers { draws, .. }) = *self;
        match *self {
            Self::Computer { wins, losses, .. } => {
                write!(
                    f,
                    "{wins} win{}, {losses} loss{}",
                    plural(wins, "s"),
                    plural(losses, "es")
                )?;
            }
            Self::TwoPlayers { black, white, .. } => write!(f, "black {black}, white {white}")?,
        }
        write!(f, ", {draws} draw{}", plural(draws, "s"))
    }
}

/// A tally is a map from each row's name to its counts. The name of a variant's row ends in its
/// board and its goal, as in `hard 6x6 most`. Those rows and that for ratings are left out while they
/// are empty.
#[cfg(feature = "serde")]
mod serialization {
    use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::{Goal, Key, Level, RATINGS, Shape, TWO_PLAYERS, Tally};

    #[derive(Deserialize)]
    struct Row {
        #[serde(alias = "black")]
        wins: u32,
        #[serde(alias = "white")]
        losses: u32,
        draws: u32,
    }

    fn name(index: usize) -> &'static str {
        match index {
            TWO_PLAYERS => "two_players",
            RATINGS => "ratings",
            _ => Level::ALL[index].name(),
        }
    }

    fn key_named<E: de::Error>(text: &str) -> Result<Key, E> {
        let (opponent, board, goal) = match Vec::from_iter(text.split(' '))[..] {
            [opponent, board, goal] => {
                (opponent, board.parse().map_err(E::custom)?, goal.parse().map_err(E::custom)?)
            }
            _ => (text, Shape::USUAL, Goal::Most),
        };
        let index = match [TWO_PLAYERS, RATINGS].into_iter().find(|&it| name(it) == opponent) {
            Some(index) => index,
            None => opponent.parse::<Level>().map_err(E::custom)? as usize,
        };
        Ok((board, goal, index))
    }

    impl Serialize for Tally {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let mut keys =
                Vec::from_iter((0..RATINGS).map(|index| (Shape::USUAL, Goal::Most, index)));
            let others = Vec::from_iter(self.rows.keys().filter(|key| !keys.contains(key)));
            keys.extend(others);
            serializer.collect_map(keys.into_iter().map(|key| match key {
                (Shape::USUAL, Goal::Most, index) => (name(index).into(), self.row(key)),
                (board, goal, index) => (format!("{} {board} {goal}", name(index)), self.row(key)),
            }))
        }
    }

    impl<'de> Deserialize<'de> for Tally {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let mut rows = BTreeMap::new();
            for (name, Row { wins, losses, draws }) in
                BTreeMap::<String, _>::deserialize(deserializer)?
            {
                rows.insert(key_named(&name)?, [wins, losses, draws]);
            }
            rows.retain(|_, counts| *counts != [0; 3]);
            Ok(Self { rows })
        }
    }
}
