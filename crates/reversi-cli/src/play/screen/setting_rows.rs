//! The choices of the settings dialog.

use reversi_core::{Color, Level};
use reversi_play::{Opponent, Settings, Start, TimeControl};
use reversi_study::View;

const CLOCKS: [&str; 5] = ["1m", "3m+2s", "5m", "10m", "25m"];

/// A row's name, and each choice with the settings that it gives.
pub type SettingRow = (&'static str, Vec<(String, Settings)>);

/// A start or a clock that was set elsewhere is among the choices for as long as it is in use.
pub fn setting_rows(draft: Settings, view: &View) -> Vec<SettingRow> {
    let saved = view.settings;
    let opponents = [("computer", Opponent::Computer), ("two players", Opponent::Human)];
    let dots = [("shown", true), ("hidden", false)];
    let handicaps = (1..=4).flat_map(Start::handicap);
    let starts = including([Start::Usual, Start::Xot].into_iter().chain(handicaps), saved.start());
    let clocks = CLOCKS.into_iter().flat_map(str::parse).map(Some);
    let clocks = including([None].into_iter().chain(clocks), saved.clock());
    let mut rows = vec![
        ("Opponent", opponents.map(|(name, it)| (name.into(), draft.with_opponent(it))).into()),
        ("Level", Level::ALL.iter().map(|&it| (it.to_string(), draft.with_level(it))).collect()),
        ("You play", Color::ALL.map(|it| (it.to_string(), draft.with_color(it))).into()),
        (
            "Legal moves",
            dots.map(|(name, it)| (name.into(), draft.with_show_legal_moves(it))).into(),
        ),
    ];
    if view.side_game.is_none() {
        rows.push(("Start", starts.map(|it| (start_name(it), draft.with_start(it))).collect()));
        rows.push(("Clock", clocks.map(|it| (clock_name(it), draft.with_clock(it))).collect()));
    }
    rows
}

fn including<T: PartialEq>(
    usual: impl Iterator<Item = T> + Clone,
    own: T,
) -> impl Iterator<Item = T> {
    let is_unusual = usual.clone().all(|it| it != own);
    usual.chain(is_unusual.then_some(own))
}

fn start_name(start: Start) -> String {
    match start {
        Start::Usual => "usual".into(),
        Start::Xot => "XOT".into(),
        Start::Handicap { corners, .. } => format!("+{corners}"),
        _ => "custom".into(),
    }
}

fn clock_name(clock: Option<TimeControl>) -> String {
    clock.map_or("off".into(), |clock| clock.to_string())
}

/// What a short name leaves unsaid.
pub const fn start_note(start: Start) -> Option<&'static str> {
    match start {
        Start::Usual => None,
        Start::Xot => Some("XOT: eight random moves that leave the game even."),
        Start::Handicap { .. } => Some("You start with corners, and the game is not counted."),
        _ => Some("A start of your own; the game is not counted."),
    }
}
