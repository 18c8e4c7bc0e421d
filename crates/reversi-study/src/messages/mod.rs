//! What the app tells the player, as typed values. Their English is here and nowhere else.

mod caption;
mod notice;

pub use caption::{Caption, Extent};
pub use notice::Notice;
