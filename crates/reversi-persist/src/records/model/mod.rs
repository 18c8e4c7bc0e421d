//! What a record holds, whatever its format.

mod branches;
mod date;
mod loss;
mod losses;
mod mark;
mod naming;
mod note;
mod record;
mod result;
mod serialization;
mod tag;
mod turning;
mod variations;

pub use branches::{Node, path_of};
pub use date::Date;
pub use loss::{Caveat, Loss};
pub use losses::Losses;
pub use mark::Mark;
pub use note::Note;
pub use record::{Record, Theoretical};
pub use result::{Ending, StatedResult};
pub use tag::{OtherTag, Tag};
pub use variations::TreeError;
