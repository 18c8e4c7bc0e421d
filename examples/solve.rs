//! The exact score and best line of an endgame.
//!
//! `cargo run --release --example solve`, or with `-- TRANSCRIPT` for a game of your own.

use anyhow::Result;
use reversi_ai::Engine;
use reversi_core::Game;

/// A game with 18 empty squares left.
const ENDGAME: &str =
    "f5d6c3f4f6f3d7g6f2e6d3c5f7d2c6g3c4e8h3d8e3g4e7f1c8h4g5b5b6c2a5c7d1a4a6e2f8g7h8h5a3g8";

fn main() -> Result<()> {
    let game: Game = std::env::args().nth(1).as_deref().unwrap_or(ENDGAME).parse()?;
    let position = game.position();
    println!("{position}");

    let report = Engine::new().solve(position);
    let line = Vec::from_iter(report.line().iter().map(ToString::to_string));
    println!("With perfect play, {} scores {:+}.", position.turn(), report.score().round());
    println!("Best line: {}", line.join(" "));
    println!("Positions searched: {}", report.nodes());
    Ok(())
}
