use reversi_core::{Difficulty, Goal, Level, Shape, Square};
use reversi_play::{RatingChoice, Settings, Start};
use reversi_study::{Command, EditCommand};

use crate::script::Script;

fn on(board: &str, goal: Goal) -> Settings {
    Settings::new().with_level(Level::Easy).with_board(board.parse().unwrap()).with_goal(goal)
}

fn plays_out(player: &mut Script) {
    while let Some(square) = player.waits().game().legal_moves().iter().next() {
        player.does(Command::Play(square));
    }
}

#[test]
fn a_variant_is_saved_tallied_apart_and_never_rated() {
    let (mut player, settings) =
        (Script::new(), on("5x4", Goal::Fewest).with_rating(RatingChoice::Auto));
    plays_out(player.does(Command::Settings(settings)));
    let mut later = player.another_copy(2);
    assert_eq!((later.game(), later.view().columns, later.view().rows), (player.game(), 5, 4));

    let (session, usual) = (later.study.session(), Settings::new().with_rating(RatingChoice::Auto));
    assert_eq!((session.tally().total(), session.player_rating()), (1, None));
    assert_eq!(session.tally().summary(usual).to_string(), "0 wins, 0 losses, 0 draws");
    let row = later.does(Command::History(true)).study.history_rows(0).next().unwrap();
    assert_eq!((row.board, row.goal, row.opening), (Some(settings.board()), Goal::Fewest, None));
}

#[test]
fn hints_reviews_and_puzzles_keep_to_the_variant() {
    let (mut player, settings) = (Script::new(), on("6x6", Goal::Fewest));
    assert!(player.does(Command::Settings(settings)).does(Command::Hint).view().hint.is_some());
    plays_out(&mut player);
    let moves = player.game().placements().len();
    assert_eq!(player.does(Command::Review).side_game().review.unwrap().moves.len(), moves);

    let puzzle = player.does(Command::NewPuzzle(Difficulty::Easy)).game().position();
    assert_eq!((Shape::of(puzzle), puzzle.goal()), (Some(settings.board()), Goal::Fewest));
    assert!(player.side_game().puzzle.is_some() && !puzzle.is_over());
}

#[test]
fn the_editor_makes_a_board_for_new_games_until_another_is_chosen() {
    let mut player = Script::two_players();
    player.does(EditCommand::Begin).plays("a1a1a1").does(EditCommand::Goal(Goal::Fewest));
    let start = player.does(Command::StartHere).does(Command::NewGame).game().start();
    assert_eq!((start.holes(), start.goal()), (Square::A1.into(), Goal::Fewest));

    let settings = player.view().settings.with_board(Shape::USUAL);
    assert_eq!(player.does(Command::Settings(settings)).view().settings.start(), Start::Usual);
    assert_eq!(player.game().start(), settings.first_position());
}
