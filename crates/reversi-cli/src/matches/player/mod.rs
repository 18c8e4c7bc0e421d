//! The players that a referee can ask for a move.

mod built_in;
mod contract;
mod gtp;
mod nboard;
mod process;

pub use built_in::{Computer, Random};
pub use contract::{Fault, Player, Turn};
pub use gtp::Gtp;
pub use nboard::Nboard;
pub use process::Process;
