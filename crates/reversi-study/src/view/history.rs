use std::time::{Duration, SystemTime};

use reversi_core::{Color, Goal, Level, Rating, Shape};
use reversi_openings::Opening;
use reversi_persist::{FinishedGame, Overview};
use reversi_play::{
    Forfeit, GameId, Message, Opponent, SavedGame, Seat, Start, TimeControl, Verdict,
};
use serde::{Serialize, Serializer};

use crate::Caption;

/// The history as a whole. [`Study::history_rows`](crate::Study::history_rows) lists its games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HistoryView {
    /// How many games it has.
    pub games: usize,
    /// The player's accuracy in each of the last 100 games that has been graded, the oldest first.
    pub accuracy: Vec<GraphPoint>,
    /// The player's rating after each of the last 100 rated games, the oldest first.
    pub ratings: Vec<GraphPoint>,
    /// How many of the last 100 games the engine has yet to review.
    pub unreviewed: usize,
    /// Why the history, or a part of it, could not be read.
    pub fault: Option<String>,
}

/// One point of a graph of the player's accuracy or rating over time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GraphPoint {
    /// The game's [number](HistoryRow::number).
    pub number: usize,
    /// The accuracy from 0 to 100, or the rating after the game.
    pub value: i32,
    /// The game's [date](HistoryRow::date).
    pub date: Option<String>,
}

/// An unfinished game that can be restored.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct UnfinishedRow {
    /// Its length and its opponent.
    pub caption: Message<Caption>,
    /// When it left the board, as `2026-03-01T18:30:00Z`, if that is known.
    pub date: Option<String>,
    /// The same time, for a front end to show in the player's time zone.
    #[serde(skip)]
    pub left_at: Option<SystemTime>,
}

/// One finished game. It serialises as one line of `reversi history --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HistoryRow {
    /// Its place in the history, where the oldest game is 1.
    pub number: usize,
    /// What names it for good, since its number changes when an earlier game comes or goes.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: GameId,
    /// The game's moves, as a transcript.
    pub transcript: String,
    /// The name of the last opening that it reached.
    pub opening: Option<&'static str>,
    /// When it finished, as `2026-03-01T18:30:00Z`, if that is known.
    pub date: Option<String>,
    /// The same time, for a front end to show in the player's time zone.
    #[serde(skip)]
    pub finished_at: Option<SystemTime>,
    /// The computer or a second player.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub opponent: Opponent,
    /// The computer's level, unless it played at a rating.
    #[cfg_attr(feature = "typescript", tsify(type = "string | undefined"))]
    pub level: Option<Level>,
    /// The computer's rating, if it played at one.
    #[cfg_attr(feature = "typescript", tsify(type = "number | undefined"))]
    pub rating: Option<Rating>,
    /// The player's colour against the computer.
    pub color: Option<Color>,
    /// The board, unless it is a custom one that has no name.
    #[cfg_attr(feature = "typescript", tsify(type = "string | undefined"))]
    pub board: Option<Shape>,
    /// Whether more discs won, or fewer.
    pub goal: Goal,
    /// The kind of start, such as the usual one or a handicap.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub start: Start,
    /// The time control, if the game had clocks.
    #[cfg_attr(feature = "typescript", tsify(type = "string | undefined"))]
    pub clock: Option<TimeControl>,
    /// The result: `win`, `loss` or `draw`; or, with two players, `black`, `white` or `draw`.
    pub result: &'static str,
    /// How the game ended: `played_out`, `resignation` or `timeout`.
    pub ending: &'static str,
    /// The result and the ending in words, such as `You win 40-24`.
    #[serde(serialize_with = "in_words")]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub verdict: Option<Verdict>,
    /// Whether the tally counts it.
    pub in_tally: bool,
    /// The player's accuracy in percent, once the game has been reviewed.
    pub accuracy: Option<u8>,
}

impl HistoryView {
    /// How many of the latest games are reviewed for the graph.
    pub const GRAPHED_GAMES: usize = Overview::GAMES;
}

impl GraphPoint {
    pub(crate) fn new(number: usize, value: i32, time: Option<SystemTime>) -> Self {
        Self { number, value, date: time.map(date_of) }
    }
}

impl UnfinishedRow {
    pub(super) fn new(game: &SavedGame) -> Self {
        let (moves, settings) = (game.board.line().placements().len(), game.board.settings());
        let left_at = game.left_at.map(|it| SystemTime::UNIX_EPOCH + Duration::from_secs(it));
        let caption = Caption::Unfinished { moves, settings }.into();
        Self { caption, date: left_at.map(date_of), left_at }
    }
}

impl HistoryRow {
    /// Builds the row for a game. `number` is its place in the history, from 1.
    #[doc(hidden)]
    pub fn new(number: usize, game: &FinishedGame) -> Self {
        let (settings, board, finished_at) = (game.settings, game.board(), game.finished_at());
        let color = settings.computer().map(Color::opponent);
        let (level, rating) = match settings.opponents_seat() {
            Seat::Human => (None, None),
            Seat::Level(level) => (Some(level), None),
            Seat::Rating(rating) | Seat::Adaptive(rating) => (None, Some(rating)),
        };
        Self {
            number,
            id: game.id,
            transcript: board.game().to_string(),
            opening: Opening::last_in(board.game()).map(Opening::name),
            date: finished_at.map(date_of),
            finished_at,
            opponent: settings.opponent(),
            level,
            rating,
            color,
            board: Shape::of(board.game().start()),
            goal: settings.goal(),
            start: settings.start(),
            clock: settings.clock(),
            result: match (game.outcome.winner(), color) {
                (None, _) => "draw",
                (Some(winner), None) => winner.name(),
                (winner, _) if winner == color => "win",
                _ => "loss",
            },
            ending: match board.forfeit() {
                None => "played_out",
                Some(Forfeit::Timeout(_)) => "timeout",
                Some(Forfeit::Resignation(_)) => "resignation",
            },
            verdict: board.verdict(),
            in_tally: game.is_in_tally,
            accuracy: game.accuracy,
        }
    }
}

pub(super) fn date_of(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time).to_string()
}

fn in_words<S: Serializer>(verdict: &Option<Verdict>, serializer: S) -> Result<S::Ok, S::Error> {
    verdict.map(|it| it.to_string()).serialize(serializer)
}
