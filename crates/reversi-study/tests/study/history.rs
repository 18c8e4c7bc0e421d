//! Starts, endings, and the history of finished games.

use reversi_core::{Game, Grade};
use reversi_persist::{Format, Record};
use reversi_study::{Command::*, Refusal, Whose, measure_accuracy};

use crate::{FULL_GAME, WIPEOUT, script::Script};

/// The last moves of a whole game from a board, which are quick to review.
fn late_start(moves_before: usize) -> (Record, &'static str) {
    let board = FULL_GAME[..2 * moves_before].parse::<Game>().unwrap().position();
    (Game::from_position(board).into(), &FULL_GAME[2 * moves_before..])
}

#[test]
fn the_ending_says_whether_the_game_counted() {
    let mut player = Script::two_players();
    let detail = |player: &mut Script| player.view().ending.unwrap().detail;
    assert_eq!(detail(player.plays(WIPEOUT)), "black 1, white 0, 0 draws");
    assert_eq!(detail(player.does(Undo).does(Redo)), "This game was already counted.");
    player.does(NewGame).plays("f5").does(StartHere).does(Resign);
    assert_eq!(detail(&mut player), "A game from this start does not count.");
}

#[test]
fn a_review_does_not_grade_the_moves_of_the_start() {
    let mut player = Script::two_players();
    let (board, rest) = late_start(50);
    player.does(board).plays(&rest[..8]).does(StartHere).plays(&rest[8..]);
    for way_in in [vec![], vec![Close, History(true), OpenFinished(1)]] {
        way_in.into_iter().for_each(|command| _ = player.asks(command));
        let review = player.does(Review).side_game().review.unwrap();
        let imposed = Vec::from_iter(review.moves.iter().map(|it| it.grade == Grade::Imposed));
        assert_eq!(imposed, [[true; 4].as_slice(), &[false; 6]].concat());
    }
}

#[test]
fn the_open_history_lists_the_latest_first_and_measures_each_accuracy_once() {
    let mut player = Script::two_players();
    let (board, rest) = late_start(50);
    player.does(board).does(StartHere);
    player.plays(rest).does(NewGame).plays(rest).does(NewGame).does(Resign);
    assert_eq!(player.asks(History(true)).view().history.unwrap().unreviewed, 3);
    let graph = player.waits().view().history.unwrap();
    assert_eq!(Vec::from_iter(graph.accuracy.iter().map(|point| point.number)), [1, 2]);

    let mut reloaded = player.another_copy(2);
    assert_eq!(reloaded.asks(History(true)).view().history, Some(graph));
    assert_eq!(reloaded.study.job(), None);
    let rows = Vec::from_iter(reloaded.study.history_rows(0));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.ending)),
        ["resignation", "played_out", "played_out"]
    );
    let backup = reloaded.study.backup().unwrap();
    let afresh = measure_accuracy(&mut reversi_ai::Engine::new(), &backup.history().games()[1]);
    assert!(afresh.is_some() && afresh == rows[1].accuracy);
    reloaded.is_refused(OpenFinished(4), Refusal::NoSuchGame);
}

#[test]
fn puzzles_come_from_the_history() {
    let mut player = Script::two_players();
    player.plays(FULL_GAME).does(NewGame).asks(History(true)).does(PuzzlesFromHistory);
    assert!(player.side_game().heading.detail.starts_with("From your own games"));
    let (posed, game) = (player.game().position(), FULL_GAME.parse::<Game>().unwrap());
    assert!(game.placements().any(|placed| placed.before() == posed));
}

#[test]
fn an_export_of_the_history_names_the_games_that_its_format_cannot_hold() {
    let mut player = Script::two_players();
    player.plays(WIPEOUT);
    let handicap = player.view().settings.with_start("handicap-1".parse().unwrap());
    player.does(Settings(handicap)).plays("f5").does(Resign);
    let [ggf, wthor] =
        [Format::Ggf, Format::Wthor].map(|it| player.study.export_history(it).unwrap());
    assert_eq!(reversi_persist::RecordReader::new(&ggf.bytes[..]).flatten().count(), 2);
    assert!(wthor.caveats.last().unwrap().to_string().starts_with("Game 2 is left out"));
}

#[test]
fn a_game_is_measured_even_if_its_own_review_was_running() {
    let mut player = Script::two_players();
    player.plays(WIPEOUT).asks(Review).does(History(true));
    assert_eq!(player.view().history.unwrap().unreviewed, 0);
}

#[test]
fn a_long_history_is_read_as_far_back_as_it_is_reached() {
    use reversi_persist::{Autosave, SaveFolder};
    use reversi_study::{Command, Study};

    let scratch = tempfile::tempdir().unwrap();
    let (mut autosave, mut session) = Autosave::load(SaveFolder::new(scratch.path()), 1);
    for _ in 0..1300 {
        session.resign().unwrap();
        session.new_game();
    }
    assert!(autosave.save(&mut session).is_empty() && autosave.studies().unwrap().is_empty());

    let mut study = Study::load(SaveFolder::new(scratch.path()), 2);
    study.apply(Command::History(true)).unwrap();
    assert_eq!(study.view().history.unwrap().games, 1300);
    assert!(study.history_rows(0).map(|row| row.number).eq((1101..=1300).rev()));
    study.reach_history(1300);
    assert!(study.history_rows(0).map(|row| row.number).eq((1..=1300).rev()));
    study.apply(Command::OpenFinished(1)).unwrap();
}

#[test]
fn the_errors_of_many_games_add_up_and_each_row_opens_its_example() {
    let mut player = Script::two_players();
    player.asks(History(true)).is_refused(Weaknesses(Whose::Own), Refusal::NothingToReview);
    player.asks(History(false)).plays(WIPEOUT).does(NewGame).plays(WIPEOUT);
    let review = player.does(Review).side_game().review.unwrap();
    let errors = review.moves.iter().filter(|it| it.grade.is_error() && !it.is_usual);

    let found = player.asks(History(true)).does(Weaknesses(Whose::Own)).view().weaknesses.unwrap();
    let opening = &found.rows[0];
    assert_eq!((found.reviewed, opening.topic.as_str()), (2, "the opening"));
    assert_eq!(opening.errors, 2 * errors.clone().count());
    assert!((opening.discs_a_game - errors.map(|it| it.loss).sum::<f32>()).abs() < 0.01);
    for (index, row) in found.rows.iter().enumerate() {
        assert_eq!(
            player.does(OpenWeakness(index)).side_game().reviewed.unwrap().number,
            row.example.number
        );
    }
    assert_eq!(player.view().weaknesses, None);
}
