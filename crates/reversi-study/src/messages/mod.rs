//! What the app tells the player, as typed values.

mod caption;
#[cfg(feature = "languages")]
mod json;
mod notice;

pub use caption::{Caption, Extent};
#[cfg(feature = "languages")]
pub use json::say_json;
pub use notice::Notice;
