//! The ids of the counted games. They are packed into one string, since a list of a thousand would
//! slow down every start and every move.

use base64::{Engine, prelude::BASE64_STANDARD};
use reversi_play::GameId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(into = "String", try_from = "Written")]
pub struct Ids(pub Vec<GameId>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected ids in Base64, or a list of ids in hexadecimal")]
enum Written {
    Packed(String),
    /// As formats 1 and 2 have them.
    Listed(Vec<GameId>),
}

impl From<Ids> for String {
    fn from(Ids(ids): Ids) -> Self {
        BASE64_STANDARD
            .encode(Vec::from_iter(ids.iter().map(|id| id.0.to_be_bytes())).as_flattened())
    }
}

impl TryFrom<Written> for Ids {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        match written {
            Written::Listed(ids) => Ok(Self(ids)),
            Written::Packed(text) => {
                match BASE64_STANDARD.decode(text).as_deref().map(<[u8]>::as_chunks) {
                    Ok((ids, [])) => {
                        Ok(Self(ids.iter().map(|&id| GameId(u64::from_be_bytes(id))).collect()))
                    }
                    _ => Err("expected ids of eight bytes each, in Base64"),
                }
            }
        }
    }
}
