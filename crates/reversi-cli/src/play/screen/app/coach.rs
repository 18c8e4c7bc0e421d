//! What the coach has found, and what it should work on next.

use reversi_ai::{
    Report,
    coach::{Difficulty, Review, ReviewedMove},
};
use reversi_core::{Game, Position};
use reversi_play::{PuzzleRun, Session};

use crate::play::screen::{
    action::Arrow,
    thinker::{Job, PuzzleSource},
};

#[derive(Default)]
pub struct Coach {
    pub is_analyzing: bool,
    pub analysis: Option<(Position, Report)>,
    pub lesson: Option<Lesson>,
    pub wanted_puzzle: Option<PuzzleSource>,
}

/// What the side game is for, beyond looking at it.
pub enum Lesson {
    Reviewing { done: usize },
    Review(Review),
    Puzzle(Box<PuzzleRun>, Difficulty),
}

impl Coach {
    /// The most urgent work for the engine.
    pub fn job(&self, session: &Session) -> Option<Job> {
        let game = session.game();
        if let Some(source) = &self.wanted_puzzle {
            Some(Job::FindPuzzle(source.clone()))
        } else if let Some((position, tried)) = self.puzzle().and_then(|(run, _)| run.question()) {
            Some(Job::Judge(position, tried))
        } else if let Some(request) = session.request() {
            Some(Job::Answer(request))
        } else if let Some(Lesson::Reviewing { .. }) = self.lesson {
            session.side_game().map(|record| Job::Review(record.clone().into()))
        } else {
            (self.is_analyzing && !game.is_over()).then_some(Job::Analyze(game.position()))
        }
    }

    /// The analysis to show with `game`.
    pub fn analysis(&self, game: &Game) -> Option<&Report> {
        let (position, report) = self.analysis.as_ref()?;
        (self.is_analyzing && *position == game.position()).then_some(report)
    }

    pub fn review(&self) -> Option<&Review> {
        match &self.lesson {
            Some(Lesson::Review(review)) => Some(review),
            _ => None,
        }
    }

    /// The review of the last move on the board.
    pub fn reviewed_move(&self, session: &Session) -> Option<&ReviewedMove> {
        let index = session.game().placements().len().checked_sub(1)?;
        self.review().filter(|_| session.is_browsing())?.moves().get(index)
    }

    /// The number of the nearest error before or after move `number`.
    pub fn nearest_error(&self, number: usize, direction: Arrow) -> Option<usize> {
        let numbered = (1..).zip(self.review()?.moves());
        let mut errors = numbered.filter(|(_, it)| it.grade().is_error()).map(|(error, _)| error);
        match direction {
            Arrow::Up | Arrow::Left => errors.filter(|&error| error < number).last(),
            Arrow::Down | Arrow::Right => errors.find(|&error| error > number),
        }
    }

    pub fn puzzle(&self) -> Option<(&PuzzleRun, Difficulty)> {
        match &self.lesson {
            Some(Lesson::Puzzle(run, difficulty)) => Some((run, *difficulty)),
            _ => None,
        }
    }

    pub fn puzzle_mut(&mut self) -> Option<&mut PuzzleRun> {
        match &mut self.lesson {
            Some(Lesson::Puzzle(run, _)) => Some(run),
            _ => None,
        }
    }
}
