//! What a record holds, whatever its format.

mod branches;
mod date;
mod losses;
mod mark;
mod naming;
mod note;
mod printable;
mod record;
mod result;
mod serialization;
mod tag;
mod variations;

pub use branches::{Node, path_of};
pub use date::Date;
pub use losses::Losses;
pub use mark::Mark;
pub use note::Note;
pub use printable::printable;
pub use record::{Record, Theoretical};
pub use result::{Ending, StatedResult};
pub use tag::{OtherTag, Tag};
pub use variations::TreeError;
