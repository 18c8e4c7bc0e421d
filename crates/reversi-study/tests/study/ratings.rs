//! The opponent that adapts, and the player's rating.

use reversi_persist::Backup;
use reversi_play::{RatingChoice, Settings};
use reversi_study::{Command, Command::*, EditCommand};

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
fn any_way_to_the_engine_unrates_the_game_in_every_copy() {
    for help in [Hint, Undo, Analysis(true), Review, PuzzlesFromGame, EditCommand::Begin.into()] {
        let mut player = adapting();
        let mut other = player.plays("f5").another_copy(2);
        assert!(other.view().rating.unwrap().counts);
        player.asks(help.clone());
        other.study.sync();
        let detail = other.does(Resign).view().ending.unwrap().detail;
        assert!(detail.starts_with("Not rated: "), "{help:?}: {detail}");
        assert_eq!(rating(&mut player.another_copy(3)), "unrated");
    }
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
