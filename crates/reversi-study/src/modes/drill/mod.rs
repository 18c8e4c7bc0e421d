//! Drills, in which the player practises lines or single positions, and meets again those missed.

mod choice;
mod drawing;
mod offers;

use std::{mem, time::SystemTime};

pub use choice::{DrillChoice, DrillSource};
pub use offers::DrillOffer;
use reversi_core::{Bitboard, Color, Game, Level, MoveRequest, Placement, Square};
use reversi_openings::{Book, Filter, Opening};
use reversi_persist::{DrillProgress, Exercise};
use reversi_play::{Board, Refusal::ComputersTurn};
use serde::{Deserialize, Serialize};

use self::choice::lines_of;
use super::{Mode, Step, answer};
use crate::{
    Command, GameFilter, Notice, OpeningCommand, Refusal, SideGameView, Study, View,
    job::{Finding, Slip, Work},
    refusal::require,
    saving::Store,
};

/// A rare opening soon leaves the book, so a line goes on until the player has made this many
/// moves.
const FEWEST_MOVES: usize = 4;
/// The key of the settings that were used last.
const LAST: &str = "reversi_last_drill";

/// One line of a drill, from its first position until its source runs out.
#[derive(Clone, Serialize, Deserialize)]
pub struct Drill {
    choice: DrillChoice,
    /// The lines to keep to, if the drill has any.
    lines: Vec<Game>,
    /// The single positions still to come, the next last. Each has the error made there in a game.
    waiting: Vec<(Exercise, Option<Square>)>,
    board: Board,
    color: Color,
    seed: u64,
    stage: Stage,
    /// The moves that are known to be right in a single position, and the error made there.
    answers: Vec<Square>,
    error: Option<Square>,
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
    Open(Option<Stop>),
    Judging(Square),
    /// With the reply, if the drill's source has one.
    Replying(Option<Square>),
    Done,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stop {
    Slip(Slip),
    OffLine { tried: Square, expected: Square },
}

impl Drill {
    pub fn begin(choice: &DrillChoice, study: &Study) -> Result<Self, Refusal> {
        let opening = choice.opening()?.map(|it| it.name().into());
        let choice = DrillChoice { opening, ..choice.clone() };
        let (progress, record) = (study.store.drill(&choice.key()), study.state.record());
        let record = record.map(|(_, open)| open).ok_or(Refusal::NothingOpen);
        let (mut lines, mut waiting) = (Vec::new(), Vec::new());
        match &choice.source {
            _ if choice.repeats_only => {
                waiting.extend(progress.iter().flat_map(|it| it.waiting()).map(|it| (it, None)))
            }
            DrillSource::Book | DrillSource::Player(_) => {}
            DrillSource::Lines(given) => lines.clone_from(given),
            DrillSource::Variations => lines = lines_of(&record?.record(true)),
            DrillSource::Errors => waiting = record?.lessons(choice.color),
        }
        waiting.reverse();
        require(
            lines.len() <= DrillChoice::MOST_LINES,
            Refusal::TooManyLines(DrillChoice::MOST_LINES),
        )?;
        let is_endless = !choice.is_one_move() && !choice.keeps_to_lines();
        let has_moves =
            lines.iter().any(|line| line.placements().any(|it| it.color() == choice.color));
        require(is_endless || has_moves || !waiting.is_empty(), Refusal::NothingToPractise)?;
        let mut drill = Self {
            color: choice.color,
            progress: progress.cloned(),
            choice,
            lines,
            waiting,
            board: Game::new().into(),
            seed: 0,
            stage: Stage::Done,
            answers: Vec::new(),
            error: None,
            moves_made: 0,
            is_clean: true,
            is_second_chance: false,
        };
        require(drill.has_opponent(study), Refusal::NoPlayer)?;
        drill.next_line(study).ok_or(Refusal::NothingToPractise).map(|()| drill)
    }

    /// Whether the player whose replies it needs, if any, is in the explorer's games. Those are not saved.
    pub fn has_opponent(&self, study: &Study) -> bool {
        match &self.choice.source {
            DrillSource::Player(name) if !self.choice.repeats_only => {
                study.exploring.database.games_of(&Filter::new().with_player(name)).is_ok()
            }
            _ => true,
        }
    }

    /// Sets up the next line, unless the drill was of single positions and has run out.
    fn next_line(&mut self, study: &Study) -> Option<()> {
        let (progress, lines) = (self.progress.get_or_insert_default(), &self.lines);
        progress.begin_line();
        self.seed = study.serial;
        let (Exercise { moves, answers }, error) = if self.choice.is_one_move() {
            let (exercise, error) = self.waiting.pop()?;
            self.is_second_chance = error.is_none();
            (exercise, error)
        } else {
            // All sets of lines share their progress, but a miss in another set has no place here.
            let is_wanted = |it: &Exercise| {
                let mut known = lines.iter().flat_map(Game::placements);
                lines.is_empty() || known.any(|placed| placed.before() == it.moves.position())
            };
            let missed = progress.take_due(is_wanted).map(|it| it.moves);
            self.is_second_chance = missed.is_some();
            (Exercise { moves: missed.unwrap_or_else(|| self.start()), answers: Vec::new() }, None)
        };
        self.color =
            moves.turn().filter(|_| self.choice.is_one_move()).unwrap_or(self.choice.color);
        (self.board, self.answers, self.error) = (moves.into(), answers, error);
        (self.moves_made, self.is_clean) = (0, true);
        self.find_stage(study);
        Some(())
    }

    fn start(&self) -> Game {
        let line = self.pick(&self.lines).map(|line| Game::from_position(line.start()));
        line.or(self.choice.opening().ok().flatten().map(Opening::game)).unwrap_or_default()
    }

    fn pick<'a, T>(&self, among: &'a [T]) -> Option<&'a T> {
        let random = self.board.game().position().random(self.seed, 0) as usize;
        among.get(random.checked_rem(among.len())?)
    }

    /// The moves that the source has here, each as often as it has it.
    fn known_moves(&self, study: &Study) -> Vec<Square> {
        let position = self.board.game().position();
        let DrillSource::Player(player) = self.choice.source.clone() else {
            let here =
                self.lines.iter().flat_map(Game::placements).filter(|it| it.before() == position);
            return self.answers.iter().copied().chain(here.map(Placement::square)).collect();
        };
        let filter = GameFilter { player, color: Some(!self.color), ..study.state.filter.clone() };
        let found = study.exploring.explore(position, &filter);
        found.iter().flat_map(|it| it.games()).filter_map(|it| it.next_move()?.square()).collect()
    }

    fn check_turn(&self) -> Result<(), Refusal> {
        require(self.stage != Stage::Done, Refusal::NoDrill)?;
        require(matches!(self.stage, Stage::Open(_)), ComputersTurn)
    }

    /// The moves that are right without asking the engine.
    fn answers(&self, study: &Study) -> Vec<Square> {
        if self.choice.keeps_to_lines() { self.known_moves(study) } else { self.answers.clone() }
    }

    /// The error that the player is here to avoid is not let off for being a small one.
    fn margin(&self, tried: Square) -> u8 {
        if self.error == Some(tried) { 0 } else { self.choice.margin }
    }

    /// A known answer, or a book move that is good enough, is played at once. The engine judges any
    /// other, unless the drill keeps to its lines.
    fn play(&mut self, tried: Square, study: &Study) -> Result<(), Refusal> {
        let (position, answers) = (self.board.game().position(), self.answers(study));
        position.play(tried)?;
        let is_good =
            Book::new().loss(position, tried).is_some_and(|it| it <= self.margin(tried).into());
        match answers.first().filter(|_| self.choice.keeps_to_lines()) {
            _ if answers.contains(&tried) => self.accept(tried, study)?,
            Some(&expected) => self.miss(Some(Stop::OffLine { tried, expected }), study),
            None if is_good => self.accept(tried, study)?,
            None => self.stage = Stage::Judging(tried),
        }
        Ok(())
    }

    /// Shows the known answer or the book's best move, or else asks the engine. The position counts
    /// as missed.
    fn hint(&mut self, study: &Study) -> Result<(), Refusal> {
        self.board.ask_hint()?;
        self.miss(None, study);
        let in_book = Book::new().moves(self.board.game().position()).first().map(|it| it.square());
        let best = self.answers(study).first().copied().or(in_book);
        best.filter(|_| self.board.hint().is_none())
            .map_or(Ok(()), |it| answer(&mut self.board, it))
    }

    fn miss(&mut self, stop: Option<Stop>, study: &Study) {
        (self.is_clean, self.is_second_chance, self.stage) = (false, false, Stage::Open(stop));
        let exercise = self.exercise(study);
        self.progress.get_or_insert_default().note_miss(exercise);
    }

    fn exercise(&self, study: &Study) -> Exercise {
        let answers = Bitboard::from_iter(self.answers(study)).iter().collect();
        Exercise { moves: self.board.game().clone(), answers }
    }

    fn accept(&mut self, square: Square, study: &Study) -> Result<(), Refusal> {
        if mem::take(&mut self.is_second_chance) {
            let exercise = self.exercise(study);
            self.progress.get_or_insert_default().note_success(exercise);
        }
        (self.moves_made, self.answers) = (self.moves_made.saturating_add(1), Vec::new());
        self.place(square, study)
    }

    fn place(&mut self, square: Square, study: &Study) -> Result<(), Refusal> {
        self.board.play(square)?;
        self.find_stage(study);
        if self.stage == Stage::Done {
            self.progress.get_or_insert_default().end_line(self.is_clean);
        }
        Ok(())
    }

    fn find_stage(&mut self, study: &Study) {
        let known = self.known_moves(study);
        let goes_on = match () {
            _ if self.choice.is_one_move() => self.moves_made == 0,
            _ if self.choice.keeps_to_lines() => !known.is_empty(),
            // One game of the opponent's is no habit.
            _ => {
                self.moves_made < FEWEST_MOVES
                    || known.len() > 1
                    || Book::new().contains(self.board.game().position())
            }
        };
        self.stage = match self.board.turn().filter(|_| goes_on) {
            None => Stage::Done,
            Some(turn) if turn == self.color => Stage::Open(None),
            Some(_) => Stage::Replying(self.pick(&known).copied()),
        };
    }
}

impl Mode for Drill {
    fn board(&self) -> &Board {
        &self.board
    }

    fn apply(&mut self, command: &Command, study: &Study) -> Result<Step, Refusal> {
        use Command::*;
        self.progress = study.store.drill(&self.choice.key()).cloned();
        match *command {
            Play(square) => self.check_turn().and_then(|()| self.play(square, study))?,
            Hint => self.check_turn().and_then(|()| self.hint(study))?,
            Opening(OpeningCommand::NextLine) => {
                return Ok(self
                    .next_line(study)
                    .map_or(Step::Leave(Some(Notice::AllPractised)), |()| Step::Done));
            }
            Settings(_) | Analysis(false) | History(_) | Opening(_) | Back | Close => {
                return Ok(Step::Pass);
            }
            Open(_) | Reopen | OpenFinished(_) | Library(_) | OpenStudy(_) => {
                return Ok(Step::Pass);
            }
            NewPuzzle(_) | OpenPuzzle(_) | PuzzlesFromHistory | Weaknesses(_) | CloseWeaknesses
            | OpenWeakness(_) => {
                return Ok(Step::Pass);
            }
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
                Some(Work::DrillTry { position, tried, margin: self.margin(tried) })
            }
            Stage::Replying(known) => Some(Work::DrillReply(
                known,
                MoveRequest { position, last_move, clock: None, strength, seed },
            )),
            Stage::Open(_) | Stage::Done => self.board.request().map(Work::from),
        }
    }

    fn receive(&mut self, finding: Finding, study: &Study) -> Result<Step, Refusal> {
        self.progress = study.store.drill(&self.choice.key()).cloned();
        match (finding, &self.stage) {
            (Finding::Judged(None), &Stage::Judging(square)) => self.accept(square, study)?,
            (Finding::Judged(slip), Stage::Judging(_)) => self.miss(slip.map(Stop::Slip), study),
            (Finding::Move(reply, _), Stage::Replying(_)) => {
                self.place(reply.square().ok_or(Refusal::LATE_REPLY)?, study)?
            }
            (Finding::Hint(advice), _) => answer(&mut self.board, advice)?,
            _ => return Err(Refusal::LATE_REPLY),
        }
        Ok(Step::Done)
    }

    fn draw(&self, view: &mut View, side: &mut SideGameView, study: &Study) {
        self.draw_drill(view, side, study);
    }

    fn keep(&mut self, store: &mut Store, _: SystemTime) {
        let Some(progress) = self.progress.take() else { return };
        store.keep_drill(&self.choice.key(), progress);
        let settings = DrillChoice { source: DrillSource::Book, ..self.choice.clone() };
        if !self.choice.is_one_move() && store.data(LAST).as_ref() != Some(&settings) {
            _ = store.set_data(LAST, &settings);
        }
    }
}
