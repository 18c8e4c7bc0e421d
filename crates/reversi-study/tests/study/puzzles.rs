use reversi_core::{Difficulty, Game, Level, Position, Square};
use reversi_play::Settings;
use reversi_study::{Command::*, Refusal};

use crate::{FULL_GAME, WIPEOUT, script::Script};

/// The moves that win, and those that do not, by the naive solver.
fn winners_and_losers(position: Position) -> (Vec<Square>, Vec<Square>) {
    let wins = |&square: &Square| crate::solve(position.play(square).unwrap()) < 0;
    position.legal_moves().iter().partition(wins)
}

#[test]
fn a_wrong_try_is_refuted_and_hints_lead_to_the_win() {
    let mut player = Script::new();
    player.is_refused(Solution, Refusal::NoPuzzle).asks(NewPuzzle(Difficulty::Easy));
    player.sees("Looking for a puzzle").is_refused(Play(Square::D3), Refusal::NoPuzzle);
    let start = player.waits().sees("to play and win").game().position();
    let (winners, losers) = winners_and_losers(start);
    assert_eq!(winners.len(), 1);

    assert!(player.does(Play(losers[0])).side_game().puzzle.unwrap().is_refuted);
    assert!(player.does(Seek(usize::MAX)).game().is_over());
    assert_eq!(player.side_game().puzzle.unwrap().start, Some(start));
    assert_eq!(player.does(Undo).game().position(), start);
    player
        .is_refused(Redo, reversi_play::Refusal::NothingToRedo)
        .is_refused(Next, Refusal::NothingOpen);
    player.does(Solution).sees(&winners[0].to_string()).sees("wins by");

    while !player.side_game().puzzle.unwrap().is_solved {
        let hint = player.does(Hint).view().hint.unwrap();
        assert!(!player.plays(&hint[..2]).side_game().puzzle.unwrap().is_refuted);
    }
    assert_ne!(player.does(NextPuzzle).game().position(), start);
    player.does(Back).has("").another_copy(2).has("");
}

#[test]
fn nothing_gives_a_puzzle_away() {
    let mut player = Script::new();
    player.asks(Analysis(true)).does(NewPuzzle(Difficulty::Easy));
    assert_eq!(player.view().analysis, None);
    player
        .is_refused(Analysis(true), Refusal::SpoilsPuzzle)
        .is_refused(Review, Refusal::SpoilsPuzzle);
}

#[test]
fn settings_in_a_puzzle_never_restart_the_saved_game() {
    let mut player = Script::new();
    let moves = player.plays("f5").game().to_string();
    player.does(NewPuzzle(Difficulty::Easy));
    player.is_refused(Settings(Settings::new().with_level(Level::Hard)), Refusal::InSideGame);
    player.does(Settings(Settings::new().with_show_legal_moves(false)));
    assert!(player.view().squares.iter().all(|square| !square.is_marked));
    assert!(!player.does(Close).has(&moves).view().settings.show_legal_moves());
}

#[test]
fn a_game_gives_its_puzzles_in_order_and_is_there_again_afterwards() {
    let mut player = Script::new();
    player.opens(FULL_GAME).does(Seek(7)).does(PuzzlesFromGame);
    let game: Game = FULL_GAME.parse().unwrap();
    let mut positions = game.placements().map(|placed| placed.before());
    while player.side_game().heading.detail.starts_with("From this game") {
        assert!(positions.any(|position| position == player.game().position()));
        player.does(NextPuzzle);
    }
    assert!(positions.count() < 14, "no puzzle came from the game");
    player.sees("to play and win").does(Back).sees("Move 7 of 60.");
}

#[test]
fn a_game_with_no_puzzle_stays_on_the_board() {
    let mut player = Script::new();
    player.opens(WIPEOUT).does(PuzzlesFromGame).sees("no puzzle").has(WIPEOUT);
    player.does(Previous).sees("Move 8 of 9.");
    player.is_refused(OpenPuzzle(Position::START), Refusal::PuzzleTooLarge(22));
}
