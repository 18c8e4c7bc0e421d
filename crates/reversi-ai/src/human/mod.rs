//! Playing like a person of a given rating. See `docs/ratings.md`.
//!
//! Each legal move has an appeal, from how it looks and from what a search finds that it loses. Its
//! likelihood grows exponentially with that, as in Regan and Haworth (2011), and a move is drawn.

pub(crate) mod foresight;
mod likelihoods;
pub(crate) mod model;
mod persona;
pub(crate) mod sight;
pub(crate) mod style;

pub use likelihoods::Likelihoods;
pub(crate) use persona::Persona;
