#![doc = include_str!("../README.md")]

mod check;
#[cfg(feature = "ai")]
mod computer;
mod fault;
mod ggf;
mod gtp;
mod hash;
mod lines;
mod matches;
mod nboard;
mod outside;
mod pass_history;
mod player;
#[cfg(feature = "ai")]
mod rating_test;
mod seed;
mod server;
#[cfg(feature = "ai")]
mod spec;
mod tournament;

pub use check::{Answer, Check, CheckError};
#[cfg(feature = "ai")]
pub use computer::Computer;
pub use fault::Fault;
#[doc(hidden)]
pub use lines::BoundedLines;
pub use matches::{
    Entrant, EntrantTotals, ForfeitedGame, Match, MatchError, Openings, PlayedGame, Sprt,
    SprtError, Standings, Verdict,
};
pub use outside::OutsideEngine;
pub use player::{Player, Random, Turn};
#[cfg(feature = "ai")]
pub use rating_test::{RatingEstimate, RatingTest};
pub use server::Server;
#[cfg(feature = "ai")]
pub use spec::{PlayerSpec, SpecError};
pub use tournament::{CrossTable, TableRow, Tournament};
