//! Any sequence of a front end's actions keeps the rules of play.
#![no_main]

use reversi_core::{Color, Game, Level, Square};
use reversi_persist::Save;
use reversi_play::{Opponent, Request, Session, Settings};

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
    NewGame,
    Set {
        human: bool,
        level: u8,
        white: bool,
        show: bool,
    },
    OpenSideGame,
    Seek(u8),
    PlayOn,
    CloseSideGame,
    Reload(u64),
}

/// Moves played, and moves undone.
fn history(game: &Game) -> (Game, Vec<Square>) {
    (game.clone(), game.undone().map(|placed| placed.square()).collect())
}

fn pick(squares: reversi_core::Bitboard, choice: u8) -> Option<Square> {
    squares.iter().cycle().nth(choice.into())
}

fn advance(session: &mut Session, choice: u8) {
    let Some(square) = pick(session.game().legal_moves(), choice) else { return };
    if session.is_computers_turn() {
        assert!(session.play(square).is_err());
        session.answer(session.request().unwrap().ticket(), square).unwrap().unwrap();
    } else {
        session.play(square).unwrap();
    }
}

fn undo_is_reversible(session: &mut Session) {
    let (could, before) = (session.can_undo(), session.game().clone());
    assert_eq!(session.undo().is_ok(), could);
    if could {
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
        Action::NewGame => session.new_game(),
        Action::Set { human, level, white, show } => session.set_settings(
            Settings::new()
                .with_opponent(if human { Opponent::Human } else { Opponent::Computer })
                .with_level(Level::ALL[usize::from(level) % Level::ALL.len()])
                .with_color(Color::ALL[usize::from(white)])
                .with_show_legal_moves(show),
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
    let (mut finished, mut counted) = (0, false);
    for action in &actions {
        let (saved, aside) = (session.saved_game().clone(), session.side_game().is_some());
        act(&mut session, action, &mut thinking);
        let now = session.saved_game();

        let is_reload = matches!(action, Action::Reload(_));
        if is_reload || aside && !matches!(action, Action::NewGame) {
            assert_eq!(history(now.game()), history(saved.game()), "the saved game changed");
        }
        counted &= is_reload || now.id() == saved.id();
        if now.game().is_over() && !counted {
            (finished, counted) = (finished + 1, true);
        }
        assert_eq!(session.tally().total(), finished, "a game counts once, at its first finish");
        assert!(session.hint().is_none_or(|square| session.game().legal_moves().contains(square)));
        assert!(!session.status().is_empty());
    }
});
