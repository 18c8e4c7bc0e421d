use reversi_ai::{
    Engine,
    coach::{Review, ReviewOptions},
};
use reversi_persist::FinishedGame;

use crate::{ReviewView, history::players_accuracy};

/// Reviews a finished game, and returns the player's accuracy in percent as the history shows it.
/// With two players, it is the mean of their accuracies. It is `None` if no player had a choice of
/// moves.
///
/// [`Autosave::record_accuracy`](reversi_persist::Autosave::record_accuracy) stores it.
pub fn measure_accuracy(engine: &mut Engine, game: &FinishedGame) -> Option<u8> {
    let options = ReviewOptions::new().imposed(game.settings.start().imposed_moves());
    let review = Review::new(engine, game.board().game(), options, &mut ()).ok()?;
    players_accuracy(game, &ReviewView::new(&review))
}
