use std::fmt;

use reversi_play::GameId;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// A game's id as text, since most tools that read JSON would round a 64-bit number.
///
/// A save holds a thousand and is written at every move, so none of them allocates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HexId(pub GameId);

impl Serialize for HexId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digit =
            |place| b"0123456789abcdef"[(u64::from(self.0) >> (60 - 4 * place)) as usize % 16];
        let digits: [u8; 16] = std::array::from_fn(digit);
        serializer.serialize_str(str::from_utf8(&digits).map_err(ser::Error::custom)?)
    }
}

impl<'de> Deserialize<'de> for HexId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Digits)
    }
}

struct Digits;

impl de::Visitor<'_> for Digits {
    type Value = HexId;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an id of 16 hexadecimal digits")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<HexId, E> {
        let number = u64::from_str_radix(text, 16);
        number
            .map(|id| HexId(id.into()))
            .map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}
