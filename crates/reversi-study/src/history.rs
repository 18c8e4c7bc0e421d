//! The history while it is being browsed.

use reversi_core::Position;
use reversi_persist::{FinishedGame, History, KeptStudy};
use reversi_play::{Seat, Tally};

use crate::{
    GraphPoint, HistoryRow, HistoryView, Refusal, ReviewView, Study, job::Work, modes::OpenRecord,
};

/// How many of the latest games are searched for puzzles.
const GAMES_FOR_PUZZLES: usize = 30;

pub struct OpenHistory {
    games: Vec<FinishedGame>,
    /// Why it could not be read, or which lines could not.
    fault: Option<String>,
    ratings: Vec<GraphPoint>,
    /// The studies of those games.
    notes: Vec<KeptStudy>,
    /// The tally and the number of games finished here when it was read, to tell when it is old.
    read_at: (Tally, usize),
}

impl OpenHistory {
    fn new(history: History, fault: Option<String>, read_at: (Tally, usize)) -> Self {
        let ratings = history
            .ratings()
            .map(|(index, it)| GraphPoint { number: index + 1, value: it.points() });
        let mut ratings = Vec::from_iter(ratings);
        ratings.drain(..ratings.len().saturating_sub(HistoryView::GRAPHED_GAMES));
        let fault = fault.or(history.fault().map(|it| it.to_string()));
        let notes =
            history.studies().into_iter().filter(|it| it.label.game.is_some()).cloned().collect();
        Self { games: history.games().into(), fault, ratings, notes, read_at }
    }

    /// The latest first, each with its number.
    fn latest(&self) -> impl Iterator<Item = (usize, &FinishedGame)> {
        self.games.iter().enumerate().map(|(index, game)| (index + 1, game)).rev()
    }

    fn unreviewed(&self) -> impl Iterator<Item = (usize, &FinishedGame)> {
        self.latest().take(HistoryView::GRAPHED_GAMES).filter(|(_, game)| !game.is_reviewed)
    }

    pub fn work(&self) -> Option<Work> {
        let (_, game) = self.unreviewed().next()?;
        Some(Work::Review(
            game.board().game().clone().into(),
            game.settings.start().imposed_moves(),
        ))
    }

    pub fn view(&self) -> HistoryView {
        let graphed = self.latest().take(HistoryView::GRAPHED_GAMES);
        let points = graphed
            .filter_map(|(number, it)| Some(GraphPoint { number, value: it.accuracy?.into() }));
        let mut accuracy = Vec::from_iter(points);
        accuracy.reverse();
        let (games, unreviewed) = (self.games.len(), self.unreviewed().count());
        HistoryView {
            games,
            accuracy,
            ratings: self.ratings.clone(),
            unreviewed,
            fault: self.fault.clone(),
        }
    }
}

/// The player's accuracy in percent. With two players, it is the mean of their accuracies.
pub fn players_accuracy(game: &FinishedGame, review: &ReviewView) -> Option<u8> {
    let own = review.accuracy.iter().filter(|it| game.settings.seat(it.0) == Seat::Human);
    let (sum, count) = (own.clone().map(|it| it.1).sum::<f32>(), own.count());
    (count > 0).then(|| (sum / count as f32).round() as u8)
}

impl Study {
    /// The games of the [open](crate::Command::History) history, the latest first, after skipping
    /// `skip` of them. Rows are built lazily, so showing one page of a long history is cheap.
    pub fn history_rows(&self, skip: usize) -> impl Iterator<Item = HistoryRow> {
        let games = self.history.iter().flat_map(move |open| open.latest().skip(skip));
        games.map(|(number, game)| HistoryRow::new(number, game))
    }

    /// Reads the history if it has been opened or has grown, and forgets it if it has been closed.
    pub(crate) fn update_history(&mut self) {
        let now = (self.session().tally().clone(), self.session().finished_games().len());
        self.history.take_if(|open| !self.state.shows_history || open.read_at != now);
        if self.state.shows_history && self.history.is_none() {
            self.history = Some(match self.store.history() {
                Ok(history) => OpenHistory::new(history, None, now),
                Err(error) => OpenHistory::new(History::default(), Some(error.to_string()), now),
            });
        }
    }

    pub(crate) fn open_finished(&self, number: usize) -> Result<OpenRecord, Refusal> {
        let (game, notes) =
            (self.finished_game(number)?, self.history.iter().flat_map(|it| &it.notes));
        Ok(OpenRecord::own_game(game.into(), game.id, notes))
    }

    pub(crate) fn finished_game(&self, number: usize) -> Result<&FinishedGame, Refusal> {
        let game = self.history.as_ref().and_then(|open| open.games.get(number.checked_sub(1)?));
        game.ok_or(Refusal::NoSuchGame)
    }

    /// The positions of the latest games in which a player chose a move.
    pub(crate) fn players_positions(&self) -> Result<Vec<Position>, Refusal> {
        self.finished_game(1)?;
        let mut positions = Vec::new();
        for (_, finished) in
            self.history.iter().flat_map(OpenHistory::latest).take(GAMES_FOR_PUZZLES)
        {
            let (board, settings) = (finished.board(), finished.settings);
            let chosen = board.game().placements().skip(settings.start().imposed_moves());
            let own = chosen.filter(|placed| settings.seat(placed.color()) == Seat::Human);
            positions.extend(own.map(|placed| placed.before()));
        }
        Ok(positions)
    }

    /// Takes the review that the history's [work](OpenHistory::work) asked for.
    pub(crate) fn store_accuracy(&mut self, review: &ReviewView) {
        let mut games = self.history.iter_mut().flat_map(|open| open.games.iter_mut().rev());
        let Some(game) = games.find(|game| !game.is_reviewed) else { return };
        (game.accuracy, game.is_reviewed) = (players_accuracy(game, review), true);
        // If it cannot be stored, it is only measured again at the next visit.
        _ = self.store.record_accuracy(game.id, game.accuracy);
    }
}
