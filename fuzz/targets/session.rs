//! Any sequence of a front end's actions keeps the rules of play.
#![no_main]

use std::{collections::HashSet, time::Duration};

use reversi_core::{Color, Game, Goal, Level, Shape, Square};
use reversi_persist::Save;
use reversi_play::{Opponent, Request, Session, Settings, Start};

#[derive(Debug, arbitrary::Arbitrary)]
enum Action {
    /// Plays this many moves, for the player and the computer alike, picked by the second number.
    Advance(u8, u8),
    /// Any square, legal or not.
    Try(u8),
    /// Notes the request, as an engine does when it starts to think.
    Think,
    /// Answers the request that was noted, however long ago.
    Answer(u8),
    Hint,
    Undo,
    Redo,
    Resign,
    Spend(u8),
    NewGame,
    Restore(u8),
    Set {
        human: bool,
        level: u8,
        white: bool,
        show: bool,
        start: u8,
        seconds: u8,
        variant: Option<(u8, bool)>,
    },
    Reload,
}

const STARTS: [&str; 4] = ["usual", "xot", "handicap-2", "f5"];

/// Moves played, and moves undone.
fn history(game: &Game) -> (Game, Vec<Square>) {
    (game.clone(), game.undone().map(|placed| placed.square()).collect())
}

fn pick(squares: reversi_core::Bitboard, choice: u8) -> Option<Square> {
    squares.iter().cycle().nth(choice.into())
}

fn advance(session: &mut Session, choice: u8) {
    let Some(square) = session.turn().and(pick(session.game().legal_moves(), choice)) else {
        return;
    };
    if session.board().players_turn().is_err() {
        assert!(session.play(square).is_err());
        session.answer(session.request().unwrap().ticket(), square).unwrap().unwrap();
    } else {
        session.play(square).unwrap();
    }
}

fn undo_is_reversible(session: &mut Session) {
    let before = session.game().clone();
    let was_forfeited = session.outcome().is_some() && !before.is_over();
    if session.undo().is_ok() && !was_forfeited {
        assert!(session.board().players_turn().is_ok());
        let mut redone = session.clone();
        redone.redo().unwrap();
        assert!(redone.game().to_string().starts_with(&before.to_string()));
    }
}

fn act(session: &mut Session, action: &Action, entropy: u64, thinking: &mut Option<Request>) {
    match *action {
        Action::Advance(moves, choice) => (0..moves % 64).for_each(|_| advance(session, choice)),
        Action::Try(square) => _ = session.play(Square::ALL[usize::from(square % 64)]),
        Action::Think => *thinking = session.request(),
        Action::Answer(choice) => {
            let Some(request) = thinking else { return };
            let before = session.game().clone();
            let square = pick(request.position().legal_moves(), choice).unwrap();
            match session.answer(request.ticket(), square) {
                Ok(_) => assert_eq!(before.position(), request.position()),
                Err(_) => assert_eq!(&before, session.game()),
            }
        }
        Action::Hint => _ = session.ask_hint(),
        Action::Undo => undo_is_reversible(session),
        Action::Redo => _ = session.redo(),
        Action::Resign => _ = session.resign(),
        Action::Spend(seconds) => session.spend(Duration::from_secs(seconds.into())),
        Action::NewGame => session.new_game(),
        Action::Restore(index) => _ = session.restore(usize::from(index % 4)),
        Action::Set { human, level, white, show, start, seconds, variant } => {
            let (board, is_anti) = variant.unwrap_or_default();
            session.set_settings(
                Settings::new()
                    .with_opponent(if human { Opponent::Human } else { Opponent::Computer })
                    .with_level(Level::ALL[usize::from(level) % Level::ALL.len()])
                    .with_color(Color::ALL[usize::from(white)])
                    .with_show_legal_moves(show)
                    .with_start(STARTS[usize::from(start) % STARTS.len()].parse::<Start>().unwrap())
                    .with_board(Shape::choices().cycle().nth(board.into()).unwrap())
                    .with_goal(Goal::ALL[usize::from(is_anti)])
                    .with_clock(format!("{seconds}s+1s").parse().ok()),
            );
        }
        Action::Reload => {
            let document = Save::from(&*session).to_string();
            (*session, *thinking) = (
                Session::resume(Save::from_bytes(document.as_bytes()).unwrap().session, entropy),
                None,
            );
        }
    }
}

libfuzzer_sys::fuzz_target!(|actions: Vec<Action>| {
    let (mut session, mut thinking) = (Session::new(0), None);
    let mut finished = HashSet::new();
    // The same entropy twice would give two games one id.
    for (entropy, action) in (1..).zip(&actions) {
        let before = session.game().clone();
        act(&mut session, action, entropy, &mut thinking);

        if matches!(action, Action::Reload) {
            assert_eq!(history(session.game()), history(&before), "the saved game changed");
        }
        if session.outcome().is_some() && session.settings().start().is_even() {
            finished.insert(session.saved().game.id);
        }
        let total = finished.len() as u64;
        assert_eq!(session.tally().total(), total, "a game counts once, at its first finish");
        assert!(
            session.board().hint().is_none_or(|it| session
                .game()
                .position()
                .play(it.suggested)
                .is_ok())
        );
        assert!(!session.status().is_empty());
    }
});
