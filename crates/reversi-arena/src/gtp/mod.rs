//! The Go Text Protocol, version 2, as Othello programs use it.

mod byo_yomi;
mod controller;
mod gogui;
mod server;

pub use controller::Controller;
pub use server::serve;
