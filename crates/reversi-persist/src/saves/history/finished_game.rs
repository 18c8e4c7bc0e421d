use std::time::{Duration, SystemTime, UNIX_EPOCH};

use reversi_core::{Game, Outcome, PackedGame};
use reversi_play::{Aid, Board, Forfeit, GameId, SavedGame, Settings};
use serde::{Deserialize, Serialize};

/// The end of the year 9999, after which no format has a date.
const LATEST_TIME: u64 = 253_402_300_799;

/// A game in the [`History`](crate::History), as it stood when it first finished.
///
/// With the `records` feature, it converts into a `Record`, to be reviewed or written in any format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Fields", try_from = "Fields")]
#[non_exhaustive]
pub struct FinishedGame {
    /// The game's id.
    pub id: GameId,
    /// The opponent, the player's colour, the start and the clock.
    pub settings: Settings,
    /// Who won.
    pub outcome: Outcome,
    /// Whether the tally counts it. It does if the game's start favoured neither side, and the
    /// tally has not been reset since.
    pub is_in_tally: bool,
    /// Whether an accuracy has been [stored](crate::Autosave::record_accuracy) for it.
    pub is_reviewed: bool,
    /// The player's accuracy in percent, if the game was reviewed and had a move to grade.
    pub accuracy: Option<u8>,
    pub(crate) time: u64,
    pub(super) aid: Option<Aid>,
    seed: u64,
    game: PackedGame,
    forfeit: Option<Forfeit>,
}

impl FinishedGame {
    /// Returns `None` unless the game is over.
    pub(crate) fn new(saved: &SavedGame, time: u64, in_tally: bool) -> Option<Self> {
        let (id, aid, board, time) = (saved.id, saved.aid, &saved.board, time.min(LATEST_TIME));
        let (settings, seed, forfeit) = (board.settings(), board.seed(), board.forfeit());
        let transcript = board.game().clone();
        Fields { id, time, settings, seed, transcript, forfeit, aid, in_tally }.try_into().ok()
    }

    /// When it finished, if that is known.
    pub fn finished_at(&self) -> Option<SystemTime> {
        (self.time > 0).then(|| UNIX_EPOCH + Duration::from_secs(self.time))
    }

    /// The board as the game ended, with its moves, its seed and any forfeit.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.game.into(), self.settings, self.seed);
        self.forfeit.into_iter().for_each(|forfeit| board.lose(forfeit));
        board
    }
}

#[derive(Serialize, Deserialize)]
struct Fields {
    id: GameId,
    time: u64,
    settings: Settings,
    seed: u64,
    transcript: Game,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    aid: Option<Aid>,
    in_tally: bool,
}

impl From<FinishedGame> for Fields {
    fn from(finished: FinishedGame) -> Self {
        let FinishedGame { id, time, settings, seed, forfeit, aid, .. } = finished;
        let (transcript, in_tally) = (finished.game.into(), finished.is_in_tally);
        Self { id, time, settings, seed, transcript, forfeit, aid, in_tally }
    }
}

impl TryFrom<Fields> for FinishedGame {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let Fields { id, time, settings, seed, transcript, aid, in_tally, .. } = fields;
        if time > LATEST_TIME {
            return Err("a game's time must be in seconds since 1970, and before the year 10000");
        }
        let forfeit = fields.forfeit.filter(|_| !transcript.is_over());
        let outcome = forfeit.map(|it| Outcome::Win(!it.loser())).or(transcript.outcome());
        let outcome = outcome.ok_or("a game in the history is not finished")?;
        let (game, is_in_tally) = (transcript.pack(), in_tally && settings.start().is_even());
        let (is_reviewed, accuracy) = (false, None);
        Ok(Self {
            id,
            settings,
            outcome,
            is_in_tally,
            is_reviewed,
            accuracy,
            time,
            aid,
            seed,
            game,
            forfeit,
        })
    }
}
