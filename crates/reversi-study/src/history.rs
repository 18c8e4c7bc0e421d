//! The history while it is being browsed.

use reversi_core::{Color, Position};
use reversi_persist::{FinishedGame, Overview};
use reversi_play::{Seat, Tally};

use crate::{
    GraphPoint, HistoryRow, HistoryView, Refusal, ReviewView, Study, job::Work, modes::OpenRecord,
};

/// How many of the latest games are searched for puzzles.
const GAMES_FOR_PUZZLES: usize = 30;

pub struct OpenHistory {
    overview: Overview,
    /// Why it could not be read.
    error: Option<String>,
    /// The tally and the number of games finished here when it was read, to tell when it is old.
    read_at: (Tally, usize),
}

impl OpenHistory {
    /// The latest first, each with its number.
    fn latest(&self) -> impl Iterator<Item = (usize, &FinishedGame)> {
        let Overview { games, older_games, .. } = &self.overview;
        games.iter().enumerate().map(move |(index, game)| (older_games + index + 1, game)).rev()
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
        let points = graphed.filter_map(|(number, it)| {
            Some(GraphPoint::new(number, it.accuracy?.into(), it.finished_at()))
        });
        let mut accuracy = Vec::from_iter(points);
        accuracy.reverse();
        let Overview { games, older_games, ratings, fault, .. } = &self.overview;
        let ratings =
            ratings.iter().map(|it| GraphPoint::new(it.number, it.points, it.finished_at()));
        HistoryView {
            games: older_games + games.len(),
            accuracy,
            ratings: ratings.collect(),
            unreviewed: self.unreviewed().count(),
            fault: self.error.clone().or(fault.as_ref().map(ToString::to_string)),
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
    /// `skip` of them. Rows are built lazily, and go back as far as the history has been
    /// [reached](Self::reach_history).
    pub fn history_rows(&self, skip: usize) -> impl Iterator<Item = HistoryRow> {
        let games = self.history.iter().flat_map(move |open| open.latest().skip(skip));
        games.map(|(number, game)| HistoryRow::new(number, game))
    }

    /// Makes sure that the open history has rows for its latest `games` games. A long history has
    /// only the latest 100 at first.
    pub fn reach_history(&mut self, games: usize) {
        let open = self.history.as_ref().map(|open| &open.overview);
        if open.is_some_and(|it| it.older_games > 0 && it.games.len() < games) {
            self.read_history(games);
        }
    }

    /// Reads the history if it has been opened or has grown, and forgets it if it has been closed.
    pub(crate) fn update_history(&mut self) {
        let now = self.results();
        self.history.take_if(|open| !self.state.shows_history || open.read_at != now);
        if self.state.shows_history && self.history.is_none() {
            self.read_history(HistoryView::GRAPHED_GAMES);
        }
    }

    fn read_history(&mut self, games: usize) {
        let (overview, error) = match self.store.overview(games) {
            Ok(overview) => (overview, None),
            Err(error) => (Overview::default(), Some(error.to_string())),
        };
        self.history = Some(OpenHistory { overview, error, read_at: self.results() });
    }

    fn results(&self) -> (Tally, usize) {
        (self.session().tally().clone(), self.session().finished_games().len())
    }

    pub(crate) fn open_finished(&self, number: usize) -> Result<OpenRecord, Refusal> {
        let game = self.finished_game(number)?;
        let studies = self.history.iter().flat_map(|open| &open.overview.studies);
        Ok(OpenRecord::own_game(game.into(), game.id, studies))
    }

    fn finished_game(&self, number: usize) -> Result<&FinishedGame, Refusal> {
        let open = self.history.as_ref().map(|open| &open.overview);
        let game = open.and_then(|it| it.games.get(number.checked_sub(it.older_games + 1)?));
        game.ok_or(Refusal::NoSuchGame)
    }

    /// The latest games of the open history, each with the colours that a person played.
    pub(crate) fn latest_games(&self, count: usize) -> Vec<(OpenRecord, Vec<Color>)> {
        let opened = |(number, game): (usize, &FinishedGame)| {
            Some((self.open_finished(number).ok()?, game.settings.human_colors().collect()))
        };
        self.history.iter().flat_map(OpenHistory::latest).take(count).filter_map(opened).collect()
    }

    /// The positions of the latest games in which a player chose a move.
    pub(crate) fn players_positions(&self) -> Result<Vec<Position>, Refusal> {
        let mut games = self.history.iter().flat_map(OpenHistory::latest).peekable();
        games.peek().ok_or(Refusal::NoSuchGame)?;
        let mut positions = Vec::new();
        for (_, finished) in games.take(GAMES_FOR_PUZZLES) {
            let (board, settings) = (finished.board(), finished.settings);
            let chosen = board.game().placements().skip(settings.start().imposed_moves());
            let own = chosen.filter(|placed| settings.seat(placed.color()) == Seat::Human);
            positions.extend(own.map(|placed| placed.before()));
        }
        Ok(positions)
    }

    /// Takes the review that the history's [work](OpenHistory::work) asked for.
    pub(crate) fn store_accuracy(&mut self, review: &ReviewView) {
        let mut games =
            self.history.iter_mut().flat_map(|open| open.overview.games.iter_mut().rev());
        let Some(game) = games.find(|game| !game.is_reviewed) else { return };
        (game.accuracy, game.is_reviewed) = (players_accuracy(game, review), true);
        // If it cannot be stored, it is only measured again at the next visit.
        _ = self.store.record_accuracy(game.id, game.accuracy);
    }
}
