//! What a record holds, whatever its format.

mod naming;
mod note;
mod printable;
mod record;
mod result;
mod tag;

pub use note::Note;

pub use record::{Record, WthorFields};
pub use result::{Ending, StatedResult};
pub use tag::Tag;
