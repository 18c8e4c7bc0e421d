//! Commands in any order through every mode, with the engine sometimes behind.

use std::{cell::RefCell, collections::BTreeSet};

use proptest::{prelude::*, sample::select, test_runner::TestRunner};
use reversi_core::{Color, Difficulty, Goal, Level, Position, Square};
use reversi_oracle::strategies::seeded;
use reversi_persist::{Mark, Record};
use reversi_play::{Opponent, Settings};
use reversi_study::{
    Command::{self, *},
    DrillChoice, EditCommand, GameFilter, LineCommand, OpeningCommand, View,
};

use crate::{FULL_GAME, script::Script};

const MODES: [&str; 5] = ["own game", "record", "puzzle", "drill", "editor"];

#[derive(Clone, Debug)]
enum Step {
    Give(Command),
    PlayLegal(usize),
    Hear,
    Restart,
}

fn commands() -> Vec<Command> {
    use EditCommand::{Analyze, Begin, Clear, Reset, Turn};
    use LineCommand::*;
    use OpeningCommand::*;

    let ending = FULL_GAME.parse::<Record>().unwrap().truncated(54).unwrap();
    let easy = Settings::new().with_level(Level::Easy);
    let own = [
        Play(Square::A1),
        Undo,
        Redo,
        Hint,
        Resign,
        NewGame,
        NewGameWithSeed(1),
        Restore(0),
        StartHere,
    ];
    let settings = [
        easy.with_color(Color::White),
        easy.with_opponent(Opponent::Human),
        easy.with_show_legal_moves(false),
        easy.with_board("5x4".parse().unwrap()).with_goal(Goal::Fewest),
    ];
    let panels =
        [NewGameWith(easy), History(true), History(false), Analysis(true), Analysis(false)];
    let records = [
        ending.clone().into(),
        OpenFinished(1),
        Library(true),
        Library(false),
        OpenStudy("none".into()),
        Reopen,
        Review,
        PlayOn,
        Back,
        Close,
    ];
    let steps = [Seek(53), Previous, Next, PreviousError, NextError];
    let puzzles =
        [OpenPuzzle(ending.position()), OpenPuzzle(Position::START), NewPuzzle(Difficulty::Easy)];
    let more_puzzles = [PuzzlesFromGame, PuzzlesFromHistory, NextPuzzle, Solution];
    let lines = [
        Switch { after: 0, square: Square::E6 },
        NextBranch,
        Promote,
        Delete,
        Comment("note".into()),
    ];
    let coach = [
        ShowMove(3),
        ShowPunishment,
        ShowBest,
        ShowReason(0),
        Solve,
        LineCommand::Mark(Some(self::Mark::Good)),
    ];
    let edits =
        [Begin, Turn(Color::White), Clear, Reset, Analyze, EditCommand::Solve, EditCommand::Play];
    let drill = Drill(DrillChoice::new(None, Color::White));
    let openings = [
        Explore(true),
        Explore(false),
        Filter(GameFilter::default()),
        OpenGame(0),
        drill,
        NextLine,
    ];
    [
        &own[..],
        &settings.map(Command::Settings),
        &panels,
        &records,
        &steps,
        &puzzles,
        &more_puzzles,
        &lines.map(Line),
        &coach.map(Line),
        &edits.map(Edit),
        &openings.map(Opening),
    ]
    .concat()
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        16 => select(commands()).prop_map(Step::Give),
        6 => any::<usize>().prop_map(Step::PlayLegal),
        8 => Just(Step::Hear),
        1 => Just(Step::Restart),
    ]
}

fn mode(view: &View) -> &'static str {
    let Some(side) = &view.side_game else { return MODES[0] };
    let covers = [side.puzzle.is_some(), side.drill.is_some(), side.editor.is_some()];
    MODES[covers.iter().position(|&it| it).map_or(1, |index| index + 2)]
}

/// Gives a command, and returns whether it was accepted.
fn give(player: &mut Script, command: Command) -> bool {
    let saved = |script: &Script| script.another_copy(2).game().clone();
    let (before, was_aside) = (saved(player), player.view().side_game.is_some());
    let checked = player.study.check(&command);
    match checked {
        Ok(()) => player.asks(command.clone()),
        Err(refusal) => player.is_refused(command.clone(), refusal),
    };
    let is_aside = player.view().side_game.is_some();
    let leaves_save_alone = is_aside || was_aside && command != StartHere;
    assert_eq!(saved(player), if leaves_save_alone { before } else { player.game().clone() });
    checked.is_ok()
}

#[test]
fn check_agrees_with_apply_and_a_refusal_changes_nothing_in_any_mode() {
    let tried = RefCell::new(BTreeSet::new());
    let run = |steps: Vec<Step>| {
        let mut player = Script::new();
        for step in steps {
            let (mode, legal) = (mode(&player.view()), Vec::from_iter(player.game().legal_moves()));
            match step {
                Step::Give(command) => {
                    _ = tried.borrow_mut().insert((mode, give(&mut player, command)))
                }
                Step::PlayLegal(choice) if !legal.is_empty() => {
                    _ = give(&mut player, Play(legal[choice % legal.len()]))
                }
                Step::Restart => {
                    player = player.another_copy(player.game().position().stable_hash());
                    player.study.resume_studying();
                }
                _ if player.study.job().is_some() => {
                    let reply = player.next_reply();
                    prop_assert_eq!(player.study.receive(reply), Ok(()));
                }
                _ => {}
            }
        }
        Ok(())
    };
    TestRunner::new(seeded(48)).run(&prop::collection::vec(step(), 0..100), run).unwrap();
    assert_eq!(tried.borrow().len(), 2 * MODES.len(), "each mode accepts some and refuses some");
}
