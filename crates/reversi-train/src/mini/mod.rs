//! Makes the data of the small opponent, `reversi-mini`.

pub mod dial;
pub mod fit;
mod model;
