//! What each dialog holds, and how it answers keys.

use std::cell::Cell;

use reversi_core::Difficulty;
use reversi_play::{GameId, Settings};
use reversi_study::{Command, GameList, Heading, Study, StudyRow, View};
use tui_input::{Input, InputRequest};

use super::{
    action::{Action, Arrow},
    opening_menus::{DrillDraft, ExplorerField, explorer_choices},
    setting_rows::setting_rows,
    study_menu::StudyChoice,
};

/// The most bytes that a text field takes, which is enough for any path or transcript.
const LONGEST_TYPED: usize = 4096;
const PAGE: isize = 10;

pub enum Dialog {
    GameOver,
    Warning(String),
    Keys,
    /// The drawing code clamps `scroll`, because only it knows the length of the wrapped text.
    HowToPlay {
        scroll: Cell<usize>,
    },
    Settings {
        draft: Settings,
        row: usize,
    },
    Open(Field),
    File(FileTask, Field),
    Question(Question),
    Study {
        choices: Vec<StudyChoice>,
        selected: usize,
    },
    Comment(Field),
    Data {
        selected: usize,
    },
    Restore {
        selected: usize,
    },
    /// The latest game is the first.
    History {
        selected: usize,
    },
    Library {
        search: Field,
        /// An index into the studies that match the search.
        selected: usize,
    },
    /// What to do with one study.
    Kept {
        row: Box<StudyRow>,
        selected: usize,
    },
    Rename(String, Field),
    Games {
        list: GameList,
        search: Field,
        /// An index into the games that match the search.
        selected: usize,
    },
    Puzzles {
        selected: usize,
    },
    Explorer {
        selected: usize,
    },
    ExplorerField(ExplorerField, Field),
    /// The games that reach the explorer's position, or the first of them if there are very many.
    ExploredGames {
        games: Vec<Heading>,
        selected: usize,
    },
    Drill(DrillDraft),
    Weaknesses {
        selected: usize,
    },
}

#[derive(Default)]
pub struct Field {
    pub input: Input,
    pub fault: Option<String>,
}

/// What to do with the file whose name is typed.
#[derive(Clone, Copy, PartialEq)]
pub enum FileTask {
    Export,
    ExportNumbered,
    ExportHistory,
    Backup,
    Import,
}

/// An action that cannot be undone, and so needs confirming.
pub enum Question {
    /// It holds the command, which names the game.
    Resign(Command),
    ResetTally,
    /// An action that would keep a win from being rated, and the warning about that.
    Aid(Action, String),
    DeleteStudy(String),
    DeleteGame(GameId),
}

#[derive(Clone, Copy)]
pub enum KeptChoice {
    Open,
    Rename,
    Export,
    Delete,
}

pub const STUDY_CHOICES: [(&str, KeptChoice); 4] = [
    ("ui-open", KeptChoice::Open),
    ("ui-rename", KeptChoice::Rename),
    ("ui-export", KeptChoice::Export),
    ("ui-delete", KeptChoice::Delete),
];

#[derive(Clone, Copy)]
pub enum DataChoice {
    File(FileTask),
    Restore,
    ResetTally,
}

pub const DATA_CHOICES: [(&str, DataChoice); 5] = [
    ("ui-back-up-everything-to-one", DataChoice::File(FileTask::Backup)),
    ("ui-import-a-backup", DataChoice::File(FileTask::Import)),
    ("ui-export-the-history", DataChoice::File(FileTask::ExportHistory)),
    ("ui-restore-an-unfinished-game", DataChoice::Restore),
    ("ui-reset-the-tally", DataChoice::ResetTally),
];

/// The puzzle dialog's choices; `None` is a puzzle from the game on the board.
pub fn puzzle_choices() -> Vec<Option<Difficulty>> {
    Difficulty::ALL.iter().copied().map(Some).chain([None]).collect()
}

impl Dialog {
    /// Applies an action that changes only the dialog itself.
    pub fn edit(&mut self, action: &Action, view: &View, study: &Study) {
        match (self, action) {
            (Self::HowToPlay { scroll }, _) => scroll.set(moved(scroll.get(), usize::MAX, action)),
            (Self::Settings { draft, .. }, Action::Draft(picked)) => *draft = *picked,
            (
                Self::Settings { draft, row },
                Action::Arrow(arrow @ (Arrow::Left | Arrow::Right)),
            ) => {
                let (_, choices) = &setting_rows(*draft, view)[*row];
                let current = choices.iter().position(|(_, it)| it == draft).unwrap_or_default();
                let step = if *arrow == Arrow::Right { 1 } else { choices.len() - 1 };
                *draft = choices[(current + step) % choices.len()].1;
            }
            (Self::Settings { draft, row }, _) => {
                *row = moved(*row, setting_rows(*draft, view).len(), action)
            }
            (
                Self::Open(field)
                | Self::File(_, field)
                | Self::Comment(field)
                | Self::Rename(_, field)
                | Self::ExplorerField(_, field),
                _,
            ) => field.edit(action),
            (
                Self::Games { search, selected, .. } | Self::Library { search, selected },
                Action::Edit(_) | Action::Paste(_),
            ) => {
                search.edit(action);
                *selected = 0;
            }
            (Self::Games { list, search, selected }, _) => {
                *selected = moved(*selected, list.matching(search.text()).count(), action);
            }
            (Self::Library { search, selected }, _) => {
                *selected = moved(*selected, study.study_rows(search.text()).count(), action);
            }
            (Self::Kept { selected, .. }, _) => {
                *selected = moved(*selected, STUDY_CHOICES.len(), action)
            }
            (Self::Puzzles { selected }, _) => {
                *selected = moved(*selected, puzzle_choices().len(), action);
            }
            (Self::Explorer { selected }, _) => {
                let choices = view.explorer.as_ref().map_or(0, |it| explorer_choices(it).len());
                *selected = moved(*selected, choices, action);
            }
            (Self::ExploredGames { games, selected }, _) => {
                *selected = moved(*selected, games.len(), action)
            }
            (Self::Drill(draft), _) => match action {
                _ if draft.set(action) => {}
                Action::Edit(_) | Action::Paste(_) => {
                    draft.search.edit(action);
                    draft.selected = 0;
                }
                _ => draft.selected = moved(draft.selected, draft.offers(study).len(), action),
            },
            (Self::Study { choices, selected }, _) => {
                *selected = moved(*selected, choices.len(), action)
            }
            (Self::Data { selected }, _) => {
                *selected = moved(*selected, DATA_CHOICES.len(), action)
            }
            (Self::Restore { selected }, _) => {
                *selected = moved(*selected, view.restorable.len(), action);
            }
            (Self::History { selected }, _) => {
                let games = view.history.as_ref().map_or(0, |history| history.games);
                *selected = moved(*selected, games, action);
            }
            (Self::Weaknesses { selected }, _) => {
                *selected = moved(
                    *selected,
                    view.weaknesses.as_ref().map_or(0, |it| it.rows.len()),
                    action,
                );
            }
            (Self::GameOver | Self::Warning(_) | Self::Keys | Self::Question(_), _) => {}
        }
    }
}

impl Field {
    pub fn with_text(text: &str) -> Self {
        Self { input: text.into(), fault: None }
    }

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

/// The selected index in a list after an action.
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
