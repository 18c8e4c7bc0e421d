//! A game server's jobs: read a game, check a move, name the opening, hint, review, play on and solve.
//!
//! The tests of the packages for JavaScript, Python and C must print the same lines.

use reversi_ai::{
    Engine,
    coach::{Hint, Review, ReviewOptions},
};
use reversi_core::{Rating, Square};
use reversi_openings::Opening;
use reversi_persist::Record;
use reversi_study::ReviewView;

const GAME: &str = "1. f5 d6 2. c3 d3 3. c4 b3 4. b2 c2 5. c6 b6 *";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let record: Record = std::env::args().nth(1).as_deref().unwrap_or(GAME).parse()?;
    let (mut game, mut engine) = (record.game().clone(), Engine::new());
    println!("{game}");
    println!("{}", game.play(Square::A1).err().ok_or("a1 is legal")?);
    println!("{}", Opening::last_in(&game).map_or("", Opening::name));
    println!("{}", Hint::new(&mut engine, game.position(), &mut ()).ok_or("the game is over")?);

    let review = Review::new(&mut engine, &game, ReviewOptions::new(), &mut ())?;
    ReviewView::new(&review).moves.iter().for_each(|it| println!("{}", it.comment));

    while game.placements().len() < 42 {
        game.play(engine.reply(&game, Rating::new(1900)?, 7).ok_or("the game is over")?)?;
    }
    println!("{game} {}", engine.solve(game.position()).score().round());
    Ok(())
}
