//! An opponent, a start and a time control are serialised as the text that they print as. A tally
//! is a map from each level's name, and from `two_players`, to three counts. It also has the key
//! `ratings` once a game against a rated opponent has been counted.

use alloc::string::String;
use core::fmt;

use reversi_core::{Color, Level, Outcome};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser::SerializeMap};

use crate::{GameResult, Opponent, Settings, Start, Tally, tally::RATINGS};

const TWO_PLAYERS: &str = "two_players";
const AGAINST_RATINGS: &str = "ratings";

#[derive(Serialize, Deserialize)]
struct LevelRow {
    wins: u32,
    losses: u32,
    draws: u32,
}

#[derive(Serialize, Deserialize)]
struct TwoPlayerRow {
    black: u32,
    white: u32,
    draws: u32,
}

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

as_text!(Opponent, Start);

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ratings = Some(self.rows[RATINGS]).filter(|&row| row != [0; 3]);
        let mut map =
            serializer.serialize_map(Some(Level::ALL.len() + 1 + ratings.iter().len()))?;
        for &level in Level::ALL {
            let [wins, losses, draws] = self.row(Settings::new().with_level(level));
            map.serialize_entry(level.name(), &LevelRow { wins, losses, draws })?;
        }
        let [black, white, draws] = self.row(Settings::new().with_opponent(Opponent::Human));
        map.serialize_entry(TWO_PLAYERS, &TwoPlayerRow { black, white, draws })?;
        if let Some([wins, losses, draws]) = ratings {
            map.serialize_entry(AGAINST_RATINGS, &LevelRow { wins, losses, draws })?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Tally {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Rows)
    }
}

struct Rows;

impl<'de> de::Visitor<'de> for Rows {
    type Value = Tally;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a tally")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut rows: A) -> Result<Tally, A::Error> {
        let mut tally = Tally::default();
        while let Some(name) = rows.next_key::<String>()? {
            if name == TWO_PLAYERS {
                let row: TwoPlayerRow = rows.next_value()?;
                tally.add(GameResult::TwoPlayers(Outcome::Win(Color::Black)), row.black);
                tally.add(GameResult::TwoPlayers(Outcome::Win(Color::White)), row.white);
                tally.add(GameResult::TwoPlayers(Outcome::Draw), row.draws);
            } else if name == AGAINST_RATINGS {
                let LevelRow { wins, losses, draws } = rows.next_value()?;
                tally.rows[RATINGS] = [wins, losses, draws];
            } else {
                let level = name.parse().map_err(de::Error::custom)?;
                let row: LevelRow = rows.next_value()?;
                tally.add(GameResult::Win(level), row.wins);
                tally.add(GameResult::Loss(level), row.losses);
                tally.add(GameResult::Draw(level), row.draws);
            }
        }
        Ok(tally)
    }
}
