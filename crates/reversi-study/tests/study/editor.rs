use reversi_core::{Color, Game, Position, Square};
use reversi_study::{
    Command::{Back, Close, NewGame, Seek, StartHere},
    EditCommand::*,
    Refusal,
};

use crate::{FULL_GAME, script::Script};

#[test]
fn a_position_is_set_up_and_says_why_it_cannot_be_used() {
    let mut player = Script::two_players();
    player.plays("e6").is_refused(Clear, Refusal::NothingOpen).does(Begin).does(Clear);
    player.sees("neither side can move").is_refused(Play, Refusal::NobodyCanMove);
    player.is_refused(NewGame, Refusal::InEditor);

    // Black on a1, white on b1, and c1 round to empty again.
    player.plays("a1b1b1c1c1c1c1").does(Turn(Color::White));
    player
        .is_refused(Analyze, Refusal::CannotMove(Color::White))
        .is_refused(StartHere, Refusal::CannotMove(Color::White));
    player.does(Turn(Color::Black)).is_refused(Solve, Refusal::TooLargeToSolve(26)).does(Play);
    assert_eq!(Vec::from_iter(player.game().legal_moves()), [Square::C1]);
    player.does(Close).has("e6");
}

#[test]
fn going_back_leaves_the_opened_game_as_it_was() {
    let mut player = Script::new();
    assert_eq!(player.opens("f5d6").does(Begin).does(Reset).game().position(), Position::START);
    player.does(Back).has("f5d6");
}

#[test]
fn solving_lays_out_perfect_play() {
    let mut player = Script::new();
    let position = FULL_GAME[..2 * 51].parse::<Game>().unwrap().position();
    player.opens(FULL_GAME).does(Seek(51)).does(Begin).asks(Solve).sees("Solving").waits();
    let truth = crate::solve(position);
    player.sees(&format!("by {}.", truth.abs())).does(Seek(usize::MAX));
    assert_eq!(player.game().position().final_score(position.turn()), truth);
}
