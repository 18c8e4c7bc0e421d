//! A player's files as the first release of save format 3 wrote them. They must open whole in every
//! later release, so never change them.

use std::time::Duration;

use reversi_core::{Color, Goal};
use reversi_openings::Opening;
use reversi_persist::Format;
use reversi_study::{Command::*, DrillChoice};

use crate::script::Script;

const ON_THE_OCTAGON: &str =
    "HH----HHH------H-----------OX------XO-----------H------HHH----HH X;f5d6c3";

fn player() -> Script {
    Script::with_files(include_str!("format-3/save.json"), include_str!("format-3/history.jsonl"))
}

fn from_backup() -> Script {
    Script::with_backup(include_bytes!("format-3/backup.json"))
}

#[test]
fn the_game_its_clocks_and_the_unfinished_game_are_there() {
    let mut player = player();
    let clock = player.study.session().clock(Color::White).unwrap();
    assert_eq!(clock.remaining(), Duration::from_secs(292));
    player.does(Redo).has(ON_THE_OCTAGON).asks(Restore(0)).has("c4e3");
    from_backup().asks(Restore(0)).does(Redo).has(ON_THE_OCTAGON).asks(Restore(0)).has("c4e3");
}

#[test]
fn the_history_keeps_its_reset_and_its_deletion() {
    for mut player in [player(), from_backup()] {
        assert_eq!(player.study.session().tally().total(), 2);
        assert_eq!(player.study.session().player_rating().unwrap().points(), 1220);
        assert_eq!(player.asks(History(true)).view().history.unwrap().fault, None);
        let rows = player.study.history_rows(0).map(|it| (it.ending, it.goal, it.in_tally));
        let expected = [
            ("resignation", Goal::Most, true),
            ("played_out", Goal::Fewest, true),
            ("played_out", Goal::Most, false),
        ];
        assert_eq!(Vec::from_iter(rows), expected);
    }
}

#[test]
fn the_studies_and_the_drill_are_there() {
    for mut player in [player(), from_backup()] {
        assert_eq!(player.finds(""), ["d3c5", "Second moves"]);
        let pgn = player.opens_study("Second").study.record().to_text(Format::Pgn).unwrap();
        assert!(pgn.contains("1. f5 d6 (1... f6!? {斜め取り} 2. e6) 2. c3"), "{pgn}");

        let drill = player.study.drill_offer(DrillChoice::new(Opening::named("Cow"), Color::White));
        assert!(drill.heading.detail.to_string().ends_with("1 to repeat"), "{:?}", drill.heading);
    }
    let mut player = player();
    player.study.resume_studying();
    assert_eq!(player.has("d3c5").side_game().annotation.unwrap(), "open");
}
