//! Everything that a key or a click can ask for.

use ratatui::layout::{Position, Rect};
use reversi_core::Square;
use reversi_play::Settings;
use reversi_study::Command;
use tui_input::InputRequest;

use crate::language::say;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Shortcut(Shortcut),
    Arrow(Arrow),
    Type(char),
    Erase,
    /// A key in a text field.
    Edit(InputRequest),
    /// Moves through a list by this many pages.
    Page(isize),
    Paste(String),
    Confirm,
    Cancel,
    Click(Square),
    /// Switches to the next variation, or in the editor changes the side to move.
    Tab,
    /// Gives the study a command, as a clicked button does.
    Give(Command),
    /// Shows a side game after this many moves.
    Seek(usize),
    /// Picks a value in the settings dialog.
    Draft(Settings),
    /// Picks an item of a list.
    Pick(usize),
    /// A click on a dialog's background, which must not reach what is under it.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

/// An action with a key of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    Undo,
    Redo,
    Hint,
    NewGame,
    Resign,
    Restore,
    StartHere,
    Study,
    Editor,
    History,
    Library,
    Data,
    Settings,
    Zoom,
    Analysis,
    Review,
    Puzzle,
    Explorer,
    Drill,
    Open,
    Export,
    HowToPlay,
    Keys,
    Quit,
}

impl Shortcut {
    /// In the order of the Keys dialog, whose last column has the keys that need Shift.
    pub const ALL: [Self; 24] = [
        Self::Undo,
        Self::Redo,
        Self::NewGame,
        Self::Settings,
        Self::HowToPlay,
        Self::Keys,
        Self::Data,
        Self::Quit,
        Self::Review,
        Self::Puzzle,
        Self::Explorer,
        Self::Study,
        Self::Open,
        Self::Export,
        Self::StartHere,
        Self::History,
        Self::Hint,
        Self::Analysis,
        Self::Drill,
        Self::Zoom,
        Self::Resign,
        Self::Restore,
        Self::Editor,
        Self::Library,
    ];

    /// Its key, in upper case, and the id of its name.
    pub const fn label(self) -> (char, &'static str) {
        match self {
            Self::Undo => ('U', "ui-undo"),
            Self::Redo => ('R', "ui-redo"),
            Self::Hint => ('H', "ui-hint"),
            Self::NewGame => ('N', "ui-new-game"),
            Self::Resign => ('G', "ui-resign"),
            Self::Restore => ('B', "ui-restore"),
            Self::StartHere => ('I', "ui-start-here"),
            Self::Study => ('W', "ui-study"),
            Self::Editor => ('E', "ui-edit-board"),
            Self::History => ('Y', "ui-history"),
            Self::Library => ('C', "ui-studies"),
            Self::Data => ('M', "ui-my-data"),
            Self::Settings => ('S', "ui-settings"),
            Self::Zoom => ('F', "ui-full-board"),
            Self::Analysis => ('A', "ui-analysis"),
            Self::Review => ('V', "ui-review"),
            Self::Puzzle => ('P', "ui-puzzle"),
            Self::Explorer => ('L', "ui-openings"),
            Self::Drill => ('D', "ui-drill"),
            Self::Open => ('O', "ui-open-a-game"),
            Self::Export => ('X', "ui-export"),
            Self::HowToPlay => ('T', "ui-how-to-play"),
            Self::Keys => ('?', "ui-keys"),
            Self::Quit => ('Q', "ui-quit"),
        }
    }

    /// The shortcut on a key. Either case will do, except that `a` to `h` are columns.
    pub fn on_key(key: char) -> Option<Self> {
        let is_its_key = |shortcut: &Self| shortcut.label().0 == key.to_ascii_uppercase();
        Self::ALL.into_iter().find(is_its_key).filter(|_| !matches!(key, 'a'..='h'))
    }

    /// Its key, as the player should press it.
    pub fn key_name(self) -> String {
        match self.label().0 {
            column @ 'A'..='H' => format!("{}+{column}", say(&"Shift")),
            key => key.to_string(),
        }
    }
}

/// The parts of the screen that answer a click, with the topmost last.
#[derive(Default)]
pub struct Targets(Vec<(Rect, Action)>);

impl Targets {
    pub fn add(&mut self, area: Rect, action: Action) {
        self.0.push((area, action));
    }

    pub fn at(&self, point: Position) -> Option<Action> {
        self.0.iter().rfind(|(area, _)| area.contains(point)).map(|(_, action)| action.clone())
    }
}
