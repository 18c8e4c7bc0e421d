//! The library: what enters it, what does not, and how it comes back.

use reversi_core::{Position, Square};
use reversi_persist::{Autosave, Storage};
use reversi_study::{
    Command, Command::*, EditCommand, LineCommand::Comment, OpeningCommand::Explore,
};

use crate::{FULL_GAME, WIPEOUT, script::Script, solve};

#[test]
fn every_changed_game_is_kept_and_one_that_was_only_looked_at_is_not() {
    let mut player = Script::new();
    player.opens("f5d6").does(Comment("First Idea".into())).opens("c4").plays("e3").does(Close);
    player.opens(WIPEOUT).does(Review).does(Seek(2)).plays("b3").does(Comment(String::new()));
    player.opens("e6").does(Explore(true)).plays("f4").does(Close);
    let mut restarted = player.another_copy(1 << 20);
    assert_eq!(
        (restarted.finds("").len(), restarted.finds("idea FIRST")),
        (2, vec!["f5d6".into()])
    );
    assert_eq!(restarted.opens_study("idea").side_game().note.as_deref(), Some("First Idea"));
}

#[test]
fn a_study_is_renamed_and_deleted_while_it_is_open() {
    let mut player = Script::new();
    let id = player.opens("f5").plays("d6").study_id("");
    player.study.rename_study(&id, " My\n\u{1b}line ").unwrap();
    let title = player.plays("c3").side_game().heading.title.to_string();
    assert!(title.starts_with("My ") && !title.contains(char::is_control));
    assert_eq!(player.finds("line"), [title]);
    let id = player.study_id("");
    player.study.delete_study(&id).unwrap();
    assert!(player.view().side_game.is_none() && !player.view().can.reopen);
    assert_eq!(player.another_copy(1 << 20).finds(""), [""; 0]);
}

#[test]
fn stepping_through_a_game_in_another_copy_takes_no_comment_away() {
    let mut player = Script::new();
    let mut other = player.opens("f5d6").does(Comment("old".into())).another_copy(1 << 20);
    other.study.resume_studying();
    player.does(Comment("new".into()));
    other.does(Previous).opens("c4e3").does(Previous).does(Close);
    assert_eq!((other.finds("new").len(), other.finds("").len()), (1, 1));
}

#[test]
fn a_finished_game_comes_back_from_the_history_with_its_notes() {
    let mut player = Script::two_players();
    player.plays(WIPEOUT).does(Review).does(Comment("ouch".into())).does(Close);
    player.opens("c4").plays("e3").does(Close).does(NewGame);
    let mut later = player.another_copy(1 << 20);
    assert_eq!(
        later.asks(History(true)).asks(OpenFinished(1)).side_game().note.as_deref(),
        Some("ouch")
    );
    assert_eq!(later.does(Seek(1)).plays("c5").finds("").len(), 2);
}

#[test]
fn a_position_that_was_set_up_outlasts_leaving_the_editor_as_one_study() {
    let mut player = Script::new();
    assert_eq!(player.does(EditCommand::Begin).does(Back).finds(""), [""; 0]);
    let position =
        player.does(Library(false)).does(EditCommand::Begin).plays("a1b1").game().position();
    assert_eq!(player.does(Back).does(Reopen).game().position(), position);

    player.does(EditCommand::Begin).plays("h8").does(EditCommand::Play).plays("f5");
    assert_eq!(player.finds("").len(), 2);
}

#[test]
fn looking_at_the_book_leads_back_to_the_game_itself() {
    let mut player = Script::two_players();
    player.plays("f5");
    for back in [PlayOn, Explore(false).into()] {
        assert!(
            player.does(Explore(true)).side_game().heading.title.starts_with("A copy of your game")
        );
        assert_eq!(player.does(back).has("f5").view().side_game, None);
    }
    player.does(Explore(true)).plays("d6").does(Explore(false)).has("f5");
    player.does(Explore(true)).plays("d6").does(PlayOn).sees("A side game does not count.");
}

#[test]
fn a_comment_goes_on_the_error_that_is_on_show() {
    let mut player = Script::new();
    let side = player.opens(WIPEOUT).does(Review).does(Seek(0)).does(NextError).side_game();
    assert_eq!(side.annotated, side.at + 1);
    for text in ["why?", "again"] {
        let after = player.does(Comment(text.into())).side_game();
        let commented = (1..).zip(&after.line).filter(|(_, it)| it.has_comment).map(|it| it.0);
        assert_eq!(
            (Vec::from_iter(commented), after.note),
            (vec![side.annotated], Some(text.into()))
        );
    }
}

#[test]
fn a_link_poses_a_puzzle_only_if_the_side_to_move_can_win() {
    let game = FULL_GAME.parse::<reversi_core::Game>().unwrap();
    let endings = Vec::<Position>::from_iter(game.placements().skip(52).map(|it| it.before()));
    for can_win in [true, false] {
        let position = endings.iter().find(|&&it| (solve(it) > 0) == can_win).unwrap();
        let link = format!("https://example.org/#puzzle={position}").replace(' ', "+");
        let mut player = Script::new();
        player.does(Command::from_puzzle_link(&link).unwrap());
        player.sees(if can_win { "to play and win" } else { "cannot win" });
        assert_eq!(player.study.check(&Play(Square::F5)).is_ok(), !can_win);
    }
}

#[test]
fn a_study_outlasts_the_save_once_it_is_closed_or_the_program_has_started_again() {
    for is_closed in [true, false] {
        let mut player = Script::new();
        player.opens("f5").plays("d6");
        if is_closed {
            _ = player.does(Close)
        } else {
            _ = player.another_copy(1 << 10)
        }
        player.disk.write("damaged").unwrap();
        assert_eq!(Autosave::load(player.disk.clone(), 2).0.studies().unwrap().len(), 1);
    }
}

#[test]
fn the_study_that_is_resumed_follows_an_import_and_a_deletion() {
    let (mut home, mut away) = (Script::new(), Script::on(Default::default(), 1 << 30));
    let resumed = |script: &Script| {
        let mut again = script.another_copy(1 << 20);
        again.study.resume_studying();
        again.view().side_game.map(|_| again.game().to_string())
    };
    away.study.import(&home.opens("f5").plays("d6").study.backup().unwrap()).unwrap();
    let backup = away.opens_study("").plays("c3").study.backup().unwrap();
    let mut script = home.another_copy(1 << 10);
    script.study.import(&backup).unwrap();
    assert_eq!(resumed(&home).as_deref(), Some("f5d6c3"));
    let id = script.study_id("");
    script.study.delete_study(&id).unwrap();
    assert_eq!(resumed(&home), None);
}
