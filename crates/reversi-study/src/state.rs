//! The modes that are open and the panels beside them: everything that a command can change.

use reversi_core::IllegalMove;
use reversi_persist::StudyLabel;
use reversi_play::Start;

use crate::{
    Command, EditCommand, GameFilter, Notice, OpeningCommand, Refusal, Study,
    modes::{Drill, Editor, Mode, OpenRecord, OwnGame, Puzzles, SideMode, Step},
    refusal::require,
    survey::Survey,
};

#[derive(Clone)]
pub struct State {
    pub own: OwnGame,
    /// The modes over it, each with its id: perhaps a record, and then perhaps one other.
    pub side: Vec<(u32, SideMode)>,
    pub is_analyzing: bool,
    pub is_exploring: bool,
    pub shows_history: bool,
    pub shows_library: bool,
    pub filter: GameFilter,
    pub survey: Option<Survey>,
    /// Shown in place of the status until the next command.
    pub notice: Option<Notice>,
}

impl State {
    pub fn new(own: OwnGame) -> Self {
        let (side, filter) = (Vec::new(), GameFilter::default());
        Self {
            own,
            side,
            is_analyzing: false,
            is_exploring: false,
            shows_history: false,
            shows_library: false,
            filter,
            survey: None,
            notice: None,
        }
    }

    /// The mode that has the board.
    pub fn top(&self) -> &dyn Mode {
        self.side.last().map_or(&self.own, |(_, mode)| mode)
    }

    pub fn top_mut(&mut self) -> &mut dyn Mode {
        self.side.last_mut().map_or(&mut self.own, |(_, mode)| mode)
    }

    /// The id of that mode, unless it is the player's own game.
    pub fn top_id(&self) -> Option<u32> {
        self.side.last().map(|&(id, _)| id)
    }

    /// The opened record and its id, even while another mode covers it.
    pub fn record(&self) -> Option<(u32, &OpenRecord)> {
        match self.side.first()? {
            (id, SideMode::Record(record)) => Some((*id, record)),
            _ => None,
        }
    }

    pub fn record_mut(&mut self) -> Option<&mut OpenRecord> {
        match self.side.first_mut()? {
            (_, SideMode::Record(record)) => Some(record),
            _ => None,
        }
    }

    /// The mode on top, unless that is a record or the player's own game.
    pub fn cover(&self) -> Option<&SideMode> {
        self.side.last().map(|(_, mode)| mode).filter(|it| !matches!(it, SideMode::Record(_)))
    }

    /// The opened record, or else the player's own game.
    pub fn studied(&self) -> &dyn Mode {
        self.record().map_or(&self.own, |(_, record)| record)
    }

    /// Offers a command to the mode on top, and then applies the rules that all modes share.
    pub fn apply(&mut self, command: &Command, study: &Study) -> Result<(), Refusal> {
        self.notice = None;
        self.shows_history &= !matches!(
            command,
            Command::OpenFinished(_) | Command::PuzzlesFromHistory | Command::Weaknesses(_)
        );
        self.shows_library &= !matches!(command, Command::OpenStudy(_));
        if let Command::Settings(chosen) | Command::NewGameWith(chosen) = command {
            let session = &mut self.own.session;
            session
                .set_settings(session.settings().with_show_legal_moves(chosen.show_legal_moves()));
        }
        match self.top_mut().apply(command, study)? {
            Step::Pass => self.apply_in_any_mode(command, study)?,
            step => self.take(step, study)?,
        }
        self.is_exploring &= self.record().is_some();
        Ok(())
    }

    pub fn take(&mut self, step: Step, study: &Study) -> Result<(), Refusal> {
        match step {
            Step::Done | Step::Pass => {}
            Step::Tell(notice) => self.notice = Some(notice),
            Step::Leave(notice) => self.notice = self.side.pop().and(notice),
            Step::Open(record, command) => self.enter(*record, study).apply(&command, study)?,
        }
        Ok(())
    }

    /// Puts a mode on top. A record replaces every side mode, and any other covers the record.
    pub fn enter(&mut self, mode: impl Into<SideMode>, study: &Study) -> &mut Self {
        let mode = mode.into();
        if matches!(mode, SideMode::Record(_)) {
            (self.side, self.is_exploring) = (Vec::new(), false);
        }
        self.side.truncate(self.record().iter().len());
        self.side.push(((study.serial as u32).wrapping_add(self.side.len() as u32), mode));
        self
    }

    /// Opens the game on the board as a record, unless it is one.
    fn study_the_board(&mut self, study: &Study) -> &mut Self {
        let (record, own) = (self.top().record(true), self.own.session.saved().game.id);
        match self.side.last() {
            Some((_, SideMode::Record(_))) => self,
            Some(_) => self.enter(OpenRecord::new(record, StudyLabel::default()), study),
            None => self.enter(OpenRecord::own_game(record, own, study.store.last_study()), study),
        }
    }

    fn apply_in_any_mode(&mut self, command: &Command, study: &Study) -> Result<(), Refusal> {
        use Command::*;
        let (board, own) = (self.top().board().clone(), self.own.session.settings());
        match *command {
            Settings(settings) => require(settings.plays_like(own), Refusal::InSideGame)?,
            Analysis(is_on) => self.is_analyzing = is_on,
            History(is_on) => self.shows_history = is_on,
            Library(is_on) => self.shows_library = is_on,
            Opening(OpeningCommand::Filter(ref filter)) => self.filter = filter.clone(),
            Opening(OpeningCommand::Explore(false)) => self.is_exploring = false,
            Opening(OpeningCommand::Explore(true)) => {
                self.study_the_board(study).is_exploring = true
            }
            Review => self.study_the_board(study).apply(command, study)?,

            Open(ref record) => {
                _ = self.enter(OpenRecord::new(*record.clone(), StudyLabel::default()), study)
            }
            Turn(symmetry) => {
                let turned = self.top().record(true).transform(symmetry);
                let place = board.game().transform(symmetry);
                self.enter(OpenRecord::new(turned, StudyLabel::default()).showing(&place), study);
            }
            FirstMove(square) => {
                let symmetry = self.top().record(true).symmetry_to_open_on(square);
                self.apply_in_any_mode(&Turn(symmetry.ok_or(Refusal::CannotOpenThere)?), study)?;
            }
            Reopen => _ = self.enter(study.last_study()?, study),
            OpenStudy(ref id) => _ = self.enter(study.open_study(id)?, study),
            OpenFinished(number) => _ = self.enter(study.open_finished(number)?, study),
            Weaknesses(whose) => {
                self.survey = Some(Survey::begin(whose, self.survey.take(), study)?)
            }
            CloseWeaknesses => self.survey.iter_mut().for_each(|it| it.is_open = false),
            OpenWeakness(row) => {
                let example = self.survey.as_ref().and_then(|it| it.example(row));
                let (record, number) = example.ok_or(Refusal::NoSuchMove)?;
                self.enter(record, study);
                [CloseWeaknesses, Review, Seek(number - 1)]
                    .iter()
                    .try_for_each(|it| self.apply(it, study))?;
            }
            Opening(OpeningCommand::OpenGame(index)) => {
                let (record, placements) = study.explored_game(index)?;
                self.enter(OpenRecord::new(record, StudyLabel::default()), study)
                    .apply(&Seek(placements), study)?;
                self.is_exploring = true;
            }
            Edit(EditCommand::Begin) => _ = self.enter(Editor::new(board.game().position()), study),
            Opening(OpeningCommand::Drill(ref choice)) => {
                _ = self.enter(Drill::begin(choice, study)?, study)
            }
            NewPuzzle(_) | OpenPuzzle(_) | NextPuzzle | PuzzlesFromGame | PuzzlesFromHistory => {
                self.enter(Puzzles::new(board.game().clone().into()), study)
                    .apply(command, study)?;
            }

            Back => _ = self.side.pop().ok_or(Refusal::NothingOpen)?,
            Close => {
                require(!self.side.is_empty(), Refusal::NothingOpen).map(|()| self.side.clear())?
            }
            StartHere => {
                let start = Start::custom(board.game()).or(Err(IllegalMove::GameOver))?;
                self.side.clear();
                self.own.session.new_game_with(own.with_start(start));
            }

            Resign
            | ResignAs { .. }
            | NewGame
            | NewGameWithSeed(_)
            | NewGameWith(_)
            | Restore(_) => {
                return Err(Refusal::InSideGame);
            }
            Solution => return Err(Refusal::NoPuzzle),
            Opening(OpeningCommand::NextLine) => return Err(Refusal::NoDrill),
            _ => return Err(Refusal::NothingOpen),
        }
        Ok(())
    }
}
