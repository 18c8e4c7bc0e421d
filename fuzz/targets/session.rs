//! Any sequence of a front end's actions keeps the rules of play.
#![no_main]

use std::{collections::HashSet, time::Duration};

use reversi_core::{Color, Game, Level, Square};
use reversi_persist::Save;
use reversi_play::{Opponent, Request, Session, Settings, Start, TimeControl};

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
    },
    OpenSideGame,
    Seek(u8),
    PlayOn,
    CloseSideGame,
    Reload(u64),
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
    if session.is_computers_turn() {
        assert!(session.play(square).is_err());
        session.answer(session.request().unwrap().ticket(), square).unwrap().unwrap();
    } else {
        session.play(square).unwrap();
    }
}

fn undo_is_reversible(session: &mut Session) {
    let (could, before) = (session.can_undo(), session.game().clone());
    let was_forfeited = session.outcome().is_some() && !before.is_over();
    assert_eq!(session.undo().is_ok(), could);
    if could && !was_forfeited {
        assert!(!session.is_computers_turn());
        let mut redone = session.clone();
        redone.redo().unwrap();
        assert!(redone.game().to_string().starts_with(&before.to_string()));
    }
}

fn act(session: &mut Session, action: &Action, thinking: &mut Option<Request>) {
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
        Action::Redo => assert_eq!(session.can_redo(), session.redo().is_ok()),
        Action::Resign => _ = session.resign(),
        Action::Spend(seconds) => session.spend(Duration::from_secs(seconds.into())),
        Action::NewGame => session.new_game(),
        Action::Restore(index) => _ = session.restore(usize::from(index % 4)),
        Action::Set { human, level, white, show, start, seconds } => session.set_settings(
            Settings::new()
                .with_opponent(if human { Opponent::Human } else { Opponent::Computer })
                .with_level(Level::ALL[usize::from(level) % Level::ALL.len()])
                .with_color(Color::ALL[usize::from(white)])
                .with_show_legal_moves(show)
                .with_start(STARTS[usize::from(start) % STARTS.len()].parse::<Start>().unwrap())
                .with_clock(TimeControl::new(seconds.into(), 1).ok()),
        ),
        Action::OpenSideGame => session.open_side_game(session.game().clone()),
        Action::Seek(placements) => session.seek(placements.into()),
        Action::PlayOn => session.play_on(),
        Action::CloseSideGame => session.close_side_game(),
        Action::Reload(entropy) => {
            let document = Save::from(&*session).to_string();
            (*session, *thinking) =
                (Save::from_bytes(document.as_bytes()).unwrap().resume(entropy), None);
        }
    }
}

libfuzzer_sys::fuzz_target!(|actions: Vec<Action>| {
    let (mut session, mut thinking) = (Session::new(0), None);
    let mut finished = HashSet::new();
    for action in &actions {
        let (saved, aside) = (session.saved_game().clone(), session.side_game().is_some());
        act(&mut session, action, &mut thinking);
        let now = session.saved_game();

        let is_reload = matches!(action, Action::Reload(_));
        if is_reload || aside && !matches!(action, Action::NewGame) {
            assert_eq!(history(now.game()), history(saved.game()), "the saved game changed");
        }
        if now.outcome().is_some() && now.settings().start().is_even() {
            finished.insert(now.id());
        }
        let total = finished.len() as u64;
        assert_eq!(session.tally().total(), total, "a game counts once, at its first finish");
        assert!(session.hint().is_none_or(|square| session.game().legal_moves().contains(square)));
        assert!(!session.status().is_empty());
    }
});
