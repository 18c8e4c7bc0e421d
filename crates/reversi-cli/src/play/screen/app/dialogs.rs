//! What confirming each dialog does.

use crate::language::explain;
use reversi_study::{Command, LineCommand, OpeningCommand, Refusal, Study, StudyRow};

use super::App;
use crate::{
    backup::tally_is_reset,
    play::{
        files,
        screen::{
            action::{Action, Shortcut},
            dialog::{
                DATA_CHOICES, DataChoice, Dialog, Field, FileTask, KeptChoice, Question,
                STUDY_CHOICES, puzzle_choices,
            },
            study_menu::{StudyAction, turn_choices},
        },
    },
};

impl App<'_> {
    /// The dialog closes, unless this puts it back.
    pub(super) fn act_in_dialog(
        &mut self,
        mut dialog: Dialog,
        action: Action,
    ) -> anyhow::Result<()> {
        match (&dialog, &action) {
            // Closing a comment keeps what was typed.
            (Dialog::Comment(_), Action::Cancel) => return self.confirm(dialog),
            (
                Dialog::Kept { .. }
                | Dialog::Rename(..)
                | Dialog::Question(Question::DeleteStudy(_)),
                Action::Cancel,
            ) => {
                return Ok(self.shortcut(Shortcut::Library)?);
            }
            (_, Action::Cancel) => return Ok(()),
            (&Dialog::History { selected }, Action::Erase) => {
                let id = self.study.history_rows(selected).next().map(|row| row.id);
                self.dialog = id.map(|it| Dialog::Question(Question::DeleteGame(it)));
                return Ok(());
            }
            (Dialog::GameOver, Action::Paste(text)) => return self.open(text),
            (Dialog::Open(field), Action::Paste(text)) if field.text().is_empty() => {
                self.submit(Dialog::Open, Field::default(), |app, _| app.open(text));
                return Ok(());
            }
            _ => dialog.edit(&action, &self.view, self.study),
        }
        match action {
            Action::Confirm | Action::Pick(_) => self.confirm(dialog)?,
            _ => self.dialog = Some(dialog),
        }
        Ok(())
    }

    fn confirm(&mut self, dialog: Dialog) -> anyhow::Result<()> {
        match dialog {
            Dialog::Settings { draft, .. } => self.apply(Command::Settings(draft))?,
            Dialog::Open(field) if !field.text().is_empty() => {
                self.submit(Dialog::Open, field, Self::open);
            }
            Dialog::File(task, field) if !field.text().is_empty() => {
                let work = match task {
                    FileTask::Export => files::export,
                    FileTask::ExportNumbered => files::export_numbered,
                    FileTask::ExportHistory => files::export_history,
                    FileTask::Backup => files::back_up,
                    FileTask::Import => files::import,
                };
                self.submit(
                    |field| Dialog::File(task, field),
                    field,
                    |app, name| {
                        app.notice = Some(app.change(|study| work(study, name))?);
                        Ok(())
                    },
                );
            }
            Dialog::Study { choices, selected } => match choices.into_iter().nth(selected) {
                Some((_, StudyAction::Give(Command::Library(true)))) => {
                    self.shortcut(Shortcut::Library)?
                }
                Some((_, StudyAction::Give(command))) => self.give(command)?,
                Some((_, StudyAction::ChooseTurn)) => {
                    self.dialog =
                        Some(Dialog::Study { choices: turn_choices(self.study), selected: 0 });
                }
                Some((_, StudyAction::ExportNumbered)) => {
                    self.ask_for_file(FileTask::ExportNumbered)
                }
                Some((_, StudyAction::Comment)) => {
                    let note = self.side_game().and_then(|side| side.annotation.clone());
                    self.dialog =
                        Some(Dialog::Comment(Field::with_text(&note.unwrap_or_default())));
                }
                None => {}
            },
            Dialog::Comment(field) => {
                self.apply(LineCommand::Comment(field.text().into()).into())?
            }
            Dialog::Question(Question::Aid(Action::Shortcut(shortcut), _)) => {
                self.take_shortcut(shortcut)?
            }
            Dialog::Question(
                Question::Resign(command) | Question::Aid(Action::Give(command), _),
            ) => self.apply(command)?,
            Dialog::Library { ref search, selected } => {
                let chosen = self.study.study_rows(search.text()).nth(selected).cloned();
                self.dialog = Some(
                    chosen.map_or(dialog, |row| Dialog::Kept { row: row.into(), selected: 0 }),
                );
            }
            Dialog::Kept { row, selected } => self.use_study(*row, selected)?,
            Dialog::Rename(id, field) => {
                self.change(|study| study.rename_study(&id, field.text()))?;
                self.shortcut(Shortcut::Library)?;
            }
            Dialog::Question(Question::DeleteStudy(id)) => {
                self.change(|study| study.delete_study(&id))?;
                self.shortcut(Shortcut::Library)?;
            }
            Dialog::Question(Question::DeleteGame(id)) => {
                self.change(|study| study.delete_finished(id))?;
                self.shortcut(Shortcut::History)?;
            }
            Dialog::Question(Question::ResetTally) => {
                self.change(Study::reset_tally)?;
                self.notice = Some(tally_is_reset());
            }
            Dialog::Data { selected } => match DATA_CHOICES[selected].1 {
                DataChoice::File(task) => self.ask_for_file(task),
                DataChoice::Restore => {
                    self.study.check(&Command::Restore(0))?;
                    self.dialog = Some(Dialog::Restore { selected: 0 });
                }
                DataChoice::ResetTally => {
                    self.dialog = Some(Dialog::Question(Question::ResetTally))
                }
            },
            Dialog::Restore { selected } => self.apply(Command::Restore(selected))?,
            Dialog::History { selected } => {
                let chosen = self.study.history_rows(selected).next();
                if let Some(row) = chosen {
                    self.apply(Command::OpenFinished(row.number))?;
                    self.shortcut(Shortcut::Review)?;
                }
            }
            Dialog::Games { ref list, ref search, selected } => {
                let chosen = list.matching(search.text()).nth(selected);
                match chosen.and_then(|(number, _)| list.get(number)).cloned() {
                    Some(record) => self.apply(record.into())?,
                    None => self.dialog = Some(dialog),
                }
            }
            Dialog::Puzzles { selected } => {
                self.give(
                    puzzle_choices()[selected].map_or(Command::PuzzlesFromGame, Command::NewPuzzle),
                )?;
            }
            Dialog::Explorer { selected } => self.choose_in_explorer(selected)?,
            Dialog::ExplorerField(asked, field) => self.submit(
                |field| Dialog::ExplorerField(asked, field),
                field,
                |app, text| app.answer_explorer(asked, text),
            ),
            Dialog::ExploredGames { selected, .. } => {
                self.apply(OpeningCommand::OpenGame(selected).into())?
            }
            Dialog::Weaknesses { selected } => self.apply(Command::OpenWeakness(selected))?,
            Dialog::Drill(draft) => match draft.choice(self.study) {
                Some(choice) => self.apply(OpeningCommand::Drill(choice).into())?,
                None => self.dialog = Some(Dialog::Drill(draft)),
            },
            _ => {}
        }
        Ok(())
    }

    fn use_study(
        &mut self,
        StudyRow { id, name, .. }: StudyRow,
        choice: usize,
    ) -> Result<(), Refusal> {
        match STUDY_CHOICES[choice].1 {
            KeptChoice::Open => self.apply(Command::OpenStudy(id))?,
            KeptChoice::Rename => self.dialog = Some(Dialog::Rename(id, Field::with_text(&name))),
            KeptChoice::Export => {
                self.apply(Command::OpenStudy(id))?;
                self.ask_for_file(FileTask::Export);
            }
            KeptChoice::Delete => self.dialog = Some(Dialog::Question(Question::DeleteStudy(id))),
        }
        Ok(())
    }

    /// Runs `work` on a field's text. If it fails, the dialog stays open and shows the reason.
    fn submit(
        &mut self,
        dialog: impl FnOnce(Field) -> Dialog,
        field: Field,
        work: impl FnOnce(&mut Self, &str) -> anyhow::Result<()>,
    ) {
        if let Err(fault) = work(self, field.text()) {
            self.dialog = Some(dialog(Field { fault: Some(explain(&fault)), ..field }));
        }
    }

    /// Opens a pasted game, or a named file.
    pub(super) fn open(&mut self, text: &str) -> anyhow::Result<()> {
        if let Some(puzzle) = Command::from_puzzle_link(text) {
            return Ok(self.apply(puzzle)?);
        }
        // Terminals paste a line break as a carriage return.
        let list = files::open(&text.replace("\r\n", "\n").replace('\r', "\n"))?;
        match list.only() {
            Some(record) => self.apply(record.clone().into())?,
            None => {
                self.dialog = Some(Dialog::Games { list, search: Field::default(), selected: 0 })
            }
        }
        Ok(())
    }
}
