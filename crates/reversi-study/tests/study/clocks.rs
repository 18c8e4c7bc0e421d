//! Clocks, and copies that follow each other as time passes.

use std::time::Duration;

use reversi_core::{Grade, IllegalMove, Level, Square};
use reversi_persist::{Format, Tag};
use reversi_study::{Command::*, Refusal};

use crate::script::Script;

impl Script {
    fn with_clock(mut self, control: &str) -> Self {
        let settings = self.view().settings.with_clock(Some(control.parse().unwrap()));
        self.does(Settings(settings));
        self
    }

    #[track_caller]
    fn has_clocks(&mut self, expected: [&str; 2]) -> &mut Self {
        assert_eq!(Vec::from_iter(self.view().clocks.into_iter().map(|it| it.text)), expected);
        self
    }
}

#[test]
fn a_clock_runs_only_while_its_game_is_open_and_on_the_board() {
    let mut player = Script::two_players().with_clock("1m+2s");
    assert_eq!(player.study.next_tick(), None);
    player.thinks_for(500.0).plays("f5").thinks_for(10.0).plays("d6").has_clocks(["1:00", "0:52"]);
    player.thinks_for(5.25).ticks().has_clocks(["0:55", "0:52"]);
    assert_eq!(player.study.next_tick(), Some(Duration::from_millis(750)));

    player.opens("d3").thinks_for(500.0).does(Close);
    player.asks(NewPuzzle(reversi_core::Difficulty::Easy)).thinks_for(500.0).does(Close);
    player.thinks_for(500.0).another_copy(2).ticks().has_clocks(["0:55", "0:52"]);
}

#[test]
fn a_move_that_comes_too_late_loses_on_time() {
    let mut player = Script::two_players().with_clock("1m");
    player.plays("f5").thinks_for(60.0);
    assert_eq!(player.study.apply(Play(Square::D6)), Err(IllegalMove::GameOver.into()));
    assert_eq!(player.view().ending.unwrap().verdict, "Black wins on time");
    assert_eq!(player.another_copy(2).view().tally, "black 1, white 0, 0 draws");
}

#[test]
fn the_computer_pays_for_its_thought_and_not_for_a_reply_that_is_held_back() {
    let mut player = Script::new().with_clock("1h");
    let reply = player.asks(Play(Square::F5)).next_reply();
    player.thinks_for(7200.0).ticks().study.receive(reply).unwrap();
    let left = player.study.session().clock(reversi_core::Color::White).unwrap().remaining();
    assert!(Duration::from_secs(3000) < left && left < Duration::from_secs(3600));
    assert_eq!(player.ticks().view().clocks[0].text, "1:00:00");
}

#[test]
fn master_keeps_to_its_clock() {
    /// Each look at it takes a millisecond, so the test is the same on any machine.
    struct SlowMachine(Duration);
    impl reversi_ai::Monitor for SlowMachine {
        fn now(&mut self) -> Option<Duration> {
            self.0 += Duration::from_millis(1);
            Some(self.0)
        }
    }

    let mut player = Script::new().with_clock("2s");
    let master = player.view().settings.with_level(Level::Master);
    player.does(Settings(master));
    let mut machine = SlowMachine(Duration::ZERO);
    while player.view().turn.is_some() {
        player.worker.assign(player.study.job());
        if !player.worker.is_busy() {
            player.asks(Play(player.game().legal_moves().iter().next().unwrap()));
        } else if let Some(reply) = player.worker.think_with(Duration::from_secs(1), &mut machine) {
            player.study.receive(reply).unwrap();
        }
    }
    assert!(player.game().is_over(), "{}", player.view().status);
}

#[test]
fn an_idle_copy_follows_and_says_so_and_lets_no_flag_fall() {
    let mut player = Script::two_players().with_clock("1m");
    let mut idle = player.plays("f5").another_copy(2);
    player.thinks_for(50.0).plays("d6").opens("d3").thinks_for(500.0);
    assert_eq!(idle.study.apply(Play(Square::F6)), Err(Refusal::ChangedElsewhere));
    assert!(idle.has("f5d6").view().news.unwrap().contains("another window"));
    idle.thinks_for(500.0).ticks().has_clocks(["1:00", "0:10"]);

    idle.plays("c3").thinks_for(4.0).ticks().has_clocks(["1:00", "0:06"]);
    assert_eq!(idle.view().news, None);
}

#[test]
fn a_follower_leaves_the_computers_move_to_the_other_copy_for_a_while() {
    let mut player = Script::new();
    let mut idle = player.another_copy(2);
    let late = player.asks(Play(Square::F5)).next_reply();
    assert_eq!(idle.thinks_for(1.0).ticks().has("f5").study.job(), None);

    let wait = idle.study.next_tick().unwrap();
    idle.thinks_for(wait.as_secs_f64()).ticks().waits();
    assert_eq!(player.study.receive(late), Err(reversi_play::Refusal::VoidTicket.into()));
    assert_eq!((player.game().placements().len(), player.game()), (2, idle.game()));
}

#[test]
fn a_side_game_in_another_copy_stops_the_clock_until_the_player_is_back() {
    let mut player = Script::two_players().with_clock("1m");
    player.plays("f5").thinks_for(10.0).study.sync();
    player.another_copy(1 << 20).opens("d3");
    player.thinks_for(500.0).ticks().has_clocks(["1:00", "0:50"]).study.take_over();
    player.thinks_for(5.0).ticks().has_clocks(["1:00", "0:45"]);
}

#[test]
fn an_open_history_shows_a_game_that_ends_on_time() {
    let mut player = Script::two_players().with_clock("1m");
    player.plays("f5").asks(History(true)).thinks_for(61.0).ticks();
    assert_eq!(player.view().history.unwrap().games, 1);
}

#[test]
fn a_resignation_is_refused_if_another_copy_has_started_a_new_game() {
    let mut player = Script::two_players();
    let question =
        ResignAs { game: player.plays("f5").view().game, color: reversi_core::Color::White };
    player.another_copy(1 << 20).does(NewGame).plays("d3");
    player.study.sync();
    player.is_refused(question, Refusal::ChangedElsewhere);
}

#[test]
fn a_game_keeps_its_clock_and_its_imposed_moves_through_a_file() {
    let mut player = Script::two_players().with_clock("5m+2s");
    let xot = player.view().settings.with_start(reversi_play::Start::Xot);
    player.does(Settings(xot)).does(Resign);
    for format in [Format::Sgf, Format::Pgn] {
        let export = player.study.export_history(format).unwrap();
        let text = String::from_utf8(export.bytes).unwrap();
        assert_eq!(text.contains("[TimeControl \"300+2\"]"), format == Format::Pgn);
        assert_eq!(player.opens(&text).study.record().tag(Tag::WhiteClock), Some("05:00/00:02"));
        let review = player.does(Review).side_game().review.unwrap();
        assert!(
            review.moves.len() == 8 && review.moves.iter().all(|it| it.grade == Grade::Imposed)
        );
    }
    let caveats = player.study.export_history(Format::Ggf).unwrap().caveats;
    assert!(caveats[0].to_string().contains("which moves were imposed"));
}
