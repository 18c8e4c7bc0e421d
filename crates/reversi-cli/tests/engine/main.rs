//! The commands that lend the engine to programs and to learners, as a script uses them.

mod analyze;
mod bench;
mod check;
mod gtp;
mod interface;
mod matches;
mod nboard;
mod program;
mod puzzle;
mod review;
mod solve;
mod tournament;
