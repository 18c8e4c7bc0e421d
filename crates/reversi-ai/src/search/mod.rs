//! Principal-variation search, to a horizon or to the end of the game.
//!
//! `principal` follows the best line with an open window, and asks `scout` to prove with a null
//! window that each other move is no better. Scores are fail-soft. A pass costs no depth, and a
//! depth equal to the number of empty squares means the end of the game.

mod aspiration;
#[cfg(feature = "std")]
mod crew;
mod journal;
mod leaves;
mod move_list;
mod node;
mod ordering;
mod principal;
mod pruning;
mod resources;
mod root;
mod scout;
mod selectivity;
#[cfg(feature = "std")]
mod split;
mod watch;
mod window;
mod worker;

pub(crate) use self::{
    aspiration::Aim,
    node::Node,
    resources::{Job, Resources},
    root::Root,
    selectivity::Selectivity,
    watch::{Slice, Spent, Watch},
    window::Window,
    worker::{Aborted, Bookmark, Worker},
};
