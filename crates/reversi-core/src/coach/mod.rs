//! What the coach says, as typed values that print as English.
//!
//! This crate only defines them, so that an app can hold and show them without linking the engine.
//! `reversi-ai` works them out. They need the `coach` feature, and an allocator.

mod advice;
mod comment;
mod explanation;
mod idea;
mod reason;
mod wording;

pub use advice::{Advice, Judgement};
pub use comment::{Comment, Remark};
pub use explanation::Explanation;
#[doc(hidden)]
pub use explanation::Phrase;
pub use idea::Idea;
pub use reason::Reason;
#[doc(hidden)]
pub use wording::{List, Spaced};
