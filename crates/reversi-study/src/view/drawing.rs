//! Building the view: the plain board first, and then what its mode adds.

use reversi_core::{Color, Outcome, Square};
use reversi_openings::Opening;
use reversi_play::{Board, Message, Session, Status, Tally};

use super::{
    Allowed, AnalysisView, ClockView, Destination, EndingView, SideGameView, SquareView, View,
};
use crate::{
    Caption, Command, EditCommand, LineCommand, Notice, OpeningCommand, Study,
    history::OpenHistory, job::Work, library::OpenLibrary, survey::Survey,
};

impl Study {
    /// What to draw now.
    pub fn view(&self) -> View {
        let (state, mut view) = (&self.state, self.plain_view());
        let mut side = SideGameView {
            id: state.top_id().unwrap_or_default(),
            back: if state.side.len() > 1 { Destination::OpenedGame } else { Destination::OwnGame },
            at: self.board().game().placements().len(),
            ..SideGameView::default()
        };
        state.top().draw(&mut view, &mut side, self);
        View {
            status: state.notice.clone().map_or(view.status, Message::from),
            tally: self.session().tally().summary(view.settings).into(),
            ending: view.ending.filter(|_| !self.is_ending_old),
            side_game: state.top_id().map(|_| side),
            ..view
        }
    }

    fn plain_view(&self) -> View {
        let (board, saved, can) = (self.board(), self.session().saved(), self.allowed());
        let is_background = |work: &Work| matches!(work, Work::Analysis(_) | Work::Review(..));
        let shows_analysis = self.state.is_analyzing && self.state.top().allows_help();
        let (columns, rows) = (!board.game().position().holes()).span();
        let mut view = View {
            columns: columns.end,
            rows: rows.end,
            goal: board.game().position().goal(),
            squares: self.squares(can.hint && self.session().settings().show_legal_moves()),
            game: saved.game.id,
            turn: board.turn(),
            computer: board.settings().computer(),
            black: board.game().position().count(Color::Black),
            white: board.game().position().count(Color::White),
            clocks: Vec::new(),
            is_thinking: self.job().is_some_and(|job| !is_background(&job.work)),
            status: Message::default(),
            news: self.news.map(Message::from),
            hint: board.hint().cloned().map(Message::from),
            opening: Opening::last_in(board.game()).map(Opening::name),
            can,
            settings: self.session().settings(),
            tally: Message::default(),
            rating: None,
            restorable: saved.restorable.iter().map(super::UnfinishedRow::new).collect(),
            offers_restore: can.restore && !saved.game.has_begun(),
            is_saved: !self.store.is_failing(),
            ending: None,
            side_game: None,
            analysis: shows_analysis.then(|| self.analysis_view()),
            explorer: self.exploring.shown.as_ref().map(|(_, view)| view.clone()),
            history: self.history.as_ref().map(OpenHistory::view),
            weaknesses: self.state.survey.as_ref().and_then(Survey::view),
            positions_due: self.store.drills().values().map(|it| it.to_repeat()).sum(),
            is_newcomer: self.state.side.is_empty()
                && !saved.game.has_begun()
                && saved.restorable.is_empty()
                && *self.session().tally() == Tally::default(),
            library: self.library.as_ref().map(OpenLibrary::view),
        };
        view.set_status(None, &board.status());
        view
    }

    fn analysis_view(&self) -> AnalysisView {
        let Some(outcome) = self.board().outcome() else {
            return self.analysis().cloned().unwrap_or_default();
        };
        AnalysisView {
            lines: Vec::new(),
            reach: Caption::Exact.into(),
            black_chance: Some(
                outcome.winner().map_or(50, |it| 100 * u8::from(it == Color::Black)),
            ),
            result: self.board().verdict().map(Message::from),
            is_final: true,
        }
    }

    fn squares(&self, marks_moves: bool) -> Vec<SquareView> {
        let (game, hint) = (self.board().game(), self.board().hint());
        let lines = self.analysis().map_or(&[][..], |analysis| &analysis.lines);
        let square_view = |square: Square| {
            let line = lines.iter().find(|line| line.moves.first() == Some(&square.into()));
            SquareView {
                square,
                is_hole: game.position().holes().contains(square),
                disc: game.position().color_at(square),
                is_marked: marks_moves && game.legal_moves().contains(square),
                is_last: game.last_square() == Some(square),
                is_suggested: hint.is_some_and(|it| it.suggested == square.into()),
                is_mistake: false,
                is_highlighted: false,
                score: line.map(|line| line.score.clone()),
                is_best: line.is_some_and(|line| line.score.discs >= lines[0].score.discs),
            }
        };
        Square::ALL.map(square_view).into()
    }

    fn allowed(&self) -> Allowed {
        let can = |command| self.check(&command).is_ok();
        Allowed {
            undo: can(Command::Undo),
            redo: can(Command::Redo),
            hint: can(Command::Hint),
            resign: can(Command::Resign),
            new_game: can(Command::NewGame),
            restore: can(Command::Restore(0)),
            start_here: can(Command::StartHere),
            analysis: can(Command::Analysis(true)),
            review: can(Command::Review),
            previous: can(Command::Previous),
            next: can(Command::Next),
            previous_error: can(Command::PreviousError),
            next_error: can(Command::NextError),
            play_on: can(Command::PlayOn),
            reopen: can(Command::Reopen),
            edit: can(EditCommand::Begin.into()),
            promote: can(LineCommand::Promote.into()),
            delete: can(LineCommand::Delete.into()),
            mark: can(LineCommand::Mark(None).into()),
            solve: can(LineCommand::Solve.into()) || can(EditCommand::Solve.into()),
            explore: can(OpeningCommand::Explore(true).into()),
        }
    }
}

impl View {
    /// Sets the status to what a board says, perhaps after a sentence of the mode's own.
    pub(crate) fn set_status(&mut self, first: Option<Notice>, status: &Message<Status>) {
        self.status =
            first.into_iter().chain(status.parts().iter().cloned().map(Notice::Board)).collect();
    }

    /// Marks an error, and any better move unless a hint is on show.
    pub(crate) fn point_out(&mut self, mistake: Square, better: Option<Square>) {
        self.squares[mistake.index()].is_mistake = true;
        if let Some(better) = better.filter(|_| self.hint.is_none()) {
            self.squares[better.index()].is_suggested = true;
        }
    }
}

impl ClockView {
    pub(crate) fn new(session: &Session, color: Color) -> Option<Self> {
        let left = session.clock(color)?.remaining().as_millis().div_ceil(1000);
        let text = match (left / 86_400, left / 3600 % 24, left / 60 % 60, left % 60) {
            (0, 0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (0, hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
            (days, hours, minutes, _) => format!("{days}d {hours}:{minutes:02}"),
        };
        Some(Self {
            color,
            text,
            is_running: session.running_clock() == Some(color),
            is_low: left <= 10,
        })
    }
}

impl EndingView {
    pub(crate) fn new(board: &Board, detail: Notice) -> Option<Self> {
        let winner = board.outcome().and_then(Outcome::winner);
        Some(Self { verdict: board.verdict()?.into(), winner, detail: detail.into() })
    }
}
