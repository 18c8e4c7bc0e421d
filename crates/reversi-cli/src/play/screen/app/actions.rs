//! The command that each key and click at the board stands for.

use crate::language::{explain, say};
use std::{cell::Cell, ops::ControlFlow};

use reversi_core::Square;
use reversi_study::{Command, EditCommand, LineCommand, OpeningCommand, Refusal, Whose};

use super::App;
use crate::play::screen::{
    action::{Action, Arrow, Shortcut},
    dialog::{Dialog, Field, FileTask, Question, puzzle_choices},
    opening_menus::DrillDraft,
    study_menu::{coach_command, study_choices},
};

impl App<'_> {
    pub fn act(&mut self, action: Action) -> ControlFlow<()> {
        if action == Action::Shortcut(Shortcut::Quit) {
            return ControlFlow::Break(());
        }
        self.notice = None;
        self.study.take_over();
        let result = match (self.dialog.take(), action) {
            (Some(Dialog::History { .. }), Action::Shortcut(shortcut)) => {
                self.shortcut_in_history(shortcut).map_err(Into::into)
            }
            (_, Action::Shortcut(shortcut)) => self.shortcut(shortcut).map_err(Into::into),
            (Some(dialog), action) => self.act_in_dialog(dialog, action),
            (None, action) => self.act_at_board(action),
        };
        if let Err(reason) = result {
            self.notice = Some(explain(&reason));
        }
        self.entry.confine(self.view.columns, self.view.rows);
        ControlFlow::Continue(())
    }

    fn act_at_board(&mut self, action: Action) -> anyhow::Result<()> {
        let (is_stepping, is_typing) = (self.is_stepping(), !self.entry.typed.is_empty());
        match action {
            // A click on an illegal square does nothing, nor does a step past the end.
            Action::Click(square) => _ = self.play(square),
            Action::Seek(placements) => _ = self.apply(Command::Seek(placements)),
            Action::Arrow(arrow) if is_stepping => {
                _ = self.apply(match arrow {
                    Arrow::Left => Command::Previous,
                    Arrow::Right => Command::Next,
                    Arrow::Up => Command::PreviousError,
                    Arrow::Down => Command::NextError,
                });
            }
            Action::Arrow(arrow) => self.entry.step(arrow),
            Action::Give(command) => self.give(command)?,
            Action::Tab => match self.view.turn.filter(|_| self.is_editing()) {
                Some(turn) => self.apply(EditCommand::Turn(!turn).into())?,
                None => _ = self.apply(LineCommand::NextBranch.into()),
            },
            Action::Type(symbol) => {
                match coach_command(symbol).filter(|_| is_stepping && !is_typing) {
                    Some(command) => self.apply(command.into())?,
                    None => self.entry.type_symbol(symbol),
                }
            }
            Action::Erase => _ = self.entry.typed.pop(),
            Action::Confirm if self.drill().is_some_and(|drill| drill.is_done) => {
                self.shortcut(Shortcut::NewGame)?;
            }
            Action::Confirm if is_stepping && self.is_in_puzzle() => self.apply(Command::Undo)?,
            Action::Confirm if is_stepping && !is_typing => self.apply(Command::PlayOn)?,
            Action::Confirm => {
                let square = self.entry.take().map_err(anyhow::Error::msg)?;
                self.play(square)?;
            }
            Action::Cancel if is_typing => self.entry.typed.clear(),
            Action::Cancel if self.side_game().is_some() => self.apply(Command::Back)?,
            Action::Cancel => self.is_zoomed = false,
            Action::Paste(text) => self.open(&text)?,
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        self.apply(Command::Play(square)).map(|()| self.entry.cursor = square)
    }

    fn shortcut_in_history(&mut self, shortcut: Shortcut) -> Result<(), Refusal> {
        match shortcut {
            Shortcut::Puzzle => self.apply(Command::PuzzlesFromHistory)?,
            Shortcut::Study => self.find_weaknesses(Whose::Own)?,
            Shortcut::Export => self.ask_for_file(FileTask::ExportHistory),
            _ => self.shortcut(shortcut)?,
        }
        Ok(())
    }

    pub(super) fn find_weaknesses(&mut self, whose: Whose) -> Result<(), Refusal> {
        self.apply(Command::Weaknesses(whose))?;
        self.dialog = Some(Dialog::Weaknesses { selected: 0 });
        Ok(())
    }

    pub(super) fn ask_for_file(&mut self, task: FileTask) {
        self.dialog = Some(Dialog::File(task, Field::default()));
    }

    /// Asks first if the shortcut would keep a win from being rated.
    pub(super) fn shortcut(&mut self, shortcut: Shortcut) -> Result<(), Refusal> {
        let command = match shortcut {
            Shortcut::Undo => Command::Undo,
            Shortcut::Hint => Command::Hint,
            Shortcut::Editor => EditCommand::Begin.into(),
            Shortcut::Analysis => Command::Analysis(true),
            Shortcut::Review => Command::Review,
            Shortcut::Explorer => OpeningCommand::Explore(true).into(),
            _ => return self.take_shortcut(shortcut),
        };
        if self.asks_before(&command, Action::Shortcut(shortcut)) {
            Ok(())
        } else {
            self.take_shortcut(shortcut)
        }
    }

    /// Applies a command from a menu or a button, after the same question.
    pub(super) fn give(&mut self, command: Command) -> Result<(), Refusal> {
        if self.asks_before(&command, Action::Give(command.clone())) {
            Ok(())
        } else {
            self.apply(command)
        }
    }

    fn asks_before(&mut self, command: &Command, action: Action) -> bool {
        let warning = self.study.warning(command);
        self.dialog = warning.map(|it| Dialog::Question(Question::Aid(action, say(&it))));
        self.dialog.is_some()
    }

    pub(super) fn take_shortcut(&mut self, shortcut: Shortcut) -> Result<(), Refusal> {
        self.entry.typed.clear();
        match shortcut {
            Shortcut::Undo => self.apply(Command::Undo)?,
            Shortcut::Redo => self.apply(Command::Redo)?,
            Shortcut::Hint => self.apply(Command::Hint)?,
            Shortcut::NewGame if self.is_in_puzzle() => self.apply(Command::NextPuzzle)?,
            Shortcut::NewGame if self.drill().is_some() => {
                self.apply(OpeningCommand::NextLine.into())?
            }
            Shortcut::NewGame => self.apply(Command::NewGame)?,
            Shortcut::Resign => {
                self.study.check(&Command::Resign)?;
                let color = self.view.computer.map(|it| !it).or(self.view.turn);
                let command = color.map(|color| Command::ResignAs { game: self.view.game, color });
                self.dialog = command.map(|it| Dialog::Question(Question::Resign(it)));
            }
            Shortcut::Restore => self.apply(Command::Restore(0))?,
            Shortcut::StartHere => self.apply(Command::StartHere)?,
            Shortcut::Study => {
                let choices = study_choices(self.study);
                self.dialog = Some(Dialog::Study { choices, selected: 0 });
            }
            Shortcut::Editor => self.apply(EditCommand::Begin.into())?,
            Shortcut::History => {
                self.apply(Command::History(true))?;
                self.dialog = Some(Dialog::History { selected: 0 });
            }
            Shortcut::Library => {
                self.apply(Command::Library(true))?;
                self.dialog = Some(Dialog::Library { search: Field::default(), selected: 0 });
            }
            Shortcut::Data => self.dialog = Some(Dialog::Data { selected: 0 }),
            Shortcut::Zoom => self.is_zoomed = !self.is_zoomed,
            Shortcut::Analysis => self.apply(Command::Analysis(self.view.analysis.is_none()))?,
            Shortcut::Review => {
                self.apply(Command::Review)?;
                // The review needs the panel to itself.
                self.is_zoomed = false;
                self.apply(Command::Analysis(false))?;
                self.apply(OpeningCommand::Explore(false).into())?;
            }
            Shortcut::Explorer => self.explore()?,
            Shortcut::Drill => self.dialog = Some(Dialog::Drill(DrillDraft::new(self.study))),
            Shortcut::Settings => {
                self.dialog = Some(Dialog::Settings { draft: self.view.settings, row: 0 });
            }
            Shortcut::Puzzle => {
                let current = self.side_game().and_then(|side| side.puzzle.as_ref()?.difficulty);
                let like_it = puzzle_choices().iter().position(|it| it.is_some() && *it == current);
                self.dialog = Some(Dialog::Puzzles { selected: like_it.unwrap_or_default() });
            }
            Shortcut::Open => self.dialog = Some(Dialog::Open(Field::default())),
            Shortcut::Export => self.ask_for_file(FileTask::Export),
            Shortcut::HowToPlay => self.dialog = Some(Dialog::HowToPlay { scroll: Cell::new(0) }),
            Shortcut::Keys => self.dialog = Some(Dialog::Keys),
            Shortcut::Quit => {}
        }
        Ok(())
    }
}
