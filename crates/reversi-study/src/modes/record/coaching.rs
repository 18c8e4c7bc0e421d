//! What the coach shows on the board: reviewed moves, the lines behind them, and solutions.

use reversi_core::{Color, Game, Move, Square};
use reversi_persist::Exercise;

use super::{OpenRecord, shared_moves};
use crate::{LineCommand, MoveView, Refusal};

/// The reviewed move that the player asked about.
#[derive(Clone, Copy)]
pub struct Focus {
    pub number: usize,
    /// The board shows one of the coach's lines about that move, so stepping keeps it in focus.
    pub is_in_line: bool,
}

/// The first `placements` moves of `game`, and as many of `moves` as are legal after them.
fn continued(game: &Game, placements: usize, moves: &[Move]) -> Game {
    let mut line = game.clone();
    line.seek(placements);
    _ = line.play_moves(moves.iter().filter_map(|played| played.square()));
    line
}

impl OpenRecord {
    pub(super) fn review(&mut self) -> Result<(), Refusal> {
        let line = self.line();
        line.last().ok_or(Refusal::NothingToReview)?;
        self.focus = None;
        self.reviews
            .ask(&line, self.record.imposed_moves().min(shared_moves(&line, self.record.game())));
        self.show(line, self.at());
        Ok(())
    }

    /// The position before each of a side's lessons in the review on show, with the error made there.
    pub fn lessons(&self, color: Color) -> Vec<(Exercise, Option<Square>)> {
        let Some((line, review)) = self.reviews.finished() else { return Vec::new() };
        let errors = review.lessons.iter().map(|number| &review.moves[number - 1]);
        let exercise = |it: &MoveView| {
            let mut moves = continued(line, it.number - 1, &[]);
            moves.forget_undone();
            (Exercise { moves, answers: vec![it.best] }, Some(it.played))
        };
        errors.filter(|it| it.color == color).map(exercise).collect()
    }

    pub(super) fn lose_focus(&mut self) {
        self.focus.take_if(|focus| !focus.is_in_line);
    }

    /// The reviewed move to comment on: the one that the player selected, or else an error that is
    /// about to be made, or else the last move on the board.
    pub(super) fn move_on_show(&self) -> Option<&MoveView> {
        let (line, review) = self.reviews.finished().filter(|_| !self.is_playing)?;
        if let Some(focus) = self.focus {
            return review.moves.get(focus.number - 1);
        }
        let is_on_line = shared_moves(line, self.board.game()) == self.at();
        let coming = review.moves.get(self.at()).filter(|it| it.is_marked());
        coming.or_else(|| review.moves.get(self.at().checked_sub(1)?)).filter(|_| is_on_line)
    }

    /// The number of the move that a comment goes on: an error that is shown as about to be made,
    /// or else the last move on the board.
    pub(super) fn annotated(&self) -> usize {
        let next = self.board.game().undone().next().map(|placed| placed.square());
        let coming =
            self.move_on_show().filter(|it| it.number == self.at() + 1 && Some(it.played) == next);
        coming.map_or(self.at(), |it| it.number)
    }

    /// Keeps the last move on show, even if an error follows it.
    pub(super) fn focus_on_last_move(&mut self) {
        if self.focus.is_none() && self.annotated() != self.at() {
            self.focus = Some(Focus { number: self.at(), is_in_line: false });
        }
    }

    pub(super) fn show_nearest_error(&mut self, is_later: bool) -> Result<(), Refusal> {
        let (line, review) = self.reviews.finished().ok_or(Refusal::NoSuchMove)?;
        let here =
            self.move_on_show().map_or(shared_moves(line, self.board.game()), |it| it.number);
        let nearest = {
            let mut errors = review.moves.iter().filter(|it| it.is_marked()).map(|it| it.number);
            if is_later { errors.find(|&it| it > here) } else { errors.rfind(|&it| it < here) }
        };
        self.show_move(nearest.ok_or(Refusal::NoSuchMove)?)
    }

    /// Goes to where a reviewed move is best seen: before it if it is an error, and otherwise after.
    pub(super) fn show_move(&mut self, number: usize) -> Result<(), Refusal> {
        let (line, review) = self.reviews.finished().ok_or(Refusal::NoSuchMove)?;
        let shown = review.moves.get(..number).ok_or(Refusal::NoSuchMove)?.last();
        self.focus = shown.map(|_| Focus { number, is_in_line: false });
        self.show(line.clone(), number - usize::from(shown.is_some_and(|it| it.is_marked())));
        Ok(())
    }

    /// Shows the line that a command asks for, if the move on show has one.
    pub(super) fn show_coachs_line(&mut self, command: &LineCommand) -> Option<()> {
        let ((game, _), it) = (self.reviews.finished()?, self.move_on_show()?);
        let (moves, shown) = match *command {
            LineCommand::ShowReason(index) => {
                let lead = it.reasons.get(index)?.line();
                let discs = lead.iter().filter_map(|played| played.square()).count();
                (if it.line.starts_with(lead) { &it.line } else { &it.best_line }, discs)
            }
            LineCommand::ShowPunishment if it.grade.is_error() => (&it.line, 2),
            LineCommand::ShowBest if it.best != it.played => (&it.best_line, 1),
            _ => return None,
        };
        let number = it.number;
        self.show(continued(game, number - 1, moves), number - 1 + shown);
        self.focus = Some(Focus { number, is_in_line: true });
        Some(())
    }

    /// Shows perfect play from the position on the board, for the player to step through.
    pub(super) fn show_solution(&mut self, moves: &[Move]) {
        (self.is_solving, self.focus) = (false, None);
        self.show(continued(self.board.game(), self.at(), moves), self.at());
    }
}
