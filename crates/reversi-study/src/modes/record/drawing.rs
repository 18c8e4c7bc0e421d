//! What an opened record adds to the view.

use reversi_core::Placement;
use reversi_persist::Mark;

use super::{OpenRecord, path_of, shared_moves};
use crate::{Destination, EndingView, Heading, LineMove, Notice, SideGameView, View};

impl OpenRecord {
    pub(super) fn draw_board(&self, view: &mut View) {
        let (at, length) = (self.at(), self.line().placements().len());
        if self.is_playing {
            view.set_status(Some(Notice::SideGameDoesNotCount), &self.board.status());
            view.ending = EndingView::new(&self.board, Notice::SideGameDoesNotCount);
        } else if length > 0 {
            view.set_status(Some(Notice::Place { at, length }), &self.board.status());
        }
        if self.is_solving {
            view.status = Notice::Solving.into();
        }
        let Some(reviewed) = self.move_on_show().filter(|it| !it.is_usual) else { return };
        if reviewed.is_marked() && reviewed.number == at + 1 {
            view.point_out(reviewed.played, Some(reviewed.best));
        }
        let merit = reviewed
            .best_reasons
            .iter()
            .filter(|it| reviewed.grade.is_error() && !it.line().is_empty());
        // The board makes a forced pass at once, but a reason's position may be the one before it.
        let here = |turn| self.board.game().position().with_turn(turn);
        // A repeated lesson is told by its first reason alone, unless the player asks for another.
        let is_brief = reviewed.repeats.is_some() && !self.focus.is_some_and(|it| it.is_in_line);
        let told = reviewed.reasons.iter().chain(merit).take(if is_brief { 1 } else { usize::MAX });
        for reason in told.filter(|it| it.position() == here(it.position().turn())) {
            reason.squares().iter().for_each(|it| view.squares[it.index()].is_highlighted = true);
        }
    }

    pub(super) fn draw_review(&self, side: &mut SideGameView) {
        let Some(shown) = self.reviews.shown() else { return };
        side.reviewing = shown.finished.is_none().then_some(shown.moves_done);
        side.review.clone_from(&shown.finished);
        side.reviewed_moves =
            side.review.as_ref().map_or(0, |_| shared_moves(&shown.line, &self.line()));
        side.reviewed = self.move_on_show().cloned();
    }

    pub(super) fn draw_line(&self, side: &mut SideGameView) {
        let (record, line) = (&self.record, self.line());
        let path = path_of(&line);
        let line_move = |(index, placed): (usize, Placement)| {
            let review = side.review.as_ref().filter(|_| index < side.reviewed_moves);
            let reviewed = review.map(|it| &it.moves[index]).filter(|it| it.is_marked());
            let mark = record.mark(&path[..=index]);
            let symbol = mark.map(Mark::symbol).or(reviewed.map(|it| it.grade.mark()));
            let mut alternatives = record.continuations(&path[..index]);
            alternatives.retain(|&other| other != placed.square());
            LineMove {
                square: placed.square(),
                color: placed.color(),
                mark,
                symbol: symbol.unwrap_or_default(),
                has_comment: record.comment(&path[..=index]).is_some(),
                alternatives,
            }
        };
        side.line = line.placements().enumerate().map(line_move).collect();
        side.heading = Heading::named(&self.label.name, record);
        side.annotated = self.annotated();
        side.annotation = record.comment(&path[..side.annotated]).map(Into::into);
        (side.is_stepping, side.length, side.fork) = (!self.is_playing, path.len(), self.fork());
        side.continuations = record.continuations(&path[..side.at]);
        side.continuations.sort_by_key(|square| Some(square) != path.get(side.at));
        side.note = record.comment(&path[..side.at]).map(Into::into);
        let faults =
            record.warnings().iter().map(|it| Notice::UnreadVariation(it.to_string()).into());
        side.warnings.splice(..0, faults);
        if self.is_off_main_line() {
            side.back = Destination::MainLine;
        }
    }
}
