use reversi_core::{Color, Game, Square::*};
use reversi_study::{Command::*, Refusal};

use crate::{FULL_GAME, WIPEOUT, script::Script};

#[test]
fn a_hint_suggests_a_legal_square_until_the_game_changes() {
    let mut player = Script::two_players();
    let view = player.does(Hint).sees("Hint: ").has("").view();
    let suggested = Vec::from_iter(view.squares.iter().filter(|square| square.is_suggested));
    assert!(matches!(suggested[..], [only] if only.is_marked));
    assert_eq!(player.plays("f5").view().hint, None);
}

#[test]
fn a_review_grades_each_move_and_steps_from_error_to_error() {
    let mut player = Script::two_players();
    player.is_refused(Review, Refusal::NothingToReview).plays(WIPEOUT).asks(Review);
    assert_eq!(player.side_game().reviewing, Some(0));
    assert_eq!(player.waits().side_game().review.unwrap().moves.len(), 9);

    // Allowing the wipeout is an error to any evaluation.
    let error = player.does(PreviousError).sees("Move 8 of 9.").side_game().reviewed.unwrap();
    assert!(error.grade.is_error() && error.played == E3);
    assert!(player.view().squares[error.best as usize].is_suggested);
    player.is_refused(NextError, Refusal::NoSuchMove);
    assert_eq!(player.does(PlayOn).side_game().reviewed, None);
    player.does(Close).has(WIPEOUT);
}

#[test]
fn a_records_comment_is_shown_at_its_move() {
    let mut player = Script::new();
    player.opens("(;GM[2];B[f5]C[The usual start.];W[d6])");
    assert_eq!(player.side_game().note, None);
    assert_eq!(player.does(Previous).side_game().note.unwrap(), "The usual start.");
}

#[test]
fn the_analysis_proves_an_endgame_and_then_rests() {
    let mut player = Script::new();
    player.opens(FULL_GAME).does(Seek(52)).does(Analysis(true));
    let (view, position) = (player.view(), player.game().position());
    assert_eq!(view.analysis.unwrap().reach, "exact");
    for square in position.legal_moves() {
        let truth = -crate::solve(position.play(square).unwrap());
        assert_eq!(
            view.squares[square as usize].score.as_ref().unwrap().text,
            format!("{truth:+}")
        );
    }
    assert_eq!(player.study.job(), None);
    assert_eq!(player.does(Analysis(false)).view().analysis, None);
}

#[test]
fn only_a_proof_is_certain() {
    // Black can take every disc at once, but the other moves are not proven.
    let mut game: Game = WIPEOUT.parse().unwrap();
    game.undo();
    let mut player = Script::new();
    let reply = player.opens(&game.to_string()).asks(Analysis(true)).next_reply();
    player.study.receive(reply).unwrap();
    let analysis = player.view().analysis.unwrap();
    assert_eq!(player.view().turn, Some(Color::Black));
    for line in analysis.lines {
        assert!(line.score.is_exact || (1..=99).contains(&line.chance), "{line:?}");
    }
    assert!(analysis.black_chance >= Some(99));
}
