//! The tree of variations on the study board, and keeping it.

use reversi_core::{Game, Level, Square::*};
use reversi_persist::{Format, Mark as Glyph, Record};
use reversi_study::{Command::*, Destination, LineCommand::*, Refusal};

use crate::{WIPEOUT, script::Script};

impl Script {
    fn after_a_restart(&self) -> Self {
        let mut restarted = self.another_copy(9);
        restarted.study.resume_studying();
        restarted
    }

    /// The record's moves as PGN writes them.
    #[track_caller]
    fn has_tree(&mut self, moves: &str) -> &mut Self {
        let text = self.study.record().to_text(Format::Pgn).unwrap();
        assert_eq!(text.trim().lines().last().unwrap(), format!("{moves} *"));
        self
    }
}

#[test]
fn a_tried_move_is_a_branch_and_one_step_leads_back() {
    let mut player = Script::new();
    player.opens("f5d6c3").does(Seek(1)).plays("d6").has_tree("1. f5 d6 2. c3");
    player.does(Previous).plays("f6e6").has("f5f6e6").has_tree("1. f5 d6 (1... f6 2. e6) 2. c3");
    let side = player.side_game();
    assert_eq!(
        (side.back, side.fork, &side.line[1].alternatives[..]),
        (Destination::MainLine, Some(1), &[D6][..])
    );

    assert_eq!(player.does(Back).has("f5").side_game().continuations, [D6, F6]);
    player.does(Next).does(NextBranch).does(Next).has("f5f6e6");
    player.does(Switch { after: 1, square: D6 }).does(Next).has("f5d6c3");
    player.is_refused(Switch { after: 1, square: F4 }, Refusal::NoSuchMove);
    player.is_refused(NextBranch, Refusal::NoSuchMove);
}

#[test]
fn a_branch_is_commented_on_marked_promoted_and_deleted() {
    let mut player = Script::new();
    player
        .opens("f5d6")
        .is_refused(Promote, Refusal::OnMainLine)
        .is_refused(Delete, Refusal::OnMainLine);
    player.does(Seek(0)).is_refused(Mark(None), Refusal::NoMoveYet).does(Next).plays("f6");
    player.does(Mark(Some(Glyph::Interesting))).does(Comment("diagonal".into())).plays("e6f4");
    player.does(Previous).plays("d6c5").does(Delete).has("f5f6e6");
    player.has_tree("1. f5 d6 (1... f6!? {diagonal} 2. e6 f4)");
    player.does(Promote).has("f5f6e6").has_tree("1. f5 f6!? {diagonal} (1... d6) 2. e6 f4");
    player.does(Seek(2)).does(NextBranch).does(Delete).has_tree("1. f5 f6!? {diagonal} 2. e6 f4");
}

#[test]
fn a_game_played_on_against_the_computer_is_a_branch_and_outlasts_a_restart() {
    let mut player = Script::new();
    let hard =
        player.opens("f5d6c3").does(Seek(1)).does(PlayOn).view().settings.with_level(Level::Hard);
    player.does(Settings(hard)).asks(Play(F6));
    let mut restarted = player.after_a_restart();
    assert_eq!(restarted.waits().sees("Your move.").view().settings, hard);
    let played = Vec::from_iter(restarted.game().placements().map(|placed| placed.square()));
    assert!(played.len() == 3 && restarted.study.record().contains(&played));
    restarted.does(Back).does(Seek(9)).has("f5d6c3");
}

#[test]
fn the_study_outlasts_a_restart_and_a_visit_to_the_puzzles() {
    let mut player = Script::two_players();
    player
        .plays("e6")
        .opens(WIPEOUT)
        .does(Review)
        .does(Seek(1))
        .plays("c5e6")
        .does(Comment("idea".into()));
    let before = player.does(Previous).side_game();
    player.does(NewPuzzle(reversi_core::Difficulty::Easy));
    for script in [player.after_a_restart().does(Back), player.does(Back)] {
        let after = script.side_game();
        assert_eq!((after.at, &after.line, &after.review), (2, &before.line, &before.review));
    }
    // A front end that does not ask for the study gets the saved game.
    player.another_copy(3).has("e6").does(Reopen).has("d3c5e6");
}

#[test]
fn a_closed_study_is_not_resumed_and_own_work_is_not_pushed_out() {
    let mut player = Script::new();
    player
        .is_refused(Reopen, Refusal::NothingToReopen)
        .opens("f5")
        .plays("d6")
        .opens("c4")
        .does(Close);
    let mut restarted = player.after_a_restart();
    assert_eq!(restarted.view().side_game, None);
    restarted.does(Reopen).has("f5d6").is_refused(Reopen, Refusal::NothingToReopen);
}

#[test]
fn a_fault_in_a_variation_is_named_and_the_main_line_opens() {
    let mut player = Script::new();
    player.opens("[Event \"Lesson\"]\n1. f5 d6 (1... a1) 2. c3").has("f5d6c3");
    assert!(player.side_game().warnings[0].starts_with("line 2, column 16: move 2: a1"));
}

#[test]
fn a_study_too_large_for_the_save_is_in_the_library_and_the_game_is_still_saved() {
    let mut record = Record::from("f5".parse::<Game>().unwrap());
    record.set_comment(&[F5], &"word ".repeat(300_000)).unwrap();
    let mut player = Script::new();
    assert!(player.does(record).plays("d6").view().is_saved);
    let kept = player.after_a_restart().opens_study("word").has("f5d6").study.record();
    assert_eq!(kept, player.study.record());
}
