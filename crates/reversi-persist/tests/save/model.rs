//! Two copies under random commands, kills and reloads, against a naive model of what a player may
//! count on: no move and no finished game is lost, and none is counted twice.

use proptest::{prelude::*, test_runner::RngSeed};
use reversi_play::{GameId, SavedGame, SavedSession, Start};

use crate::{shared::Shared, *};

#[derive(Clone, Copy, Debug)]
enum Action {
    /// Plays up to this many moves, each saved, and picked by the second number.
    Play(usize, usize),
    Undo,
    Redo,
    Resign,
    NewGame,
    SwitchStart,
    SwitchDisplay,
    Restore(usize),
    ResetTally,
    Sync,
    Reload,
}

fn action() -> impl Strategy<Value = Action> {
    use Action::*;
    let others = vec![Undo, Undo, Redo, Resign, NewGame, SwitchStart, SwitchDisplay, Sync, Reload];
    prop_oneof![
        10 => (1..3_usize, 0..3_usize).prop_map(|(moves, choice)| Play(moves, choice)),
        1 => (0..3_usize).prop_map(|choice| Play(60, choice)),
        16 => proptest::sample::select(others),
        3 => (0..3_usize).prop_map(Restore),
        1 => Just(ResetTally),
    ]
}

/// A game's id, and its moves with the undone ones.
type Line = (GameId, String);

fn line(saved: &SavedGame) -> Line {
    let placed = saved.board.game().placements().chain(saved.board.game().undone());
    (saved.id, placed.map(|it| it.square().to_string()).collect())
}

fn leads_to(start: &Line, whole: &Line) -> bool {
    start.0 == whole.0 && whole.1.starts_with(&start.1)
}

#[derive(Default)]
struct Model {
    /// Saved moves that no player has finished, or undone and played over.
    open_lines: Vec<Line>,
    /// Each game's first finish.
    finished: Vec<Line>,
    tally: u64,
}

struct World {
    storage: Shared,
    copies: [Running<Shared>; 2],
    model: Model,
    starts: u64,
}

impl World {
    /// Changes a copy's session and saves. If a kill comes first, the copy is started again.
    fn change(&mut self, copy: usize, change: impl FnOnce(&mut Session)) {
        let Running { autosave, session, now } = &mut self.copies[copy];
        let before = line(&session.saved().game);
        change(session);
        let saved = session.saved().game.clone();
        let after = line(&saved);
        let writes = self.storage.0.borrow().writes;
        _ = autosave.sync(session, *now);
        let was_killed = self.storage.0.borrow().writes_until_kill == Some(0);

        let model = &mut self.model;
        if self.storage.0.borrow().writes > writes {
            if before.0 == after.0 && before != after {
                model.open_lines.retain(|it| !leads_to(it, &before));
                model.open_lines.push(after.clone());
            }
            if saved.board.outcome().is_some() {
                model.open_lines.retain(|it| !leads_to(it, &after));
                if model.finished.iter().all(|(id, _)| *id != after.0) {
                    model.finished.push((after.0, saved.board.game().to_string()));
                    model.tally += 1;
                }
            } else if before.0 != after.0 && saved.is_unfinished() {
                model.open_lines.push(after);
            }
        }
        if was_killed {
            self.reload(copy);
        }
    }

    fn reload(&mut self, copy: usize) {
        self.storage.0.borrow_mut().writes_until_kill = None;
        self.starts += 1;
        self.copies[copy] = Running::resume(&self.storage, self.starts);
    }

    fn act(&mut self, copy: usize, action: Action) {
        let settings = self.copies[copy].session.settings();
        match action {
            Action::Play(moves, choice) => (0..moves).for_each(|_| {
                self.change(copy, |session| {
                    let square = session.game().legal_moves().iter().cycle().nth(choice);
                    _ = square.map(|square| session.play(square));
                });
            }),
            Action::Undo => self.change(copy, |session| _ = session.undo()),
            Action::Redo => self.change(copy, |session| _ = session.redo()),
            Action::Resign => self.change(copy, |session| _ = session.resign()),
            Action::NewGame => self.change(copy, Session::new_game),
            Action::SwitchStart => {
                let start =
                    if settings.start() == Start::Usual { Start::Xot } else { Start::Usual };
                self.change(copy, |session| session.set_settings(settings.with_start(start)));
            }
            Action::SwitchDisplay => {
                let switched = settings.with_show_legal_moves(!settings.show_legal_moves());
                self.change(copy, |session| session.set_settings(switched));
            }
            Action::Restore(index) => self.change(copy, |session| _ = session.restore(index)),
            Action::ResetTally => {
                let writes = self.storage.0.borrow().writes;
                _ = self.copies[copy]
                    .autosave
                    .reset_tally(UNIX_EPOCH + Duration::from_secs(writes as u64));
                if self.storage.0.borrow().writes > writes {
                    self.model.tally = 0;
                }
                self.change(copy, |_| {});
            }
            Action::Sync => self.change(copy, |_| {}),
            Action::Reload => self.reload(copy),
        }
    }

    fn check(&mut self) {
        let save = stored(&self.storage);
        let kept =
            Vec::from_iter(save.session.restorable.iter().chain([&save.session.game]).map(line));
        assert!(kept.len() <= SavedSession::MAX_RESTORABLE, "the model has no limit");
        for open in &self.model.open_lines {
            assert!(kept.iter().any(|whole| leads_to(open, whole)), "lost {open:?}");
        }
        let history = Running::resume(&self.storage, 0).history();
        let games = history.games().iter().map(|it| (it.id, it.board().game().to_string()));
        assert_eq!(Vec::from_iter(games), self.model.finished);
        assert_eq!(
            (save.session.tally.total(), save.session.tally),
            (self.model.tally, history.tally())
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn two_copies_lose_nothing_and_count_nothing_twice(
        steps in prop::collection::vec((0..2_usize, action(), prop::option::weighted(0.15, 0..3_usize)), 0..60),
    ) {
        let storage = Shared::default();
        Running::start(&storage, 0).sync();
        let copies = [1, 2].map(|entropy| Running::resume(&storage, entropy));
        let mut world = World { storage, copies, model: Model::default(), starts: 2 };
        for (copy, action, writes_until_kill) in steps {
            world.storage.0.borrow_mut().writes_until_kill = writes_until_kill;
            world.act(copy, action);
            world.check();
        }
    }
}
