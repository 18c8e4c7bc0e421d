use reversi_core::{Color, Difficulty, Square};
use reversi_openings::{Book, Opening};
use reversi_study::{Command::*, DrillChoice, DrillSource, OpeningCommand, Refusal};

use crate::{WIPEOUT, script::Script};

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
    assert_eq!(player.side_game().heading.detail, "1 of 1 line clean");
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

fn drill_of(choice: DrillChoice) -> OpeningCommand {
    OpeningCommand::Drill(choice)
}

fn due(player: &Script) -> Vec<String> {
    player.study.due_drills().iter().map(|it| it.heading.to_string()).collect()
}

#[test]
fn typed_lines_are_kept_to_and_a_miss_is_asked_again_after_a_restart() {
    let mut player = Script::new();
    let lines = DrillChoice::of_text("f5 d6 c3 d3 c4\nf5 f6 e6 f4", Color::White).unwrap();
    player.does(drill_of(lines)).has("f5").does(Play(Square::F6)).has("f5f6e6");
    player.does(Play(Square::D6)).sees("d6 is not in your lines, which have f4 here.");
    player.does(Play(Square::F4)).sees("What you missed will come back.");

    let mut player = player.another_copy(2);
    assert_eq!(due(&player), ["Your lines as white (1 position to repeat)"]);
    for _ in 0..3 {
        let again = player.study.due_drills().remove(0).choice;
        player
            .does(drill_of(again))
            .has("f5f6e6")
            .does(Play(Square::F4))
            .sees("That is a good move.");
    }
    assert_eq!((due(&player).len(), player.view().positions_due), (0, 0));
}

#[test]
fn every_variation_of_the_opened_game_comes_up() {
    let mut player = Script::new();
    let variations = drill_of(DrillChoice::of(DrillSource::Variations, Color::Black));
    player.is_refused(variations.clone(), Refusal::NothingOpen);
    player.opens("(;GM[2];B[f5](;W[d6];B[c3])(;W[f4];B[e3])(;W[f6];B[e6]))").does(variations);
    let reply = |_| player.does(OpeningCommand::NextLine).does(Play(Square::F5)).game().to_string();
    let replies = std::collections::BTreeSet::from_iter((0..30).map(reply));
    assert!(replies.iter().eq(["f5d6", "f5f4", "f5f6"]), "{replies:?}");
    assert_eq!(player.does(Back).side_game().heading.title, "f5d6c3");
}

#[test]
fn lines_with_nothing_to_play_or_past_the_limit_are_refused() {
    let of_text = |text: &str| drill_of(DrillChoice::of_text(text, Color::White).unwrap());
    Script::new()
        .is_refused(of_text("f5"), Refusal::NothingToPractise)
        .is_refused(of_text(&"f5d6\n".repeat(100_000)), Refusal::TooManyLines(500));
    assert!(DrillChoice::of_text("f5d6\nf5f5", Color::White).is_err());
}

#[test]
fn a_review_puts_the_player_back_before_each_error_that_mattered() {
    let mut player = Script::new();
    let review = player.opens(WIPEOUT).does(Review).side_game().review.unwrap();
    let own = review.lessons.iter().map(|number| &review.moves[number - 1]);
    let own = Vec::from_iter(own.filter(|it| it.color == Color::White));
    assert!(!own.is_empty());
    player.does(drill_of(DrillChoice::of(DrillSource::Errors, Color::White)));
    for error in &own {
        player
            .has(&WIPEOUT[..2 * (error.number - 1)])
            .sees(&format!("white played {} here", error.played));
        player.does(Play(error.played)).sees("discs. Try again.");
        assert!(player.view().squares.iter().all(|it| !it.is_suggested));
        assert!(player.side_game().drill.unwrap().explanation.is_some());
        player
            .does(Play(error.best))
            .sees("This position will come back.")
            .does(OpeningCommand::NextLine);
    }
    assert_eq!(player.study.due_drills()[0].heading.title, "Your errors");
    assert_eq!(player.view().positions_due, own.len());
}

#[test]
fn the_last_settings_are_remembered() {
    let mut choice = DrillChoice::new(Opening::named("Tiger"), Color::White);
    choice.margin = 4;
    assert_eq!(
        Script::new().does(drill_of(choice.clone())).another_copy(2).study.last_drill(),
        choice
    );
}

#[test]
fn a_repeat_accepts_each_move_of_the_lines_and_other_lines_do_not_mix_in() {
    let of_text = |text| drill_of(DrillChoice::of_text(text, Color::White).unwrap());
    let mut player = Script::new();
    player.does(of_text("f5d6c3d3\nf5f6e6f4")).does(Play(Square::F4));
    for square in [Square::D6, Square::F6] {
        let again = player.study.due_drills().remove(0).choice;
        player.does(drill_of(again)).does(Play(square)).sees("That is a good move.");
        player.does(OpeningCommand::NextLine).sees("That was the last position");
    }
    player.does(of_text("c4c3d3c5"));
    for _ in 0..20 {
        player.has("c4").does(OpeningCommand::NextLine);
    }
}
