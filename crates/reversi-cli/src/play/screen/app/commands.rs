//! What the player's actions do at the board.

use std::{cell::Cell, ops::ControlFlow};

use anyhow::ensure;
use reversi_core::Square;
use reversi_persist::Record;
use reversi_play::Refusal;

use super::{coach::Lesson, state::App};
use crate::play::screen::{
    action::{Action, Arrow, Command},
    dialog::{Dialog, Field},
};

impl App<'_> {
    pub fn act(&mut self, action: Action) -> ControlFlow<()> {
        if action == Action::Command(Command::Quit) {
            return ControlFlow::Break(());
        }
        self.notice = None;
        let result = match (self.dialog.take(), action) {
            (_, Action::Command(command)) => self.command(command),
            (Some(dialog), action) => self.act_in_dialog(dialog, action),
            (None, action) => self.act_at_board(action),
        };
        if let Err(reason) = result {
            self.notice = Some(format!("{reason:#}."));
        }
        ControlFlow::Continue(())
    }

    fn act_at_board(&mut self, action: Action) -> anyhow::Result<()> {
        let (is_stepping, is_typing) = (self.is_stepping(), !self.entry.typed.is_empty());
        match action {
            // A click on an illegal square does nothing.
            Action::Click(square) => _ = self.play(square),
            Action::Arrow(arrow) if is_stepping => self.step(arrow),
            Action::Arrow(arrow) => self.entry.step(arrow),
            Action::Type(symbol) => self.entry.type_symbol(symbol),
            Action::Erase => _ = self.entry.typed.pop(),
            Action::Confirm if is_stepping && self.coach.puzzle().is_some() => self.undo()?,
            Action::Confirm if is_stepping && !is_typing && !self.session.game().is_over() => {
                self.session.play_on();
                self.board_changed(None);
            }
            Action::Confirm => {
                let square = self.entry.take().map_err(anyhow::Error::msg)?;
                self.play(square)?;
            }
            Action::Cancel if is_typing => self.entry.typed.clear(),
            Action::Cancel => self.go_back(),
            Action::Seek(placements) if self.has_record() => self.seek(placements),
            Action::Paste(text) => self.open(&text)?,
            _ => {}
        }
        Ok(())
    }

    fn command(&mut self, command: Command) -> anyhow::Result<()> {
        self.entry.typed.clear();
        self.coach.wanted_puzzle = None;
        match command {
            Command::Undo => self.undo()?,
            Command::Redo => self.session.redo().map(|()| self.board_changed(None))?,
            Command::Hint => self.session.ask_hint()?,
            Command::NewGame => {
                self.session.new_game();
                self.board_changed(None);
            }
            Command::Zoom => self.is_zoomed = !self.is_zoomed,
            Command::Analysis => {
                ensure!(self.coach.puzzle().is_none(), "the scores would give the puzzle away");
                self.coach.is_analyzing = !self.coach.is_analyzing;
            }
            Command::Review => self.review()?,
            Command::Settings => {
                self.dialog = Some(Dialog::Settings { draft: self.session.settings(), row: 0 });
            }
            Command::Puzzle => self.dialog = Some(self.puzzle_dialog()),
            Command::Open => self.dialog = Some(Dialog::Open(Field::default())),
            Command::Export => self.dialog = Some(Dialog::Export(Field::default())),
            Command::HowToPlay => self.dialog = Some(Dialog::HowToPlay { scroll: Cell::new(0) }),
            Command::Keys => self.dialog = Some(Dialog::Keys),
            Command::Quit => {}
        }
        Ok(())
    }

    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        match self.coach.puzzle_mut() {
            Some(run) => run.play(self.session, square)?,
            None => _ = self.session.play(square)?,
        }
        self.entry.cursor = square;
        self.board_changed(self.session.game().last());
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        match self.coach.puzzle_mut() {
            Some(run) => run.take_back(self.session)?,
            None => self.session.undo()?,
        }
        self.board_changed(None);
        Ok(())
    }

    fn step(&mut self, arrow: Arrow) {
        let number = self.session.game().placements().len();
        match arrow {
            Arrow::Left => self.seek(number.saturating_sub(1)),
            Arrow::Right if self.session.redo().is_ok() => {
                self.board_changed(self.session.game().last());
            }
            Arrow::Right => {}
            Arrow::Up | Arrow::Down => {
                self.seek(self.coach.nearest_error(number, arrow).unwrap_or(number));
            }
        }
    }

    fn seek(&mut self, placements: usize) {
        self.session.seek(placements);
        self.board_changed(None);
    }

    /// Leaves one thing: the wait for a puzzle, a line played on, the side game, or the zoom.
    fn go_back(&mut self) {
        if self.coach.wanted_puzzle.take().is_some() {
            return;
        }
        match self.session.side_game() {
            Some(record) if self.has_record() && !self.session.is_browsing() => {
                let both = record.placements().zip(self.session.game().placements());
                self.seek(both.take_while(|(recorded, played)| recorded == played).count());
            }
            Some(_) => {
                self.session.close_side_game();
                self.board_changed(None);
            }
            None => self.is_zoomed = false,
        }
    }

    /// Reviews the record that is being stepped through, or else the moves on the board.
    fn review(&mut self) -> anyhow::Result<()> {
        let record = Record::from(&*self.session);
        ensure!(record.game().last().is_some(), "there are no moves to review");
        if !self.session.is_browsing() {
            self.open_side_game(record);
        }
        if matches!(self.coach.lesson, None | Some(Lesson::Puzzle(..))) {
            self.coach.lesson = Some(Lesson::Reviewing { done: 0 });
        }
        (self.is_zoomed, self.coach.is_analyzing) = (false, false);
        Ok(())
    }
}
