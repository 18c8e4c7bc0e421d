//! Results are serialised field by field, and reading one checks what its methods rely on.

use alloc::vec::Vec;

use reversi_core::Move;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Report, Score, ScoredMove, StopReason, score::DISC};

/// Serialises a struct by its fields. One that is read must pass `is_sound`, or break the `rule`.
macro_rules! checked {
    (
        $Type:ident { $($(#[$attribute:meta])* $field:ident: $Field:ty),* $(,)? }
        $rule:literal => $is_sound:expr
    ) => {
        impl serde::Serialize for $Type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                #[derive(serde::Serialize)]
                struct $Type<'a> { $($(#[$attribute])* $field: &'a $Field),* }

                serde::Serialize::serialize(&$Type { $($field: &self.$field),* }, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $Type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                #[derive(serde::Deserialize)]
                struct $Type { $($(#[$attribute])* $field: $Field),* }

                let $Type { $($field),* } = serde::Deserialize::deserialize(deserializer)?;
                let is_sound: fn(&Self) -> bool = $is_sound;
                Some(Self { $($field),* })
                    .filter(is_sound)
                    .ok_or_else(|| serde::de::Error::custom($rule))
            }
        }
    };
}
pub(crate) use checked;

checked! {
    ScoredMove { line: Vec<Move>, score: Score, exact: bool }
    "a move's line must start with the move" => |scored| !scored.line.is_empty()
}

checked! {
    Report {
        moves: Vec<ScoredMove>,
        score: Score,
        depth: u32,
        exact: bool,
        nodes: u64,
        stop_reason: StopReason,
    }
    "a report's score must be that of its first move" => |report| {
        report.moves.first().is_none_or(|first| first.score == report.score)
    }
}

/// As a number of discs, which is an integer in text formats where it is whole.
impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() && self.0 % DISC == 0 {
            return serializer.serialize_i32(self.0 / DISC);
        }
        serializer.serialize_f64(f64::from(self.0) / f64::from(DISC))
    }
}

/// From a number of discs, rounded to the nearest 64th.
impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let discs = f64::deserialize(deserializer)?;
        let units = libm::round(discs * f64::from(DISC));
        if (f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&units) {
            Ok(Self(units as i32))
        } else {
            Err(de::Error::invalid_value(de::Unexpected::Float(discs), &"a score in discs"))
        }
    }
}
