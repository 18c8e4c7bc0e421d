use reversi_core::{Color, IllegalMove, Level, Square::*};
use reversi_play::Settings;
use reversi_study::{Command::*, Destination, Refusal};

use crate::{WIPEOUT, script::Script};

#[test]
fn the_computer_replies_and_undo_takes_both_moves_back() {
    let mut player = Script::new();
    player
        .is_refused(Undo, reversi_play::Refusal::NothingToUndo)
        .is_refused(Play(A1), IllegalMove::NoFlips(A1));
    player.asks(Play(F5)).is_refused(Hint, reversi_play::Refusal::ComputersTurn);
    assert!(player.view().is_thinking);
    player.waits().sees("Your move.");
    let both = player.game().to_string();
    player
        .does(Undo)
        .has("")
        .does(Redo)
        .has(&both)
        .is_refused(Redo, reversi_play::Refusal::NothingToRedo);
    player.another_copy(2).has(&both);
}

#[test]
fn a_reply_that_is_late_or_for_another_study_changes_nothing() {
    let (mut player, mut other) = (Script::new(), Script::on(Default::default(), 1 << 20));
    let reply = player.asks(Play(D3)).next_reply();
    // Every reply to d3 is legal after c4 too, so only its id can rule it out.
    for script in [player.asks(Undo), &mut other] {
        assert_eq!(
            script.asks(Play(C4)).study.receive(reply.clone()),
            Err(reversi_play::Refusal::VoidTicket.into())
        );
        script.has("c4");
    }
}

#[test]
fn jobs_and_replies_cross_as_json() {
    let mut player = Script::new();
    player
        .asks(NewGameWithSeed(u64::MAX))
        .asks(serde_json::from_str::<reversi_study::Command>(r#"{"play":"f5"}"#).unwrap());
    let job = serde_json::to_string(&player.study.job()).unwrap();
    assert_eq!(Some(&serde_json::from_str(&job).unwrap()), player.study.job());
    let reply = serde_json::to_string(&player.next_reply()).unwrap();
    player.study.receive(serde_json::from_str(&reply).unwrap()).unwrap();
    player.sees("The computer played");
}

#[test]
fn a_side_game_is_left_a_step_at_a_time_and_never_costs_the_saved_game() {
    let mut player = Script::two_players();
    player
        .plays("e6")
        .is_refused(Back, Refusal::NothingOpen)
        .is_refused(Seek(0), Refusal::NothingOpen);
    player.opens("f5d6c3d3").is_refused(Next, Refusal::NoSuchMove).does(Seek(2)).plays("c5f4");
    player
        .is_refused(NewGame, Refusal::InSideGame)
        .is_refused(NewGameWithSeed(1), Refusal::InSideGame);
    player.does(Settings(Settings::new().with_level(Level::Hard))).has("f5d6c5f4");

    assert_eq!(player.side_game().back, Destination::MainLine);
    player.does(Back).sees("Move 2 of 4.").does(Next).has("f5d6c3");
    assert_eq!(player.side_game().back, Destination::OwnGame);
    player.does(Back).has("e6").another_copy(2).has("e6");
    assert_eq!(player.view().computer, None);
}

#[test]
fn playing_on_seats_the_player_at_the_side_to_move() {
    let mut player = Script::new();
    player.opens("f5d6c3").does(PlayOn).sees("Your move.").is_refused(PlayOn, Refusal::NothingOpen);
    assert_eq!(player.view().computer, Some(Color::Black));
    player.opens(WIPEOUT).is_refused(PlayOn, IllegalMove::GameOver).does(Close).has("");
}

#[test]
fn an_ending_is_announced_when_it_is_reached_or_resumed_but_not_when_returned_to() {
    let mut player = Script::two_players();
    let verdict = |script: &mut Script| script.view().ending.map(|ending| ending.verdict);
    assert_eq!(verdict(player.plays(WIPEOUT)).unwrap(), "Black wins 13-0");
    assert_eq!(verdict(player.does(Undo)), None);
    assert!(verdict(player.does(Redo)).is_some() && verdict(&mut player.another_copy(2)).is_some());
    assert_eq!(verdict(player.opens(WIPEOUT).does(Previous).does(Redo)), None);

    let ending = player.does(Previous).does(PlayOn).plays("f4").view().ending.unwrap();
    assert_eq!(ending.detail, "A side game does not count.");
    assert_eq!(verdict(player.does(Close)), None);
    assert_eq!(player.view().tally, "black 1, white 0, 0 draws");
}

#[test]
fn another_copys_result_arrives_with_a_sync() {
    let mut first = Script::two_players();
    first.another_copy(2).plays(WIPEOUT);
    first.study.sync();
    assert_eq!(first.view().tally, "black 1, white 0, 0 draws");
}
