use reversi_core::{Color, Difficulty, Square};
use reversi_openings::{Book, Opening};
use reversi_study::{Command::*, DrillChoice, OpeningCommand, Refusal};

use crate::script::Script;

fn drill(name: &str, color: Color) -> OpeningCommand {
    OpeningCommand::Drill(DrillChoice::new(Opening::named(name), color))
}

fn is_repeat(player: &Script) -> bool {
    player.view().status.starts_with("You missed this position before.")
}

/// Plays the best move until the line ends.
fn finish_line(player: &mut Script) {
    while !player.side_game().drill.unwrap().is_done {
        let position = player.game().position();
        let searched =
            || reversi_ai::Engine::new().analyze(position, reversi_ai::Limits::new().depth(12));
        let in_book = Book::new().moves(position).first().map(|it| it.square());
        player.does(Play(in_book.or_else(|| searched().best_move()?.square()).unwrap()));
    }
}

#[test]
fn the_other_side_replies_as_often_as_people_do() {
    let mut player = Script::new();
    player.does(drill("Perpendicular", Color::White));
    let moves = Book::new().moves(Opening::named("Perpendicular").unwrap().game().position());
    let reply = |_| player.does(OpeningCommand::NextLine).game().last().unwrap().square();
    let replies = Vec::from_iter((0..500).map(reply));
    for usual in moves {
        let share = replies.iter().filter(|&&it| it == usual.square()).count() as f32 / 500.0;
        assert!((share - usual.share()).abs() < 0.06, "{usual:?}: {share}");
    }
}

#[test]
fn a_move_is_stopped_only_if_it_loses_more_than_the_margin() {
    let tiger = Opening::named("Tiger").unwrap();
    let moves = Book::new().moves(tiger.game().position());
    for margin in DrillChoice::MARGINS {
        for tried in &moves {
            let mut choice = DrillChoice::new(Some(tiger), Color::White);
            choice.margin = margin;
            let mut player = Script::new();
            player.does(OpeningCommand::Drill(choice)).does(Play(tried.square()));
            let is_stopped = *player.game() == tiger.game();
            assert_eq!(is_stopped, moves[0].score() - tried.score() > margin.into());
            assert_eq!(player.side_game().drill.unwrap().explanation.is_some(), is_stopped);
            assert_eq!(player.view().squares[tried.square().index()].is_mistake, is_stopped);
        }
    }
}

#[test]
fn a_missed_position_comes_back_less_and_less_often_and_outlasts_a_restart() {
    let mut player = Script::new();
    player.does(drill("Cow", Color::White));
    finish_line(player.does(Hint).sees("Hint: "));
    assert_eq!(player.side_game().heading.detail, "0 of 1 line clean, 1 to repeat");

    let mut player = player.another_copy(2);
    player.does(drill("Cow", Color::White));
    let best = Book::new().moves(player.game().position())[0].square();
    let mut repeats = Vec::new();
    for line in 2..40 {
        if is_repeat(&player) {
            repeats.push(line);
        }
        player.does(Play(best)).does(OpeningCommand::NextLine);
    }
    assert_eq!(repeats, [3, 8, 21]);
    assert_eq!(player.side_game().heading.detail, "0 of 1 line clean");
}

#[test]
fn a_rare_opening_is_drilled_beyond_the_book() {
    let mut player = Script::new();
    finish_line(player.does(drill("X-Square", Color::Black)));
    player.sees("with no miss").is_refused(Play(Square::A1), Refusal::NoDrill);
    assert!(player.game().placements().len() >= 5 + 8);
    assert_eq!(
        player.study.drill_progress(Opening::named("X-Square"), Color::Black).unwrap().to_string(),
        "1 of 1 line clean"
    );
}

#[test]
fn a_drill_gives_nothing_away_and_leaves_the_game_alone() {
    let mut player = Script::two_players();
    player.plays("d3").asks(Analysis(true)).asks(drill("Tiger", Color::White));
    assert_eq!((player.view().analysis, player.study.job()), (None, None));
    for command in [Analysis(true), Review, Undo, NewGame, Resign, StartHere, Next] {
        player.is_refused(command, Refusal::InDrill);
    }
    let mut unknown = DrillChoice::new(None, Color::Black);
    unknown.opening = Some("Sicilian".into());
    player.is_refused(OpeningCommand::Drill(unknown), Refusal::NoSuchOpening);
    player.asks(Analysis(false)).does(NewPuzzle(Difficulty::Easy)).sees("to play and win");
    player.does(drill("Tiger", Color::White)).does(Back).has("d3");
    player.is_refused(OpeningCommand::NextLine, Refusal::NoDrill);
}
