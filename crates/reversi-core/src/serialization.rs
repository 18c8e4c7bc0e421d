//! Values are serialised as the text they print as, so reading one runs its parser's checks.

use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Color, Difficulty, Game, Grade, Level, Move, Position, Square};

struct Parser<T> {
    expected: &'static str,
    parsed: PhantomData<T>,
}

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Parser<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! as_text {
    ($($Type:ty: $expected:literal,)*) => {$(
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Parser { expected: $expected, parsed: PhantomData })
            }
        }
    )*};
}

as_text! {
    Color: "a colour",
    Difficulty: "a difficulty",
    Game: "a transcript",
    Grade: "a grade",
    Level: "a level",
    Move: "a move",
    Position: "a board string",
    Square: "a square",
}
