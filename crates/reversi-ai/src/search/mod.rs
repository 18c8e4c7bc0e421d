//! Principal-variation search (Marsland and Campbell, 1982), to a horizon or to the end of the game.
//!
//! `pv_search` follows the principal variation with an open window, and asks `null_window_search`
//! to prove that each other move is no better. Scores are fail-soft. A pass costs no depth, and a
//! depth equal to the number of empty squares means the end of the game.

mod aspiration;
mod cutoffs;
mod description;
#[cfg(feature = "std")]
mod helpers;
mod journal;
mod late_moves;
mod leaves;
mod move_picker;
mod node;
mod null_window;
mod ordering;
mod principal_variation;
mod pruning;
mod ranking;
mod resources;
mod root;
mod searcher;
#[cfg(feature = "std")]
mod split;
#[cfg(feature = "std")]
mod thread_pool;
mod time_manager;

pub use self::description::Search;
pub(crate) use self::{
    aspiration::Aim,
    journal::Journal,
    node::{Node, Window},
    pruning::Selectivity,
    resources::{Driver, Resources},
    root::Root,
    searcher::{Aborted, Searcher},
    time_manager::{Slice, Spent, TimeManager},
};
