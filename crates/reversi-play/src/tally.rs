use core::fmt;

use reversi_core::{Level, Outcome};

use crate::{Seat, Settings};

/// The index of the row for two-player games, which follows the rows of the levels.
const TWO_PLAYERS: usize = Level::ALL.len();
/// The index of the last row, which all ratings share.
const RATINGS: usize = TWO_PLAYERS + 1;

/// The counts of finished games. There is a row for each level, one for all ratings together, and
/// one for two-player games.
///
/// ```
/// let mut session = reversi_play::Session::new(0);
/// session.resign()?;
/// assert_eq!(session.tally().summary(session.settings()).to_string(), "0 wins, 1 loss, 0 draws");
/// # Ok::<(), reversi_play::Refusal>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    rows: [[u32; 3]; RATINGS + 1],
}

/// One row of a [`Tally`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
    pub const fn summary(&self, settings: Settings) -> TallyRow {
        self.row(index_of(settings))
    }

    /// How many games were counted.
    pub fn total(&self) -> u64 {
        self.rows.as_flattened().iter().map(|&games| u64::from(games)).sum()
    }

    /// Counts a game with these settings, if they have an [even](crate::Start::is_even) start.
    pub fn add(&mut self, settings: Settings, outcome: Outcome) {
        let column = outcome.winner().map_or(2, |it| usize::from(it != settings.favoured()));
        let games = &mut self.rows[index_of(settings)][column];
        *games = games.saturating_add(settings.start().is_even().into());
    }

    /// Combines each count with the same count of `other`.
    pub fn combine(&mut self, other: &Self, operation: fn(u32, u32) -> u32) {
        let pairs = self.rows.as_flattened_mut().iter_mut().zip(other.rows.as_flattened());
        pairs.for_each(|(own, &other)| *own = operation(*own, other));
    }

    const fn row(&self, index: usize) -> TallyRow {
        match (index, self.rows[index]) {
            (TWO_PLAYERS, [black, white, draws]) => TallyRow::TwoPlayers { black, white, draws },
            (_, [wins, losses, draws]) => TallyRow::Computer { wins, losses, draws },
        }
    }
}

const fn index_of(settings: Settings) -> usize {
    match settings.opponents_seat() {
        Seat::Human => TWO_PLAYERS,
        Seat::Level(level) => level as usize,
        Seat::Rating(_) | Seat::Adaptive(_) => RATINGS,
    }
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

/// A tally is a map from each row's name to its counts. The row for ratings is left out while it is
/// empty.
#[cfg(feature = "serde")]
mod serialization {
    use alloc::{collections::BTreeMap, string::String};

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::{Level, RATINGS, TWO_PLAYERS, Tally};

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

    impl Serialize for Tally {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let rows = RATINGS + usize::from(self.rows[RATINGS] != [0; 3]);
            serializer.collect_map((0..rows).map(|index| (name(index), self.row(index))))
        }
    }

    impl<'de> Deserialize<'de> for Tally {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let mut tally = Self::default();
            for (key, Row { wins, losses, draws }) in
                BTreeMap::<String, _>::deserialize(deserializer)?
            {
                let index = match [TWO_PLAYERS, RATINGS].into_iter().find(|&it| name(it) == key) {
                    Some(index) => index,
                    None => key.parse::<Level>().map_err(de::Error::custom)? as usize,
                };
                tally.rows[index] = [wins, losses, draws];
            }
            Ok(tally)
        }
    }
}
