//! The commands that run the engine for others, as a program or a script uses them.

mod gtp;
mod matches;
mod nboard;
mod program;
mod solve;
