//! What happens with no key pressed: the engine's findings, and the end of a pause.

use reversi_ai::coach::Puzzle;
use reversi_play::PuzzleRun;

use super::{coach::Lesson, state::App};
use crate::play::screen::{dialog::Dialog, thinker::Finding};

impl App<'_> {
    /// A finding may have been on its way when the player moved on, so each is checked first.
    pub fn receive(&mut self, finding: Finding) {
        match (finding, &mut self.coach.lesson) {
            (reply @ (Finding::Move(..) | Finding::Verdict(..)), _) => self.reply = Some(reply),
            (Finding::Hint(ticket, hint), _)
                if self.session.answer(ticket, hint.suggested()).is_ok() =>
            {
                self.session.explain_hint(hint.to_string());
            }
            (Finding::Analysis(position, report), _) => {
                self.coach.analysis = Some((position, report))
            }
            (Finding::Reviewing { done }, Some(Lesson::Reviewing { done: shown })) => *shown = done,
            (Finding::Review(game, review), Some(lesson @ Lesson::Reviewing { .. }))
                if self.session.side_game() == Some(&game) =>
            {
                *lesson = Lesson::Review(review);
            }
            (Finding::Puzzle(source, puzzle), _)
                if self.coach.wanted_puzzle.as_ref() == Some(&source) =>
            {
                self.coach.wanted_puzzle = None;
                match puzzle {
                    Some(puzzle) => self.pose(puzzle),
                    None => {
                        self.notice = Some("No endgame with a single winning move came up.".into())
                    }
                }
            }
            _ => {}
        }
    }

    pub fn tick(&mut self) {
        if self.pace.is_pausing() {
            return;
        }
        if let Some(reply) = self.reply.take() {
            self.make(reply);
        }
        if !self.pace.is_pausing() && std::mem::take(&mut self.has_just_ended) {
            self.dialog.get_or_insert(Dialog::GameOver);
        }
    }

    fn make(&mut self, reply: Finding) {
        let before = self.session.game().last();
        // The session and the puzzle each refuse a reply that comes too late.
        match (reply, self.coach.puzzle_mut()) {
            (Finding::Move(ticket, played), _) => _ = self.session.answer(ticket, played),
            (Finding::Verdict(position, attempt), Some(run))
                if run.question().is_some_and(|(asked, _)| asked == position) =>
            {
                _ = run.judge(self.session, attempt.line(), attempt.to_string());
            }
            _ => {}
        }
        if self.session.game().last() != before {
            // The player may be typing ahead.
            let typed = std::mem::take(&mut self.entry.typed);
            self.board_changed(self.session.game().last());
            (self.entry.typed, self.notice) = (typed, None);
        }
    }

    fn pose(&mut self, puzzle: Puzzle) {
        let run = PuzzleRun::start(self.session, puzzle.position());
        self.coach.lesson = Some(Lesson::Puzzle(run.into(), puzzle.difficulty()));
        self.coach.is_analyzing = false;
        self.opened = None;
        self.board_changed(None);
    }
}
