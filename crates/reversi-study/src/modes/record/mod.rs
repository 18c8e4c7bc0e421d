//! An opened record: its tree of variations and its reviews.
//!
//! The board holds one line of the tree, with the moves that are still to come as undone ones. A
//! line that the coach shows is not in the tree until the player moves in it or writes on it.

mod coaching;
mod drawing;
mod lines;
mod reviews;
mod snapshot;

use std::{sync::Arc, time::SystemTime};

use reversi_core::{Game, Placement, Shape, Square};
use reversi_persist::{KeptStudy, Record, StudyLabel};
use reversi_play::{Board, GameId, Session, Settings, Start};
use serde::{Deserialize, Serialize};

use self::{coaching::Focus, reviews::Reviews, snapshot::Snapshot};
use super::{Mode, Step, answer};
use crate::{
    Caption, Command, Heading, LineCommand, Notice, OpeningCommand, Refusal, SideGameView, Study,
    View,
    job::{Finding, Work},
    refusal::require,
    saving::Store,
};

/// With more empty squares than this, solving takes minutes on a phone.
const LARGEST_SOLVED: usize = 26;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Snapshot", from = "Snapshot")]
pub struct OpenRecord {
    record: Arc<Record>,
    /// Its place in the library, which it enters at its first change.
    pub label: StudyLabel,
    /// Whether it has a change that the library does not have yet.
    is_changed: bool,
    board: Board,
    /// Whether the line is being played on, and not stepped through.
    is_playing: bool,
    /// The settings for playing on, once they differ from those of the player's own game.
    settings: Option<Settings>,
    reviews: Reviews,
    focus: Option<Focus>,
    is_solving: bool,
}

/// The squares played in `game`, which is how a record names a place in its tree.
fn path_of(game: &Game) -> Vec<Square> {
    game.placements().map(Placement::square).collect()
}

fn shared_moves(one: &Game, other: &Game) -> usize {
    one.placements().zip(other.placements()).take_while(|(one, other)| one == other).count()
}

impl OpenRecord {
    /// Opens the record at the end of its main line.
    pub fn new(record: Record, label: StudyLabel) -> Self {
        let mut line = record.game().clone();
        line.forget_undone();
        Self {
            record: record.into(),
            label,
            is_changed: false,
            board: line.into(),
            is_playing: false,
            settings: None,
            reviews: Reviews::default(),
            focus: None,
            is_solving: false,
        }
    }

    /// Goes to the end of `place`, which is one of the record's lines.
    pub fn showing(mut self, place: &Game) -> Self {
        self.go_to(&path_of(place));
        self
    }

    /// Opens a study where the player last changed it.
    pub fn reopen(kept: &KeptStudy) -> Option<Self> {
        let open = Self::new(kept.record()?, kept.label.clone());
        Some(kept.label.place.iter().fold(open, |open, place| open.showing(place)))
    }

    /// The newest of `studies` that was made from this one, or nothing if it has been deleted.
    pub fn updated(self, studies: &[KeptStudy]) -> Option<Self> {
        if self.label.id().is_empty() {
            return Some(self);
        }
        let newest = studies.iter().find(|it| it.label.includes(&self.label))?;
        let reopened = Self::reopen(newest)?;
        let is_same = self.label.includes(&newest.label) || reopened.record == self.record;
        Some(if is_same { Self { label: reopened.label, ..self } } else { reopened })
    }

    /// Opens one of the player's own games, with the first of `studies` that has notes on all of it.
    pub fn own_game<'a>(
        record: Record,
        id: GameId,
        studies: impl IntoIterator<Item = &'a KeptStudy>,
    ) -> Self {
        let path = path_of(record.game());
        let mut notes =
            studies.into_iter().filter(|it| it.label.game == Some(id)).filter_map(Self::reopen);
        let mut open = notes.find(|it| it.record.contains(&path)).unwrap_or_else(|| {
            let mut label = StudyLabel::default();
            label.game = Some(id);
            Self::new(record, label)
        });
        open.go_to(&path);
        open
    }

    /// Whether it was opened from the game that the player is still playing.
    fn is_copy_of(&self, own: &Session) -> bool {
        self.label.game == Some(own.saved().game.id) && own.outcome().is_none()
    }

    /// Whether it is the player's own game, with no review and no change.
    fn is_only_looking_at(&self, own: &Session) -> bool {
        self.label.game == Some(own.saved().game.id)
            && self.label.id().is_empty()
            && self.reviews.shown().is_none()
    }

    pub fn has_moves(&self) -> bool {
        self.record.game().last().is_some()
    }

    /// How many moves are on the board.
    fn at(&self) -> usize {
        self.board.game().placements().len()
    }

    /// The whole line that is being stepped through, or else the moves that have been played on.
    fn line(&self) -> Game {
        if self.is_playing { self.board.game().clone() } else { self.board.line() }
    }

    /// Puts a line on the board, after `placements` discs of it, for the player to step through.
    fn show(&mut self, mut line: Game, placements: usize) {
        line.forget_undone();
        line.seek(placements);
        (self.board, self.is_playing) = (line.into(), false);
    }

    fn settings(&self, study: &Study) -> Settings {
        let (chosen, start) =
            (self.settings.unwrap_or(study.session().settings()), self.record.game().start());
        let board = Shape::of(start).unwrap_or_default();
        chosen.with_start(Start::Usual).with_board(board).with_goal(start.goal()).with_clock(None)
    }

    fn play_on(&mut self, settings: Settings, seed: u64) {
        self.board = Board::new(self.board.game().clone(), settings.with_start(Start::Usual), seed);
        (self.settings, self.is_playing) = (Some(settings), true);
    }

    fn change_settings(&mut self, settings: Settings, study: &Study) {
        if !settings.plays_like(self.settings(study)) {
            let own = study.session().player_rating().unwrap_or_default();
            self.settings = Some(settings.adapted_to(own.even_opponent()));
            if self.is_playing {
                self.play_on(self.settings(study), self.board.seed());
            }
        }
    }

    fn apply_to_line(&mut self, command: &LineCommand) -> Result<(), Refusal> {
        match *command {
            LineCommand::Switch { after, square } => self.switch(after, square),
            LineCommand::NextBranch => self.next_branch(),
            LineCommand::Promote => self.promote(),
            LineCommand::Delete => self.delete(),
            LineCommand::Comment(ref text) => self.edit(|it, at| it.set_comment(at, text)),
            LineCommand::Mark(mark) => self.edit(|it, at| it.set_mark(at, mark)),
            LineCommand::ShowMove(number) => self.show_move(number),
            LineCommand::ShowPunishment | LineCommand::ShowBest | LineCommand::ShowReason(_) => {
                self.show_coachs_line(command).ok_or(Refusal::NoSuchMove)
            }
            LineCommand::HideHarmless(hides) => {
                self.reviews.hide_harmless(hides);
                self.reviews.finished().map(drop).ok_or(Refusal::NothingToReview)
            }
            LineCommand::Solve => {
                self.board.players_turn()?;
                let empties = self.board.game().position().empties().len();
                require(empties <= LARGEST_SOLVED, Refusal::TooLargeToSolve(LARGEST_SOLVED))
            }
        }
    }
}

impl Mode for OpenRecord {
    fn board(&self) -> &Board {
        &self.board
    }

    fn apply(&mut self, command: &Command, study: &Study) -> Result<Step, Refusal> {
        self.is_solving = *command == LineCommand::Solve.into();
        let own = study.session();
        match *command {
            // A copy that was only made for looking must not take the place of the game itself.
            Command::PlayOn if self.is_copy_of(own) && self.board.game() == own.game() => {
                return Ok(Step::Leave(None));
            }
            Command::Opening(OpeningCommand::Explore(false))
                if study.state.is_exploring && self.is_only_looking_at(own) =>
            {
                return Ok(Step::Leave(None));
            }
            Command::Play(square) => {
                self.play(square)?;
                self.is_changed &= self.is_playing || !study.exploring.lists(square);
            }
            Command::Undo => self.board.undo().map(|()| self.lose_focus())?,
            Command::Redo => self.board.redo().map(|()| self.lose_focus())?,
            Command::Hint => self.board.ask_hint()?,
            Command::Seek(placements) => self.step(placements),
            Command::Previous | Command::Next if self.is_playing => {
                return Err(Refusal::NoSuchMove);
            }
            Command::Previous => {
                self.apply(&Command::Undo, study).map(drop).or(Err(Refusal::NoSuchMove))?
            }
            Command::Next => {
                self.apply(&Command::Redo, study).map(drop).or(Err(Refusal::NoSuchMove))?
            }
            Command::PreviousError => self.show_nearest_error(false)?,
            Command::NextError => self.show_nearest_error(true)?,
            Command::Review => self.review()?,
            Command::PlayOn if !self.is_playing => {
                self.play_on(
                    self.settings(study).with_color(self.board.players_turn()?),
                    study.serial,
                );
            }
            Command::Settings(settings) | Command::NewGameWith(settings) => {
                let has_variant = |of: Settings| of.first_position() == settings.first_position();
                require(
                    has_variant(self.settings(study)) || has_variant(own.settings()),
                    Refusal::InSideGame,
                )?;
                self.change_settings(settings, study)
            }
            Command::Line(ref command) => self.apply_to_line(command)?,
            Command::Back if self.is_off_main_line() => self.go_back(),
            _ => return Ok(Step::Pass),
        }
        Ok(Step::Done)
    }

    fn work(&self) -> Option<Work> {
        let solution = self.is_solving.then(|| Work::Solution(self.board.game().position()));
        self.board.request().map(Work::from).or(solution).or_else(|| self.reviews.work())
    }

    fn receive(&mut self, finding: Finding, _: &Study) -> Result<Step, Refusal> {
        match finding {
            Finding::Move(played, _) => {
                answer(&mut self.board, played).map(|()| self.keep_played())?
            }
            Finding::Hint(advice) => answer(&mut self.board, advice)?,
            Finding::Solution(line, margin) => {
                self.show_solution(&line);
                return Ok(Step::Tell(Notice::Solution { line, margin }));
            }
            finding => self.reviews.receive(finding)?,
        }
        Ok(Step::Done)
    }

    fn draw(&self, view: &mut View, side: &mut SideGameView, study: &Study) {
        view.settings =
            self.settings(study).with_show_legal_moves(view.settings.show_legal_moves());
        self.draw_board(view);
        self.draw_review(side);
        self.draw_line(side);
        if self.is_copy_of(study.session()) {
            side.heading = Heading::new(Caption::CopyOfYourGame, Caption::CloseItToPlayOn);
        }
    }

    /// Away from the main line, a format with no variations gets the line on the board. The
    /// record's players did not play that, so it does not have their names.
    fn record(&self, has_variations: bool) -> Record {
        if has_variations || self.line() == *self.record.game() {
            Record::clone(&self.record)
        } else {
            self.line().into()
        }
    }

    fn keep(&mut self, store: &mut Store, now: SystemTime) {
        if std::mem::take(&mut self.is_changed) {
            self.label.place = Some(self.board.game().clone().into());
            store.keep_study(&mut self.label, Some(&*self.record), now);
        }
    }

    fn allows_help(&self) -> bool {
        true
    }
}
