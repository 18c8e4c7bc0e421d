//! The opponent that adapts, and the player's rating.

use reversi_persist::Backup;
use reversi_play::{RatingChoice, Settings};
use reversi_study::{Command, Command::*, EditCommand, OpeningCommand};

use crate::script::Script;

fn adapting() -> Script {
    let mut player = Script::new();
    player.does(Command::Settings(Settings::new().with_rating(RatingChoice::Auto)));
    player
}

fn rating(player: &mut Script) -> String {
    player.view().rating.unwrap().player.to_string()
}

#[test]
fn a_result_is_rated_saved_and_graphed() {
    let mut player = adapting();
    assert_eq!(rating(&mut player), "unrated");
    let ending = player.plays("f5").does(Resign).view().ending.unwrap();
    assert_eq!(ending.detail, "Your rating is now 1220 (provisional).");

    let mut restarted = player.another_copy(2);
    assert_eq!(restarted.does(NewGame).view().settings.rating().unwrap().points(), 1220);
    let graph = restarted.does(Resign).asks(History(true)).view().history.unwrap().ratings;
    assert_eq!(Vec::from_iter(graph.iter().map(|it| it.number)), [1, 2]);
    assert_eq!(rating(&mut restarted), format!("{}?", graph[1].value));
}

#[test]
fn any_help_is_announced_by_its_name_holds_in_every_copy_and_is_no_way_out_of_a_loss() {
    let helps = [
        (Hint, "a hint"),
        (Undo, "undo"),
        (Analysis(true), "the analysis"),
        (Review, "the review"),
        (PuzzlesFromGame, "the search for puzzles"),
        (EditCommand::Begin.into(), "the board editor"),
        (OpeningCommand::Explore(true).into(), "the opening book"),
    ];
    for (help, name) in helps {
        let mut player = adapting();
        let mut other = player.plays("f5").another_copy(2);
        assert!(other.view().rating.unwrap().counts && player.study.warning(&NewGame).is_none());
        assert!(player.study.warning(&help).unwrap().starts_with(&format!("If you use {name},")));
        assert_eq!(player.asks(help).study.warning(&Hint), None);
        other.study.sync();
        assert!(other.view().rating.unwrap().note.starts_with("Only a loss is rated: "));
        other.does(Resign);
        assert_eq!(rating(&mut player.another_copy(3)), "1220?");
    }
}

#[test]
fn analysis_that_was_left_on_is_turned_off_for_a_rated_game() {
    let mut player = adapting();
    let is_unaided =
        |it: &mut Script| it.view().analysis.is_none() && it.view().rating.unwrap().counts;
    assert!(is_unaided(player.opens("f5").asks(Analysis(true)).asks(Close)));
    assert!(is_unaided(player.does(Resign).asks(Analysis(true)).asks(NewGame)));
}

#[test]
fn a_replayed_ending_is_still_known_as_one_after_a_restart() {
    let mut player = adapting();
    player.plays("f5").does(Resign).does(Undo).does(Resign);
    assert_eq!(
        player.another_copy(2).view().ending.unwrap().detail,
        "This game was already counted."
    );
}

#[test]
fn an_import_rates_the_games_of_both_sides_once() {
    let mut there = adapting();
    there.does(Resign);
    let backup = Backup::from_bytes(there.study.backup().unwrap().to_string().as_bytes()).unwrap();
    let mut here = Script::on(Default::default(), 9);
    here.does(Command::Settings(Settings::new().with_rating(RatingChoice::Auto))).does(Resign);
    for _ in 0..2 {
        here.study.import(&backup).unwrap();
        assert_eq!(here.study.session().player_rating().unwrap().games(), 2);
    }
}
