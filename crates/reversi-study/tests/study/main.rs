//! The app with no screen: scripted scenarios, one module to a topic.

mod clocks;
mod coach;
mod devices;
mod drills;
mod editor;
mod exploring;
mod files;
mod format_2;
mod format_3;
mod history;
#[cfg(feature = "languages")]
mod languages;
mod library;
mod playing;
mod puzzles;
mod random;
mod ratings;
mod restarting;
mod script;
mod variants;
mod variations;

/// Black wins 13-0 with the last of these.
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

/// A whole game, whose ending has puzzles for both sides.
const FULL_GAME: &str = "e6f6f5f4g4e7f7c6c5g6d3c2h6b5b6f8e8b7e3g8h8d2a8d6a6c7c3a5c8f3f2h7d7e2h5g3c1d1\
                         e1g5a7c4h4f1b4b3a4g7b2b1g1a2a1a3g2d8h2h1h3b8";

/// The exact score for the side to move, by the naive solver.
fn solve(position: reversi_core::Position) -> i32 {
    reversi_oracle::Board::read(&position.to_string()).solve()
}
