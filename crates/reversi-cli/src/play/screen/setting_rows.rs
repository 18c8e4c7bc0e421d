//! The choices of the settings dialog.

use crate::language::{say, t};
use reversi_core::{Color, Goal, Level, Rating, Shape};
use reversi_play::{Opponent, RatingChoice, Seat, Settings, Start, TimeControl};
use reversi_study::View;

const RATING_STEP: i32 = 100;

/// The id of a row's name, and each choice with the settings that it gives.
pub type SettingRow = (&'static str, Vec<(String, Settings)>);

/// A start or a clock that was set elsewhere is among the choices for as long as it is in use.
pub fn setting_rows(draft: Settings, view: &View) -> Vec<SettingRow> {
    let saved = view.settings;
    let opponents = [("ui-computer", Opponent::Computer), ("fact-two-players", Opponent::Human)];
    let dots = [("ui-shown", true), ("ui-hidden", false)];
    let handicaps = (1..=4).flat_map(Start::handicap);
    let own_start = saved.with_goal(draft.goal()).start();
    let starts = including([Start::Usual, Start::Xot].into_iter().chain(handicaps), own_start)
        .filter(|&it| draft.with_start(it).first_position() == draft.first_position());
    let goals = [("ui-most-discs", Goal::Most), ("ui-fewest-discs", Goal::Fewest)]
        .map(|(name, it)| (t!(name), draft.with_goal(it)));
    let clocks = TimeControl::PRESETS.into_iter().map(Some);
    let clocks = including([None].into_iter().chain(clocks), saved.clock());
    let mut rows = vec![
        ("ui-opponent", opponents.map(|(name, it)| (t!(name), draft.with_opponent(it))).into()),
        ("ui-level", Level::ALL.iter().map(|&it| (say(&it), draft.with_level(it))).collect()),
        ("ui-rating", ratings(draft, saved)),
        ("ui-you-play", Color::ALL.map(|it| (say(&it), draft.with_color(it))).into()),
        (
            "ui-legal-moves",
            dots.map(|(name, it)| (t!(name), draft.with_show_legal_moves(it))).into(),
        ),
    ];
    if view.side_game.is_none() {
        rows.push(("ui-board", boards(draft)));
        rows.push(("ui-goal", goals.into()));
        rows.push((
            "ui-starting-position",
            starts.map(|it| (start_name(it), draft.with_start(it))).collect(),
        ));
        rows.push(("ui-clock", clocks.map(|it| (clock_name(it), draft.with_clock(it))).collect()));
    }
    rows
}

/// There are too many ratings to list, so the row shows those next to the current one.
fn ratings(draft: Settings, saved: Settings) -> Vec<(String, Settings)> {
    let off = draft.with_level(draft.level());
    let same_opponent = saved.rating().map_or(off, |rating| off.with_rating(rating));
    let middle = i32::from(draft.rating().unwrap_or(draft.level().rating()).points());
    let mut near = Vec::from([-1, 0, 1].map(|steps| Rating::clamped(middle + steps * RATING_STEP)));
    near.dedup();
    let words =
        [(t!("ui-off"), off), (t!("ui-auto"), same_opponent.with_rating(RatingChoice::Auto))];
    words.into_iter().chain(near.iter().map(|&it| (it.to_string(), off.with_rating(it)))).collect()
}

/// The row shows the current board between its neighbours in the menu.
fn boards(draft: Settings) -> Vec<(String, Settings)> {
    let all = Vec::from_iter(including(Shape::choices(), draft.board()));
    let at = all.iter().position(|&it| it == draft.board()).unwrap_or_default();
    let near = [all.len() - 1, 0, 1].map(|steps| all[(at + steps) % all.len()]);
    near.map(|it| (say(&it), if it == draft.board() { draft } else { draft.with_board(it) })).into()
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
        Start::Usual => t!("ui-usual"),
        Start::Xot => "XOT".into(),
        Start::Handicap { corners, .. } => format!("+{corners}"),
        _ => t!("ui-custom"),
    }
}

fn clock_name(clock: Option<TimeControl>) -> String {
    clock.map_or(t!("ui-off"), |clock| clock.to_string())
}

/// The id of a sentence that explains the chosen rating or start.
pub fn note(draft: Settings) -> Option<&'static str> {
    match (draft.start(), draft.opponents_seat()) {
        (Start::Usual, _) if draft.first_position().is_variant() => {
            Some("ui-this-game-has-a-tally")
        }
        (Start::Usual, Seat::Adaptive(_)) => Some("ui-auto-rates-you-and-picks"),
        (Start::Usual, Seat::Rating(_)) => Some("ui-a-rated-opponent-plays-like"),
        (Start::Usual, _) => None,
        (Start::Xot, _) => Some("ui-xot-eight-random-moves-that"),
        (Start::Handicap { .. }, _) => Some("ui-a-handicap-in-corners-the"),
        _ => Some("ui-a-start-of-your-own"),
    }
}
