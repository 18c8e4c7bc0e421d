//! Each mode comes back from its snapshot.

use reversi_core::{Color, Square};
use reversi_study::{Command::*, DrillChoice, EditCommand, LineCommand, OpeningCommand};

use crate::{FULL_GAME, script::Script};

fn restarted(player: &Script) -> Script {
    let mut again = player.another_copy(1 << 20);
    again.study.resume_studying();
    again
}

#[test]
fn the_editor_comes_back_over_its_record_even_with_nobody_to_move() {
    let mut player = Script::new();
    player.opens("f5d6").does(EditCommand::Begin).does(EditCommand::Clear).plays("a1h8h8");
    let mut again = restarted(&player);
    assert_eq!(again.side_game().editor, player.side_game().editor);
    again.does(Back).has("f5d6");
    assert_eq!(restarted(&again).has("f5d6").side_game().editor, None);
}

#[test]
fn a_drill_comes_back_at_its_rejected_move() {
    let mut player = Script::new();
    let choice = DrillChoice::new("Diagonal".parse().ok(), Color::Black);
    player.does(OpeningCommand::Drill(choice)).does(Play(Square::F7)).sees("Try again");
    let (before, mut again) = (player.side_game(), restarted(&player));
    let after = again.sees("f7 loses about").side_game();
    assert_eq!((after.drill, after.heading), (before.drill, before.heading));
}

#[test]
fn a_puzzle_comes_back_with_those_that_follow_it() {
    let mut player = Script::new();
    player.opens(FULL_GAME).does(PuzzlesFromGame);
    let mut again = restarted(&player);
    assert_eq!(again.side_game().heading, player.side_game().heading);
    assert_eq!(again.does(NextPuzzle).game(), player.does(NextPuzzle).game());
}

#[test]
fn a_mode_that_was_closed_stays_closed() {
    let mut player = Script::new();
    player.does(EditCommand::Begin).does(Close);
    assert_eq!(restarted(&player).view().side_game, None);
}

#[test]
fn a_review_that_arrives_in_an_idle_copy_does_not_undo_the_others_comment() {
    let mut player = Script::new();
    player.opens("f5d6").does(Review);
    let mut idle = restarted(&player);
    player.does(LineCommand::Comment("new".into()));
    idle.waits();
    assert_eq!(restarted(&player).side_game().note.as_deref(), Some("new"));
}

#[test]
fn an_editor_that_was_not_resumed_is_still_there_later() {
    let mut player = Script::new();
    player.does(EditCommand::Begin).plays("a1");
    player.another_copy(1 << 10).opens("f5");
    assert_eq!(restarted(&player).side_game().editor, player.side_game().editor);
}
