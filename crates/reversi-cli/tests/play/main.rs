//! `reversi play` and `reversi status`, as a player or a script uses them.

mod clubs;
mod faults;
#[cfg(unix)]
mod full_screen;
mod home;
mod keeping;
mod line_mode;
#[cfg(unix)]
mod pty;
mod ratings;

/// Black wins 13-0, a move a line.
const WIPEOUT: &str = "d3\nc3\nb3\nd2\ne1\nd6\nd7\ne3\nf4\n";
