//! A player's files as the first release of save format 2 wrote them. They must open whole in every
//! later release, so never change them.

use std::time::Duration;

use reversi_core::Color;
use reversi_openings::Opening;
use reversi_persist::{Backup, Format, Storage};
use reversi_study::Command::*;
use reversi_study::DrillChoice;

use crate::{
    WIPEOUT,
    script::{Disk, Script},
};

const SAVE: &str = include_str!("format-2/save.json");

fn player() -> Script {
    Script::with_files(SAVE, include_str!("format-2/history.jsonl"))
}

fn from_backup() -> Script {
    Script::with_backup(include_bytes!("format-2/backup.json"))
}

#[test]
fn the_game_its_clocks_and_the_unfinished_games_are_there() {
    let mut player = player();
    let clock = player.has("f5d6").study.session().clock(Color::White).unwrap();
    assert_eq!(clock.remaining(), Duration::from_secs(292));
    player.does(Redo).has("f5d6c3");
    player.asks(Restore(1)).has("d3c3b3b2f5a3a1c1").asks(Restore(1)).has("c4e3");
    assert_eq!(from_backup().view().restorable.len(), 3);
}

#[test]
fn the_history_the_tally_and_the_rating_are_there() {
    for mut player in [player(), from_backup()] {
        assert_eq!(player.study.session().tally().total(), 2);
        assert_eq!(player.study.session().player_rating().unwrap().points(), 1220);
        assert_eq!(player.asks(History(true)).view().history.unwrap().fault, None);
        let rows =
            player.study.history_rows(0).map(|row| (row.transcript, row.ending, row.accuracy));
        let wipeout = (WIPEOUT.to_owned(), "played_out", Some(37));
        let resigned = ("f5d6".to_owned(), "resignation", None);
        assert_eq!(Vec::from_iter(rows), [resigned, wipeout.clone(), wipeout]);
    }
}

#[test]
fn both_studies_and_the_drill_are_there() {
    let pgn = |player: &Script| player.study.record().to_text(Format::Pgn).unwrap();
    let mut player = player();
    player.study.resume_studying();
    let open = pgn(player.has("f5f6e6"));
    assert!(open.contains("1. f5 d6 (1... f6!? {diagonal} 2. e6) 2. c3"), "{open}");
    assert!(open.contains("White player"), "{open}");
    assert!(pgn(player.does(Reopen)).contains("1. f5 f4 2. e3 {closed}"));

    let drill = player.study.drill_offer(DrillChoice::new(Opening::named("Cow"), Color::White));
    assert_eq!(drill.heading.detail, "0 of 1 line clean, 1 to repeat");
    assert_eq!(from_backup().finds("").len(), 2);
}

#[test]
fn the_studies_join_the_library_once_however_often_the_migration_is_interrupted() {
    for writes in 0..4 {
        let mut disk = Disk::default();
        disk.write(SAVE).unwrap();
        disk.fail_after(Some(writes));
        Script::on(disk.clone(), 1);
        disk.fail_after(None);
        let mut player = Script::on(disk, 2);
        player.study.import(&Backup::from_bytes(SAVE.as_bytes()).unwrap()).unwrap();
        player.study.resume_studying();
        assert_eq!(player.plays("f4").finds(""), ["Black player vs White player", "f5f4e3"]);
    }
}
