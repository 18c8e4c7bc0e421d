//! Opening drills, in which the player practises one side of an opening against common replies.

mod choice;

use std::time::SystemTime;

pub use choice::DrillChoice;
use reversi_core::{Color, Game, Level, MoveRequest, Square, coach::Comment};
use reversi_openings::{Book, Opening};
use reversi_persist::DrillProgress;
use reversi_play::{Board, Refusal::ComputersTurn, Status, Who};
use serde::{Deserialize, Serialize};

use super::{Mode, Step, answer};
use crate::{
    Caption, Command, DrillView, Heading, Notice, OpeningCommand, Refusal, SideGameView, Study,
    View,
    job::{Finding, Slip, Work},
    refusal::require,
    saving::Store,
};

/// A rare opening soon leaves the book, so a line goes on until the player has made this many
/// moves.
const FEWEST_MOVES: usize = 4;

/// One line of a drill, from its first position until the book runs out.
#[derive(Clone, Serialize, Deserialize)]
pub struct Drill {
    choice: DrillChoice,
    board: Board,
    seed: u64,
    stage: Stage,
    moves_made: usize,
    is_clean: bool,
    /// Whether the board shows a position that was missed before, and has not been missed again.
    is_second_chance: bool,
    /// It is read afresh for each change, since another copy may have added to it.
    #[serde(skip)]
    progress: Option<DrillProgress>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    /// It is the player's turn. This holds the move that was just rejected, if any.
    Open(Option<Slip>),
    Judging(Square),
    Replying,
    Done,
}

/// The name under which a drill's progress is saved.
fn key(opening: Option<&str>, color: Color) -> String {
    format!("{}:{color}", opening.unwrap_or_default())
}

fn summary(progress: &DrillProgress) -> Caption {
    let (clean, lines, to_repeat) = (progress.clean_lines, progress.lines, progress.to_repeat());
    Caption::DrillProgress { clean, lines, to_repeat }
}

impl Study {
    /// The player's progress in the drill of an opening with one colour, once it has begun.
    pub fn drill_progress(&self, opening: Option<Opening>, color: Color) -> Option<Caption> {
        self.store.drill(&key(opening.map(Opening::name), color)).map(summary)
    }
}

impl Drill {
    pub fn begin(choice: &DrillChoice, study: &Study) -> Result<Self, Refusal> {
        let opening = choice.opening()?;
        let stored = study.store.drill(&key(opening.map(Opening::name), choice.color));
        let mut progress = stored.cloned().unwrap_or_default();
        let missed = progress.begin_line();
        let mut drill = Self {
            choice: DrillChoice {
                margin: choice.margin,
                ..DrillChoice::new(opening, choice.color)
            },
            is_second_chance: missed.is_some(),
            board: missed.or(opening.map(Opening::game)).unwrap_or_default().into(),
            seed: study.serial,
            stage: Stage::Done,
            moves_made: 0,
            is_clean: true,
            progress: Some(progress),
        };
        drill.find_stage();
        Ok(drill)
    }

    fn key(&self) -> String {
        key(self.choice.opening.as_deref(), self.choice.color)
    }

    fn note(&mut self, change: impl FnOnce(&mut DrillProgress, &Game)) {
        change(self.progress.get_or_insert_default(), self.board.game());
    }

    fn check_turn(&self) -> Result<(), Refusal> {
        require(self.stage != Stage::Done, Refusal::NoDrill)?;
        require(matches!(self.stage, Stage::Open(_)), ComputersTurn)
    }

    /// A book move that is good enough is played at once. The engine judges any other.
    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        let position = self.board.game().position();
        position.play(square)?;
        self.stage = Stage::Judging(square);
        let loss = Book::new().loss(position, square);
        if loss.is_some_and(|it| it <= self.choice.margin.into()) {
            self.accept(square)
        } else {
            Ok(())
        }
    }

    /// Shows the book's best move, or else asks the engine. The position counts as missed.
    fn hint(&mut self) -> Result<(), Refusal> {
        self.board.ask_hint()?;
        self.miss(None);
        let best = Book::new().moves(self.board.game().position()).first().map(|it| it.square());
        best.filter(|_| self.board.hint().is_none())
            .map_or(Ok(()), |it| answer(&mut self.board, it))
    }

    fn miss(&mut self, slip: Option<Slip>) {
        (self.is_clean, self.is_second_chance, self.stage) = (false, false, Stage::Open(slip));
        self.note(DrillProgress::note_miss);
    }

    fn accept(&mut self, square: Square) -> Result<(), Refusal> {
        if self.is_second_chance {
            self.note(DrillProgress::note_success);
        }
        (self.moves_made, self.is_second_chance) = (self.moves_made.saturating_add(1), false);
        self.place(square)
    }

    fn place(&mut self, square: Square) -> Result<(), Refusal> {
        self.board.play(square)?;
        self.find_stage();
        if self.stage == Stage::Done {
            self.progress.get_or_insert_default().end_line(self.is_clean);
        }
        Ok(())
    }

    fn find_stage(&mut self) {
        let goes_on =
            self.moves_made < FEWEST_MOVES || Book::new().contains(self.board.game().position());
        self.stage = match self.board.turn().filter(|_| goes_on) {
            None => Stage::Done,
            Some(turn) if turn == self.choice.color => Stage::Open(None),
            Some(_) => Stage::Replying,
        };
    }

    fn status(&self) -> Vec<Notice> {
        let played = self.board.game().last().map(|last| {
            let who =
                if last.color() == self.choice.color { Who::You } else { Who::Side(last.color()) };
            Notice::Board(Status::Played { who, squares: vec![last.square()], you_passed: false })
        });
        let hint = self.board.hint().cloned().map(Status::Hint);
        let next = match self.stage {
            Stage::Open(Some(Slip { tried, loss, better, .. })) => {
                return vec![Notice::Slip { tried, loss, better }];
            }
            Stage::Judging(square) => return vec![Notice::Board(Status::Checking(square))],
            Stage::Open(None) => Notice::Board(hint.unwrap_or(Status::ToMove(Who::You))),
            Stage::Replying => Notice::ReplyIsComing,
            Stage::Done => Notice::LineEnds { is_clean: self.is_clean },
        };
        let reminder = self.is_second_chance.then_some(Notice::MissedBefore);
        reminder.into_iter().chain(played).chain([next]).collect()
    }
}

impl Mode for Drill {
    fn board(&self) -> &Board {
        &self.board
    }

    fn apply(&mut self, command: &Command, study: &Study) -> Result<Step, Refusal> {
        use Command::*;
        self.progress = study.store.drill(&self.key()).cloned();
        match *command {
            Play(square) => self.check_turn().and_then(|()| self.play(square))?,
            Hint => self.check_turn().and_then(|()| self.hint())?,
            Opening(OpeningCommand::NextLine) => *self = Self::begin(&self.choice, study)?,
            Settings(_) | Analysis(false) | History(_) | Opening(_) | Back | Close => {
                return Ok(Step::Pass);
            }
            Open(_) | Reopen | OpenFinished(_) | Library(_) | OpenStudy(_) => {
                return Ok(Step::Pass);
            }
            NewPuzzle(_) | OpenPuzzle(_) | PuzzlesFromHistory => return Ok(Step::Pass),
            _ => return Err(Refusal::InDrill),
        }
        Ok(Step::Done)
    }

    fn work(&self) -> Option<Work> {
        let (position, last_move) = (self.board.game().position(), self.board.game().last_square());
        // Where the book knows of no games, the replies are those of a strong player.
        let (strength, seed) = (Level::Expert.rating().into(), self.seed);
        match self.stage {
            Stage::Judging(tried) => {
                Some(Work::DrillTry { position, tried, margin: self.choice.margin })
            }
            Stage::Replying => Some(Work::DrillReply(MoveRequest {
                position,
                last_move,
                clock: None,
                strength,
                seed,
            })),
            Stage::Open(_) | Stage::Done => self.board.request().map(Work::from),
        }
    }

    fn receive(&mut self, finding: Finding, study: &Study) -> Result<Step, Refusal> {
        self.progress = study.store.drill(&self.key()).cloned();
        match (finding, &self.stage) {
            (Finding::Judged(None), &Stage::Judging(square)) => self.accept(square)?,
            (Finding::Judged(slip), Stage::Judging(_)) => self.miss(slip),
            (Finding::Move(reply, _), Stage::Replying) => {
                self.place(reply.square().ok_or(Refusal::LATE_REPLY)?)?
            }
            (Finding::Hint(advice), _) => answer(&mut self.board, advice)?,
            _ => return Err(Refusal::LATE_REPLY),
        }
        Ok(Step::Done)
    }

    fn draw(&self, view: &mut View, side: &mut SideGameView, study: &Study) {
        let (DrillChoice { opening, color, .. }, choice) =
            (self.choice.clone(), self.choice.clone());
        let progress = study.store.drill(&self.key()).cloned().unwrap_or_default();
        let mut drill = DrillView { choice, explanation: None, is_done: self.stage == Stage::Done };
        if let Stage::Open(Some(Slip { tried: played, better, explanation, line, .. })) =
            self.stage.clone()
        {
            let fault = explanation
                .map(|explanation| Notice::Coach(Comment::Fault { played, explanation }));
            drill.explanation = Some(fault.into_iter().chain([Notice::WouldGoOn(line)]).collect());
            view.point_out(played, better);
        }
        view.status = self.status().into_iter().collect();
        side.heading = Heading::new(Caption::Drill { opening, color }, summary(&progress));
        side.drill = Some(drill);
    }

    fn keep(&mut self, store: &mut Store, _: SystemTime) {
        self.progress.take().into_iter().for_each(|it| store.keep_drill(&self.key(), it));
    }
}
