//! INPUT, and the commands that need no engine, as a script uses them.

mod convert;
mod input;
mod manual;
mod overwriting;
#[allow(dead_code)]
#[path = "../engine/program.rs"]
mod program;
#[cfg(unix)]
mod shell;

/// Three games, of which the second is illegal.
const PGN: &str = "[Black \"Club Alpha\"]\n1. f5 d6 2. c3\n[White \"Gamma\"]\n1. f5 a1\n\
                   [Black \"Club Beta\"]\n[White \"Club Alpha\"]\n1. d3";
