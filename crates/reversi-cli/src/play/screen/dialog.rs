//! What each dialog holds, and how it answers keys.

use std::cell::Cell;

use reversi_core::{Color, Difficulty, Level};
use reversi_play::{Opponent, Settings};
use reversi_study::GameList;
use tui_input::{Input, InputRequest};

use super::action::{Action, Arrow};

/// No path or game is this many bytes long; a whole file is better opened by its name.
const LONGEST_TYPED: usize = 4096;
const PAGE: isize = 10;

pub enum Dialog {
    GameOver,
    Warning(String),
    Keys,
    /// Drawing keeps the scroll within the text, whose length only it knows.
    HowToPlay {
        scroll: Cell<usize>,
    },
    Settings {
        draft: Settings,
        row: usize,
    },
    Open(Field),
    Export(Field),
    Games {
        list: GameList,
        search: Field,
        /// Among the games that match the search.
        selected: usize,
    },
    Puzzles {
        selected: usize,
    },
}

#[derive(Default)]
pub struct Field {
    pub input: Input,
    pub fault: Option<String>,
}

/// A row of the settings dialog: its name, and each choice with the settings that it gives.
pub type SettingRow = (&'static str, Vec<(&'static str, Settings)>);

pub fn setting_rows(draft: Settings) -> [SettingRow; 4] {
    let opponents = [("computer", Opponent::Computer), ("two players", Opponent::Human)];
    let dots = [("shown", true), ("hidden", false)];
    [
        ("Opponent", opponents.map(|(name, it)| (name, draft.with_opponent(it))).into()),
        ("Level", Level::ALL.iter().map(|&it| (it.name(), draft.with_level(it))).collect()),
        ("You play", Color::ALL.map(|it| (it.name(), draft.with_color(it))).into()),
        ("Legal moves", dots.map(|(name, it)| (name, draft.with_show_legal_moves(it))).into()),
    ]
}

/// The puzzle dialog's choices; `None` is a puzzle from the game on the board.
pub fn puzzle_choices() -> Vec<Option<Difficulty>> {
    Difficulty::ALL.iter().copied().map(Some).chain([None]).collect()
}

impl Dialog {
    /// Takes an action that changes only the dialog itself.
    pub fn edit(&mut self, action: &Action) {
        match (self, action) {
            (Self::HowToPlay { scroll }, _) => scroll.set(moved(scroll.get(), usize::MAX, action)),
            (Self::Settings { draft, .. }, Action::Draft(picked)) => *draft = *picked,
            (
                Self::Settings { draft, row },
                Action::Arrow(arrow @ (Arrow::Left | Arrow::Right)),
            ) => {
                let (_, choices) = &setting_rows(*draft)[*row];
                let current = choices.iter().position(|(_, it)| it == draft).unwrap_or_default();
                let step = if *arrow == Arrow::Right { 1 } else { choices.len() - 1 };
                *draft = choices[(current + step) % choices.len()].1;
            }
            (Self::Settings { draft, row }, _) => {
                *row = moved(*row, setting_rows(*draft).len(), action)
            }
            (Self::Open(field) | Self::Export(field), _) => field.edit(action),
            (Self::Games { search, selected, .. }, Action::Edit(_) | Action::Paste(_)) => {
                search.edit(action);
                *selected = 0;
            }
            (Self::Games { list, search, selected }, _) => {
                *selected = moved(*selected, list.matching(search.text()).count(), action);
            }
            (Self::Puzzles { selected }, _) => {
                *selected = moved(*selected, puzzle_choices().len(), action);
            }
            (Self::GameOver | Self::Warning(_) | Self::Keys, _) => {}
        }
    }
}

impl Field {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    fn edit(&mut self, action: &Action) {
        let room = LONGEST_TYPED.saturating_sub(self.text().len());
        match action {
            Action::Edit(InputRequest::InsertChar(_)) if room == 0 => return,
            Action::Edit(request) => _ = self.input.handle(*request),
            Action::Paste(text) => {
                for symbol in text.trim().chars().take(room) {
                    self.input.handle(InputRequest::InsertChar(symbol));
                }
            }
            _ => return,
        }
        self.fault = None;
    }
}

/// Where an action takes the selection in a list.
fn moved(index: usize, length: usize, action: &Action) -> usize {
    let wanted = match *action {
        Action::Arrow(Arrow::Up) => index.saturating_sub(1),
        Action::Arrow(Arrow::Down) => index.saturating_add(1),
        Action::Page(pages) => index.saturating_add_signed(pages * PAGE),
        Action::Seek(index) | Action::Pick(index) => index,
        _ => index,
    };
    wanted.min(length.saturating_sub(1))
}
