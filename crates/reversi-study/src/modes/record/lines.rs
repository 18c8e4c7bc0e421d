//! Navigating and editing the tree of variations.

use std::sync::Arc;

use reversi_core::{Game, Square};
use reversi_persist::{Record, Tag, TreeError};

use super::{OpenRecord, path_of};
use crate::{Refusal, refusal::require};

impl OpenRecord {
    /// How many moves the line on the board shares with the main line, if it leaves it.
    pub(super) fn fork(&self) -> Option<usize> {
        self.record.branch_point(&path_of(&self.line()))
    }

    /// Whether there is a way back to the main line.
    pub(super) fn is_off_main_line(&self) -> bool {
        self.is_playing || self.line() != *self.record.game()
    }

    fn edited(&mut self) -> &mut Record {
        self.is_changed = true;
        Arc::make_mut(&mut self.record)
    }

    /// Adds the moves of `line` that the tree does not have, and returns its path.
    fn keep_line(&mut self, line: &Game) -> Result<Vec<Square>, TreeError> {
        let path = path_of(line);
        if !self.record.contains(&path) {
            for (index, &square) in path.iter().enumerate() {
                self.edited().add_move(&path[..index], square)?;
            }
        }
        Ok(path)
    }

    /// Moves that are played on become a variation, for as long as the record has room.
    pub(super) fn keep_played(&mut self) {
        _ = self.keep_line(&self.line());
    }

    /// Plays a move. While stepping, it begins a variation unless it is the line's next.
    pub(super) fn play(&mut self, square: Square) -> Result<(), Refusal> {
        if self.is_playing {
            return Ok(self.board.play(square).map(|_| self.keep_played())?);
        }
        let mut tried = self.board.game().clone();
        let is_next = tried.undone().next().is_some_and(|next| next.square() == square);
        tried.play(square)?;
        let path = self.keep_line(&tried)?;
        if is_next {
            self.step(path.len())
        } else {
            self.go_to(&path)
        }
        Ok(())
    }

    /// Goes to a place in the line on the board.
    pub(super) fn step(&mut self, placements: usize) {
        self.lose_focus();
        self.show(self.line(), placements);
    }

    /// Goes to a place in the tree.
    pub(super) fn go_to(&mut self, path: &[Square]) {
        self.focus = None;
        let line = self.record.line(path).unwrap_or_else(|| self.record.game().clone());
        self.reviews.prefer(&line);
        self.show(line, path.len());
    }

    /// Returns to where the board left the main line, or to the move that the coach was explaining.
    pub(super) fn go_back(&mut self) {
        if self.focus.is_some_and(|focus| focus.is_in_line && self.show_move(focus.number).is_ok())
        {
            return;
        }
        let path = path_of(self.board.game());
        self.reviews.hide();
        self.go_to(&path[..self.record.branch_point(&path).unwrap_or(path.len())]);
    }

    /// Goes to where `square` is played after so many moves of the line on the board.
    pub(super) fn switch(&mut self, after: usize, square: Square) -> Result<(), Refusal> {
        let line = path_of(&self.line());
        let path = [line.get(..after).ok_or(Refusal::NoSuchMove)?, &[square]].concat();
        require(self.record.contains(&path), Refusal::NoSuchMove).map(|()| self.go_to(&path))
    }

    /// Goes to the next alternative to the last move on the board. After the last comes the first.
    pub(super) fn next_branch(&mut self) -> Result<(), Refusal> {
        let path = path_of(self.board.game());
        let (last, before) = path.split_last().ok_or(Refusal::NoMoveYet)?;
        let siblings = self.record.continuations(before);
        let mut later = siblings.iter().skip_while(|&it| it != last).chain(&siblings);
        self.switch(before.len(), *later.find(|&it| it != last).ok_or(Refusal::NoSuchMove)?)
    }

    /// Deletes the innermost variation that the board is in.
    pub(super) fn delete(&mut self) -> Result<(), Refusal> {
        let path = path_of(self.board.game());
        let fork = self.record.branch_point(&path).ok_or(Refusal::OnMainLine)?;
        require(self.record.contains(&path), Refusal::NoSuchMove)?;
        let is_alternative =
            |&index: &usize| self.record.continuations(&path[..index])[0] != path[index];
        let first = (fork..path.len()).rfind(is_alternative).unwrap_or(fork);
        self.edited().delete_branch(&path[..=first])?;
        self.reviews.hide();
        self.go_to(&path[..first]);
        Ok(())
    }

    pub(super) fn promote(&mut self) -> Result<(), Refusal> {
        let fork = self.fork().ok_or(Refusal::OnMainLine)?;
        if fork < self.record.imposed_moves() {
            self.record =
                Record::clone(&self.record).with_tag(Tag::ImposedMoves, &fork.to_string()).into();
        }
        let line = self.keep_line(&self.line())?;
        self.edited().promote(&line)?;
        self.reviews.hide();
        self.go_to(&line[..self.at()]);
        Ok(())
    }

    /// Changes what the record says about the [annotated](Self::annotated) move, and goes to it.
    pub(super) fn edit(
        &mut self,
        edit: impl FnOnce(&mut Record, &[Square]) -> Result<(), TreeError>,
    ) -> Result<(), Refusal> {
        let (before, annotated) = (self.record.clone(), self.annotated());
        if annotated != self.at() {
            self.show(self.line(), annotated);
        }
        self.focus_on_last_move();
        let path = self.keep_line(&self.board.game().clone())?;
        edit(self.edited(), &path)?;
        self.is_changed = self.record != before;
        Ok(())
    }
}
