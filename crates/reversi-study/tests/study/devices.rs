//! Three devices that play, study, drill, reset, delete, exchange backups and are killed at random,
//! against a model that only notes what was saved.

use std::collections::BTreeSet;

use proptest::{prelude::*, sample::select};
use reversi_core::{Color, Game, Square};
use reversi_oracle::strategies::seeded;
use reversi_persist::Backup;
use reversi_play::{Opponent, RatingChoice, Settings};
use reversi_study::{Command, Command::*, DrillChoice, LineCommand, OpeningCommand};
use serde_json::{Value, json};

use crate::script::{Disk, Script};

#[derive(Clone, Copy, Debug)]
enum Action {
    Move,
    Resign,
    NewGame,
    NewRatedGame,
    Restore,
    NewStudy,
    Annotate,
    DeleteStudy,
    DeleteGame,
    Drill,
    ResetTally,
    BackUp,
    Import,
}

#[derive(Default)]
struct Model {
    comments: BTreeSet<String>,
    deleted_comments: BTreeSet<String>,
    /// The games whose ending was saved, and those where a kill may have come first.
    finished: BTreeSet<String>,
    perhaps_finished: BTreeSet<String>,
    uncounted: BTreeSet<String>,
    backups: Vec<String>,
}

/// Everything that a backup of the disk holds.
fn stored(disk: &Disk) -> Value {
    let (mut autosave, _) = reversi_persist::Autosave::load(disk.clone(), 0);
    serde_json::from_str(&autosave.backup().unwrap().to_string()).unwrap()
}

fn games(data: &Value, is_wanted: impl Fn(&Value) -> bool) -> BTreeSet<String> {
    let entries = data["history"].as_array().unwrap().iter().filter_map(|it| it.get("game"));
    entries.filter(|game| is_wanted(game)).map(|game| game["id"].as_str().unwrap().into()).collect()
}

fn comments_in(text: &str) -> BTreeSet<String> {
    text.split('~').skip(1).step_by(2).map(Into::into).collect()
}

fn import(device: &mut Script, file: &str) {
    _ = device.study.import(&Backup::from_bytes(file.as_bytes()).unwrap());
}

impl Model {
    fn act(&mut self, device: &mut Script, action: Action, pick: usize, step: usize) {
        let mut give = |command: Command| device.study.apply(command).is_ok();
        match action {
            Action::Move => {
                let square = device.game().legal_moves().iter().cycle().nth(pick);
                _ = device.study.apply(Play(square.unwrap_or(Square::A1)));
            }
            Action::Resign if give(Resign) => {
                let id = device.view().game.to_string();
                self.finished.extend(device.view().is_saved.then(|| id.clone()));
                self.perhaps_finished.insert(id);
            }
            Action::NewGame => {
                _ = give(NewGameWith(Settings::new().with_opponent(Opponent::Human)))
            }
            Action::NewRatedGame => {
                _ = give(NewGameWith(Settings::new().with_rating(RatingChoice::Auto)))
            }
            Action::Restore => _ = give(Restore(pick % 3)),
            Action::NewStudy => self.annotate(device.opens("f5d6"), step),
            Action::Annotate | Action::DeleteStudy => {
                let rows = Vec::from_iter(device.asks(Library(true)).study.study_rows("").cloned());
                match (rows.iter().cycle().nth(pick), action) {
                    (Some(row), Action::Annotate) => {
                        self.annotate(device.asks(OpenStudy(row.id.clone())), step)
                    }
                    (Some(row), _) => {
                        self.deleted_comments.extend(comments_in(&json!(row.record()).to_string()));
                        device.study.delete_study(&row.id).unwrap();
                    }
                    (None, _) => {}
                }
            }
            Action::Drill => {
                give(OpeningCommand::Drill(DrillChoice::new(None, Color::Black)).into());
                give(if pick.is_multiple_of(2) { Hint } else { Play(Square::F5) });
            }
            Action::DeleteGame => {
                let row = device
                    .asks(History(true))
                    .study
                    .history_rows(0)
                    .find(|it| it.number == pick % 3);
                _ = row.map(|it| device.study.delete_finished(it.id));
            }
            Action::ResetTally => {
                let known = games(&stored(&device.disk), |game| game["deleted"].is_null());
                _ = device.study.reset_tally();
                // A kill may have come before the reset was written, or after.
                if stored(&device.disk)["tally"] == json!(reversi_play::Tally::default()) {
                    self.uncounted.extend(known);
                }
            }
            Action::BackUp => self.backups.push(device.study.backup().unwrap().to_string()),
            Action::Import => self
                .backups
                .iter()
                .rev()
                .cycle()
                .nth(pick % 4)
                .into_iter()
                .for_each(|it| import(device, it)),
            Action::Resign => {}
        }
        _ = device.study.apply(Close);
    }

    fn annotate(&mut self, device: &mut Script, step: usize) {
        let earlier = device.side_game().annotation.unwrap_or_default();
        device.asks(LineCommand::Comment(format!("{earlier} ~{step}~")));
        self.comments.extend(device.view().is_saved.then(|| step.to_string()));
    }
}

/// What must be the same on every device. Which game is on the board is each one's own affair.
fn shared(data: &Value) -> Value {
    let open = data["restorable"].as_array().unwrap().iter().chain([data]).map(|it| &it["game"]);
    let is_unfinished = |game: &&Value| {
        let moves: Game = game["transcript"].as_str().unwrap().parse().unwrap();
        moves.last().is_some() && game["forfeit"].is_null()
    };
    let unfinished =
        open.filter(is_unfinished).map(|it| format!("{} {}", it["id"], it["transcript"]));
    let unfinished = BTreeSet::from_iter(unfinished);
    json!([
        data["history"],
        data["tally"],
        data["player_rating"],
        data["reversi_drills"],
        unfinished
    ])
}

fn action() -> impl Strategy<Value = Action> {
    use Action::*;
    let common = vec![Move, Move, Resign, NewGame, NewStudy, Annotate, BackUp, Import, Import];
    let rare = vec![NewRatedGame, Restore, DeleteStudy, DeleteGame, Drill, ResetTally];
    prop_oneof![3 => select(common), 1 => select(rare)]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn three_devices_end_with_the_same_data_and_nothing_is_lost_or_counted_twice(
        steps in prop::collection::vec((0..3_usize, action(), 0..12_usize, prop::option::weighted(0.1, 0..3_usize)), 0..80),
    ) {
        let mut devices = [1, 2, 3].map(|number| Script::on(Disk::default(), number << 40));
        let mut model = Model::default();
        for (step, (index, action, pick, writes_until_kill)) in steps.into_iter().enumerate() {
            let device = &mut devices[index];
            device.thinks_for((pick % 2) as f64).disk.fail_after(writes_until_kill);
            model.act(device, action, pick, step);
            device.disk.fail_after(None);
            if writes_until_kill.is_some() {
                *device = device.another_copy((step as u64 + 1) << 20);
            }
            let counted = games(&stored(&device.disk), |game| game["in_tally"] == true);
            prop_assert_eq!(device.study.session().tally().total(), counted.len() as u64);
        }

        let files = devices.each_mut().map(|it| it.study.backup().unwrap().to_string());
        for (first, device) in devices.iter_mut().enumerate() {
            files.iter().cycle().skip(first).take(3).for_each(|file| import(device, file));
        }
        let data = stored(&devices[0].disk);
        for device in &mut devices {
            prop_assert_eq!(shared(&stored(&device.disk)), shared(&data));
            files.iter().for_each(|file| import(device, file));
            prop_assert_eq!(shared(&stored(&device.disk)), shared(&data));
        }
        let kept = comments_in(&data["history"].to_string());
        prop_assert!((&model.comments - &model.deleted_comments).is_subset(&kept));
        let finished = &games(&data, |_| true) & &model.perhaps_finished;
        prop_assert!(model.finished.is_subset(&finished));
        prop_assert_eq!(games(&data, |game| game["in_tally"] == true), &(&finished - &model.uncounted) - &games(&data, |game| game["deleted"] == true));
    }
}
