//! What a drill says and shows.

use reversi_core::coach::Comment;
use reversi_openings::{Book, WeakMove};
use reversi_play::{Status, Who};

use super::{Drill, DrillSource, Stage, Stop, offers::summary};
use crate::{Caption, DrillView, Heading, Notice, SideGameView, Study, View, job::Slip};

impl Drill {
    pub(super) fn draw_drill(&self, view: &mut View, side: &mut SideGameView, study: &Study) {
        let (choice, is_one_move) = (self.choice.clone(), self.choice.is_one_move());
        let mut drill = DrillView {
            choice,
            explanation: None,
            is_done: self.stage == Stage::Done,
            is_one_move,
        };
        match self.stage.clone() {
            Stage::Open(Some(Stop::Slip(Slip {
                tried: played,
                better,
                explanation,
                line,
                ..
            }))) => {
                let fault = explanation
                    .map(|explanation| Notice::Coach(Comment::Fault { played, explanation }));
                drill.explanation =
                    Some(fault.into_iter().chain([Notice::WouldGoOn(line)]).collect());
                view.point_out(played, Some(better).filter(|_| !is_one_move));
            }
            Stage::Open(Some(Stop::OffLine { tried, expected })) => {
                view.point_out(tried, Some(expected))
            }
            Stage::Open(None) => self.error.into_iter().for_each(|it| view.point_out(it, None)),
            _ => {}
        }
        view.status = self.status().into_iter().collect();
        let detail = match study.store.drill(&self.choice.key()) {
            _ if is_one_move => Caption::MorePositions(self.waiting.len()),
            progress => summary(&progress.cloned().unwrap_or_default()),
        };
        side.heading = Heading::new(self.choice.title(), detail);
        side.drill = Some(drill);
    }

    fn status(&self) -> Vec<Notice> {
        let (hint, is_one_move) =
            (self.board.hint().cloned().map(Status::Hint), self.choice.is_one_move());
        let next = match (self.stage.clone(), self.error) {
            (Stage::Open(Some(Stop::Slip(Slip { tried, loss, better, .. }))), _) => {
                return vec![Notice::Slip {
                    tried,
                    loss,
                    better: Some(better).filter(|_| !is_one_move),
                }];
            }
            (Stage::Open(Some(Stop::OffLine { tried, expected })), _) => {
                return vec![Notice::OffLine { tried, expected }];
            }
            (Stage::Judging(square), _) => return vec![Notice::Board(Status::Checking(square))],
            (Stage::Open(None), Some(played)) if hint.is_none() => {
                return vec![Notice::FindBetter { color: self.color, played }];
            }
            (Stage::Open(None), _) => {
                let who = if is_one_move { Who::Side(self.color) } else { Who::You };
                Notice::Board(hint.unwrap_or(Status::ToMove(who)))
            }
            (Stage::Replying(_), _) => Notice::ReplyIsComing,
            (Stage::Done, Some(error)) if self.board.game().last_square() == Some(error) => {
                Notice::GoodAfterAll
            }
            (Stage::Done, _) if is_one_move => Notice::GoodMove { is_clean: self.is_clean },
            (Stage::Done, _) => Notice::LineEnds { is_clean: self.is_clean },
        };
        let reminder = self.is_second_chance.then_some(Notice::MissedBefore);
        reminder
            .into_iter()
            .chain(self.last_move())
            .chain(self.opponents_slip())
            .chain([next])
            .collect()
    }

    fn last_move(&self) -> Option<Notice> {
        let last = self.board.game().last()?;
        let who = if last.color() == self.color { Who::You } else { Who::Side(last.color()) };
        Some(Notice::Board(Status::Played { who, squares: vec![last.square()], you_passed: false }))
    }

    /// It is where an opponent goes wrong that preparing pays.
    fn opponents_slip(&self) -> Option<Notice> {
        let is_opponent = matches!(self.choice.source, DrillSource::Player(_));
        let last = self.board.game().last().filter(|it| is_opponent && it.color() != self.color)?;
        let loss = Book::new().loss(last.before(), last.square())?;
        (loss >= WeakMove::LEAST_LOSS).then_some(Notice::ReplyLoses(loss))
    }
}
