//! What a record holds, whatever its format.

mod date;
mod losses;
mod naming;
mod note;
mod printable;
mod record;
mod result;
mod serialization;
mod tag;

pub use date::Date;
pub use losses::Losses;
pub use note::Note;
pub use printable::printable;
pub use record::{Record, Theoretical};
pub use result::{Ending, StatedResult};
pub use tag::{OtherTag, Tag};
