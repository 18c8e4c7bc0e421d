//! When each command applies, and what it does.

use reversi_core::{Difficulty, Game, IllegalMove};
use reversi_persist::{FinishedGame, Record};
use reversi_play::{PuzzleStage, Refusal, Start};

use crate::{
    Command, Destination, Study,
    job::Work,
    open_record::OpenRecord,
    puzzles::{Puzzle, Puzzles},
};

fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

fn shared_moves(one: &Game, other: &Game) -> usize {
    one.placements().zip(other.placements()).take_while(|(one, other)| one == other).count()
}

impl Study {
    /// Whether [`apply`](Self::apply) would accept a command, such as to grey out its button.
    ///
    /// # Errors
    ///
    /// The refusal that the command would get.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        let (board, in_puzzles) = (self.board(), self.puzzles.is_some());
        match *command {
            Command::Play(square) => {
                self.check_turn()?;
                Ok(board.game().position().play(square).map(drop)?)
            }
            Command::Undo if in_puzzles => require(
                self.puzzle().is_some_and(|puzzle| puzzle.run.can_take_back()),
                Refusal::NothingToUndo,
            ),
            Command::Undo => require(board.can_undo(), Refusal::NothingToUndo),
            Command::Redo => require(
                board.can_redo() && (!in_puzzles || self.has_timeline()),
                Refusal::NothingToRedo,
            ),
            Command::Hint => self.check_turn(),
            Command::NewGame | Command::NewGameWithSeed(_) => {
                require(self.destination().is_none(), Refusal::InSideGame)
            }
            Command::Resign => {
                self.check(&Command::NewGame)?;
                require(board.turn().is_some(), IllegalMove::GameOver.into())
            }
            Command::Restore(index) => {
                self.check(&Command::NewGame)?;
                require(index < board.restorable().len(), Refusal::NothingToRestore)
            }
            Command::StartHere => self.start_here().map(drop),
            Command::OpenFinished(number) => self.finished_game(number).map(drop),
            Command::PuzzlesFromHistory => self.finished_game(1).map(drop),
            Command::Settings(settings) => require(
                !in_puzzles || settings.plays_like(self.session.settings()),
                Refusal::InSideGame,
            ),
            Command::Analysis(true) | Command::Review if in_puzzles => Err(Refusal::SpoilsPuzzle),
            Command::Review => {
                let stepped_through = board.side_game().filter(|_| board.is_browsing());
                let last = stepped_through.unwrap_or(board.game()).last();
                require(last.is_some(), Refusal::NothingToReview)
            }
            Command::Seek(_)
            | Command::Previous
            | Command::Next
            | Command::PreviousError
            | Command::NextError => self.step_target(command).map(drop),
            Command::PlayOn => {
                require(!in_puzzles && board.is_browsing(), Refusal::NothingOpen)?;
                self.check_turn()
            }
            Command::Back | Command::Close => {
                require(self.destination().is_some(), Refusal::NothingOpen)
            }
            Command::OpenPuzzle(position) => {
                require(!position.is_over(), IllegalMove::GameOver.into())?;
                require(position.empties().len() <= Puzzle::LARGEST, Refusal::PuzzleTooLarge)
            }
            Command::Solution => {
                require(self.puzzle_stage() == Some(PuzzleStage::Open), Refusal::NoPuzzle)
            }
            Command::Analysis(_)
            | Command::Open(_)
            | Command::History(_)
            | Command::NewPuzzle(_)
            | Command::PuzzlesFromGame
            | Command::NextPuzzle => Ok(()),
        }
    }

    /// Carries out a command that has passed its check.
    pub(crate) fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        let goes_forward = matches!(command, Command::Play(_) | Command::Redo | Command::Resign);
        let only_displays =
            matches!(command, Command::Analysis(_) | Command::Settings(_) | Command::History(_));
        let was_counted = self.session.saved_game().is_counted();
        match command {
            Command::Play(square) => match self.puzzles.as_mut().and_then(Puzzles::posed_mut) {
                Some(puzzle) => puzzle.play(square)?,
                None => _ = self.session.play(square)?,
            },
            Command::Undo => match self.puzzles.as_mut().and_then(Puzzles::posed_mut) {
                Some(puzzle) => puzzle.take_back()?,
                None => self.session.undo()?,
            },
            Command::Redo => self.board_mut().redo()?,
            Command::Hint => self.board_mut().ask_hint()?,
            Command::Resign => self.session.resign()?,
            Command::NewGame => self.session.new_game(),
            Command::NewGameWithSeed(seed) => self.session.new_game_with_seed(seed),
            Command::Restore(index) => self.session.restore(index)?,
            Command::StartHere => self.begin_from(self.start_here()?),
            Command::Settings(settings) => {
                self.session.set_settings(settings);
                self.board_mut().set_settings(settings);
            }
            Command::Analysis(is_on) => self.is_analyzing = is_on,
            Command::Open(record) => self.open(*record, 0),
            Command::Review => self.review(),
            Command::Seek(_)
            | Command::Previous
            | Command::Next
            | Command::PreviousError
            | Command::NextError => {
                let placements = self.step_target(&command)?;
                self.board_mut().seek(placements);
            }
            Command::PlayOn => self.session.play_on(),
            Command::Back => self.go_back(),
            Command::Close => self.close(),
            Command::History(is_shown) => self.show_history(is_shown),
            Command::OpenFinished(number) => {
                let game = self.finished_game(number)?;
                self.open(game.into(), game.settings().start().imposed());
                self.history = None;
            }
            Command::PuzzlesFromHistory => {
                let positions = self.history.take().map(|open| open.players_positions());
                self.find_puzzles(Work::PuzzlesAmong(positions.unwrap_or_default()));
            }
            Command::NewPuzzle(difficulty) => self.make_up_puzzle(difficulty),
            Command::PuzzlesFromGame => {
                let game = Record::from(&self.session).into_game();
                self.find_puzzles(Work::PuzzlesIn(game.into()));
            }
            Command::OpenPuzzle(position) => {
                let id = self.draw_number();
                self.puzzles.get_or_insert(Puzzles::new(id)).open(position, &self.session);
            }
            Command::NextPuzzle => self.next_puzzle(),
            Command::Solution => self.puzzles.iter_mut().for_each(Puzzles::ask_solution),
        }
        if goes_forward {
            self.note_ending(was_counted);
        } else if !only_displays || self.session.outcome().is_none() {
            self.finish = None;
        }
        Ok(())
    }

    /// Whether the board waits for the player's move.
    pub(crate) fn check_turn(&self) -> Result<(), Refusal> {
        match (&self.puzzles, self.puzzle_stage()) {
            (None, _) if self.session.turn().is_none() => Err(IllegalMove::GameOver.into()),
            (None, _) => require(!self.session.is_computers_turn(), Refusal::ComputersTurn),
            (_, Some(PuzzleStage::Open)) => Ok(()),
            (_, Some(PuzzleStage::Judging(_))) => Err(Refusal::ComputersTurn),
            _ => Err(Refusal::NoPuzzle),
        }
    }

    pub(crate) fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzles.as_ref()?.posed()
    }

    fn puzzle_stage(&self) -> Option<PuzzleStage> {
        Some(self.puzzle()?.run.stage())
    }

    /// Whether there are moves to step through: a record's, or a puzzle's refutation.
    pub(crate) fn has_timeline(&self) -> bool {
        match self.puzzles {
            Some(_) => self.puzzle_stage() == Some(PuzzleStage::Refuted),
            None => self.record.is_some(),
        }
    }

    /// Where [`Command::Back`] leads.
    pub(crate) fn destination(&self) -> Option<Destination> {
        match (&self.record, &self.puzzles) {
            (None, None) => None,
            (Some(_), Some(_)) => Some(Destination::OpenedGame),
            (Some(_), None) if !self.session.is_browsing() => Some(Destination::OpenedGame),
            _ => Some(Destination::OwnGame),
        }
    }

    /// How many discs a step leaves on the board.
    fn step_target(&self, step: &Command) -> Result<usize, Refusal> {
        require(self.has_timeline(), Refusal::NothingOpen)?;
        let board = self.board();
        let at = board.game().placements().len();
        let review = self.record.as_ref().filter(|_| self.puzzles.is_none());
        let mut errors = review.into_iter().flat_map(OpenRecord::errors);
        let target = match *step {
            Command::Seek(placements) => Some(placements),
            _ if !board.is_browsing() => None,
            Command::Previous => at.checked_sub(1),
            Command::Next => board.can_redo().then_some(at + 1),
            Command::PreviousError => errors.filter(|&number| number < at).last(),
            _ => errors.find(|&number| number > at),
        };
        target.ok_or(Refusal::NoSuchMove)
    }

    fn start_here(&self) -> Result<Start, Refusal> {
        Start::custom(self.board().game()).map_err(|_| IllegalMove::GameOver.into())
    }

    fn begin_from(&mut self, start: Start) {
        self.close();
        match self.session.settings() {
            settings if settings.start() == start => self.session.new_game(),
            settings => self.session.set_settings(settings.with_start(start)),
        }
    }

    fn finished_game(&self, number: usize) -> Result<&FinishedGame, Refusal> {
        self.history.as_ref().and_then(|open| open.get(number)).ok_or(Refusal::NoSuchGame)
    }

    fn open(&mut self, record: Record, imposed: usize) {
        self.session.open_side_game(record.game().clone());
        self.record = Some(OpenRecord::new(self.draw_number(), record, imposed));
        self.puzzles = None;
    }

    /// Reviews the record that is being stepped through, or else the moves on the board.
    fn review(&mut self) {
        if !self.session.is_browsing() {
            let imposed = match &self.record {
                Some(open) => {
                    open.imposed.min(shared_moves(open.record.game(), self.session.game()))
                }
                None => self.session.settings().start().imposed(),
            };
            self.open(self.record(), imposed);
        }
        self.record.iter_mut().for_each(OpenRecord::ask_review);
    }

    fn go_back(&mut self) {
        if self.puzzles.take().is_some() {
            return;
        }
        match self.session.side_game().filter(|_| !self.session.is_browsing()) {
            Some(record) => self.session.seek(shared_moves(record, self.session.game())),
            None => self.close(),
        }
    }

    fn close(&mut self) {
        self.session.close_side_game();
        (self.record, self.puzzles) = (None, None);
    }

    fn next_puzzle(&mut self) {
        if !self.puzzles.as_mut().is_some_and(|puzzles| puzzles.pose_next(&self.session)) {
            let like_the_last = self.puzzles.as_ref().and_then(Puzzles::difficulty);
            self.make_up_puzzle(like_the_last.unwrap_or(Difficulty::Easy));
        }
    }

    fn make_up_puzzle(&mut self, difficulty: Difficulty) {
        let seed = self.draw_number();
        self.find_puzzles(Work::NewPuzzle(difficulty, seed));
    }

    fn find_puzzles(&mut self, search: Work) {
        let id = self.draw_number();
        self.puzzles.get_or_insert(Puzzles::new(id)).look_for(search);
    }
}
