use reversi_ai::{
    Engine,
    coach::{self, ReviewOptions},
};
use reversi_core::{Color, Game, Square::*};
use reversi_persist::Record;
use reversi_study::{Command::*, LineCommand::*, Refusal, ReviewReport};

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
    let error = player.does(PreviousError).sees("Move 7 of 9.").side_game().reviewed.unwrap();
    assert!(error.grade.is_error() && error.played == E3);
    let squares = player.view().squares;
    assert!(squares[error.best as usize].is_suggested && squares[E3 as usize].is_mistake);
    player.is_refused(NextError, Refusal::NoSuchMove);
    assert!(!player.view().can.next_error);
    assert!(player.does(Seek(0)).view().can.next_error && !player.view().can.previous_error);
    player.does(ShowMove(8));
    assert!(player.does(Next).view().squares.iter().all(|square| !square.is_suggested));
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

#[test]
fn the_better_move_is_played_for_the_right_colour_and_the_review_stays() {
    let mut player = Script::new();
    let error = player.opens(WIPEOUT).does(Review).does(ShowMove(8)).side_game().reviewed.unwrap();
    let tried = player.does(Play(error.best)).game().last().unwrap();
    assert_eq!((tried.square(), tried.color()), (error.best, Color::White));
    let side = player.side_game();
    assert_eq!((side.fork, side.reviewed_moves, side.reviewed), (Some(7), 7, None));

    assert_eq!(player.does(Review).side_game().review.unwrap().moves.len(), 8);
    assert_eq!(player.asks(Back).side_game().review.unwrap().moves.len(), 9);
    assert_eq!(player.study.record().game().to_string(), WIPEOUT);
}

#[test]
fn every_error_has_lines_to_step_through_that_leave_the_record_alone() {
    let mut player = Script::new();
    let board = FULL_GAME[..2 * 44].parse::<Game>().unwrap().position();
    player.opens(&format!("{board};{}", &FULL_GAME[2 * 44..])).does(Review).does(Seek(0));
    let review = player.side_game().review.unwrap();
    let errors = Vec::from_iter(review.moves.iter().filter(|it| it.grade.is_error()));
    assert!(errors.iter().any(|error| !error.reasons.is_empty()));
    for error in errors {
        let before = player.does(ShowMove(error.number)).game().position();
        for (command, gain) in [(ShowPunishment, 0.0), (ShowBest, error.loss)] {
            player.does(command).does(Seek(usize::MAX));
            assert_eq!(player.side_game().reviewed.as_ref(), Some(error));
            let end = player.game().position().final_score(before.turn());
            assert!(player.game().is_over() && end as f32 == error.score + gain);
        }
        for (index, reason) in error.reasons.iter().enumerate() {
            let squares = player.does(ShowReason(index)).view().squares;
            assert_eq!(
                player.game().position().with_turn(reason.position().turn()),
                reason.position()
            );
            assert!(reason.squares().iter().all(|square| squares[square as usize].is_highlighted));
        }
        assert_eq!(player.does(ShowBest).does(Back).game().position(), before);
    }
    assert!(!player.study.record().has_variations());
}

#[test]
fn the_analysis_of_a_finished_game_gives_its_result() {
    let analysis = Script::new().opens(WIPEOUT).does(Analysis(true)).view().analysis.unwrap();
    assert_eq!(
        (analysis.result.unwrap().as_str(), analysis.black_chance),
        ("Black wins 13-0", Some(100))
    );
}

#[test]
fn a_report_says_how_an_unfinished_game_ended() {
    for (stated, words) in
        [("W+R", "white wins by resignation"), ("B+T", "black wins on time"), ("?", "unfinished")]
    {
        let record: Record = format!("(;GM[2]RE[{stated}];B[f5];W[d6])").parse().unwrap();
        let options = ReviewOptions::at_depth(1);
        let review = coach::Review::new(&mut Engine::new(), record.game(), options, &mut ());
        let summary = ReviewReport::new(1, record, review.unwrap()).summary().to_string();
        assert!(summary.contains(words), "{summary}");
    }
}

#[test]
fn errors_that_changed_nothing_can_be_hidden_and_keep_their_grades() {
    let mut player = Script::new();
    let all = player.opens(crate::FULL_GAME).does(Review).side_game().review.unwrap();
    let fewer = player.does(reversi_study::LineCommand::HideHarmless(true)).side_game();
    assert!(all.moves.iter().any(|it| it.is_harmless && it.is_marked()));
    for ((shown, hidden), listed) in
        all.moves.iter().zip(&fewer.review.unwrap().moves).zip(&fewer.line)
    {
        assert_eq!(
            (hidden.grade, hidden.is_marked()),
            (shown.grade, shown.is_marked() && !shown.is_harmless)
        );
        assert_eq!(listed.symbol, hidden.mark);
    }
}
