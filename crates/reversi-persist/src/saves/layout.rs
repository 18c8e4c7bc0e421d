//! The keys of the JSON document.

use std::{borrow::Cow, collections::BTreeMap, time::Duration};

use reversi_core::Game;
use reversi_play::{
    Aid, Board, Forfeit, GameId, PlayerRating, SavedGame, SavedSession, Settings, Tally,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, error::Category};

use super::{
    DrillProgress, KeptStudy,
    document::{MOST_RESTORABLE, Save, SaveError, damaged},
    history::{Entry, time_of},
    ids::Ids,
    migration,
};

pub const VERSION: u64 = 3;

pub type Keys = Map<String, Value>;

/// The keys that this version does not know, kept by the object that holds them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnknownKeys {
    pub top: Keys,
    settings: Keys,
    game: Keys,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Document {
    pub version: u64,
    pub settings: Extensible<Settings>,
    pub game: GameEntry,
    #[serde(default)]
    pub restorable: Vec<Restorable>,
    pub tally: Tally,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player_rating: Option<PlayerRating>,
    /// Some saves of format 2 have the older ids of `counted_games` here.
    #[serde(default, skip_serializing)]
    pub counted_earlier: Ids,
    pub counted_games: Ids,
    #[serde(default)]
    pub games_finished: u64,
    #[serde(default)]
    pub history: Vec<Entry>,
    // A game may have stored its own data under any name that does not begin with `reversi_`.
    #[serde(rename = "reversi_recount", default, skip_serializing_if = "std::ops::Not::not")]
    pub needs_recount: bool,
    #[serde(rename = "reversi_last_study", skip_serializing_if = "Option::is_none")]
    pub last_study: Option<LastStudy>,
    #[serde(rename = "reversi_drills", default, skip_serializing_if = "BTreeMap::is_empty")]
    pub drill_progress: BTreeMap<String, DrillProgress>,
    #[serde(flatten)]
    pub unknown: Keys,
}

#[derive(Serialize, Deserialize)]
pub struct LastStudy {
    #[serde(flatten)]
    study: KeptStudy,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_history: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Extensible<T> {
    #[serde(flatten)]
    pub known: T,
    #[serde(flatten)]
    unknown: Keys,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct GameEntry {
    id: GameId,
    seed: u64,
    transcript: Game,
    undone: String,
    counted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    aid: Option<Aid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    milliseconds_left: Option<TimeLeft>,
    #[serde(flatten)]
    unknown: Keys,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct TimeLeft {
    black: u64,
    white: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Restorable {
    pub settings: Settings,
    pub game: GameEntry,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<u64>,
}

impl Document {
    /// The keys at the top that are this library's.
    pub const KEYS: [&str; 13] = [
        "version",
        "settings",
        "game",
        "restorable",
        "tally",
        "player_rating",
        "counted_earlier",
        "counted_games",
        "games_finished",
        "history",
        "reversi_recount",
        "reversi_last_study",
        "reversi_drills",
    ];

    pub fn read(bytes: &[u8], limit: usize) -> Result<Self, SaveError> {
        if bytes.len() > limit {
            return Err(damaged(format_args!("it is over {limit} bytes long")));
        }
        let json = text_of(bytes);
        serde_json::from_str(&json).or_else(|fault| {
            // A later format may have any other keys.
            check_version(serde_json::from_str::<Header>(&json).map_err(damaged_json)?.version)?;
            Err(damaged_json(fault))
        })
    }
}

/// Only what the parser says of the data means anything to a player.
fn damaged_json(fault: serde_json::Error) -> SaveError {
    match (fault.classify(), fault.line(), fault.column()) {
        (Category::Data, line, column) if fault.to_string().starts_with("invalid type") => {
            damaged(format_args!("line {line}, column {column} has the wrong kind of value"))
        }
        (Category::Data, ..) => damaged(fault),
        (Category::Eof, ..) => damaged("it is cut short"),
        (_, line, column) => {
            damaged(format_args!("line {line}, column {column} is not valid JSON"))
        }
    }
}

/// The text of a file, in UTF-8 or as its byte-order mark says. Windows PowerShell writes UTF-16.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        // The strict check is several times as fast, which matters for a long history.
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            str::from_utf8(rest).map_or_else(|_| String::from_utf8_lossy(rest), Cow::from)
        }
    }
}

fn check_version(version: u64) -> Result<(), SaveError> {
    match version {
        0 => Err(damaged("there is no format 0")),
        1..=VERSION => Ok(()),
        newer => Err(SaveError::Newer(newer)),
    }
}

impl UnknownKeys {
    /// Adds the keys of `other` that are not here, except ours, which describe one device's screen.
    pub fn adopt(&mut self, other: &Self) {
        let own = [&mut self.top, &mut self.settings, &mut self.game];
        for (own, other) in own.into_iter().zip([&other.top, &other.settings, &other.game]) {
            for (key, value) in other.iter().filter(|(key, _)| !key.starts_with("reversi_")) {
                own.entry(key).or_insert_with(|| value.clone());
            }
        }
    }
}

impl GameEntry {
    pub fn new(saved: &SavedGame, unknown: Keys) -> Self {
        let SavedGame { id, aid, is_counted: counted, ref board, .. } = *saved;
        let [black, white] =
            saved.time_left.map(|it| it.as_millis().try_into().unwrap_or(u64::MAX));
        Self {
            id,
            seed: board.seed(),
            transcript: board.game().clone(),
            undone: board.game().undone().map(|placed| placed.square().to_string()).collect(),
            counted,
            forfeit: board.forfeit(),
            aid,
            milliseconds_left: board.settings().clock().map(|_| TimeLeft { black, white }),
            unknown,
        }
    }

    pub fn replay(&self, settings: Settings) -> Result<SavedGame, SaveError> {
        let mut game = self.transcript.clone();
        game.play_transcript(&self.undone).map_err(|error| damaged(format!("undone {error}")))?;
        game.seek(self.transcript.placements().len());
        let mut saved = SavedGame::new(self.id, Board::new(game, settings, self.seed));
        self.forfeit.into_iter().for_each(|forfeit| saved.board.lose(forfeit));
        (saved.is_counted, saved.aid) = (self.counted, self.aid);
        if let Some(TimeLeft { black, white }) = self.milliseconds_left {
            saved.time_left = [black, white].map(Duration::from_millis);
        }
        Ok(saved)
    }
}

impl TryFrom<Document> for Save {
    type Error = SaveError;

    fn try_from(document: Document) -> Result<Self, SaveError> {
        let Document { version, settings, game, restorable, .. } = document;
        check_version(version)?;
        let mut session = SavedSession::new(game.replay(settings.known)?);
        (session.tally, session.rating) = (document.tally, document.player_rating);
        for Restorable { settings, game, time } in restorable.iter().take(MOST_RESTORABLE) {
            let mut game = game.replay(*settings)?;
            game.left_at = time.filter(|&it| time_of(it).is_some());
            session.restorable.push(game);
        }
        let mut save = Self {
            session,
            counted_games: [document.counted_earlier.0, document.counted_games.0].concat(),
            games_finished: document.games_finished,
            outbox: document.history,
            needs_recount: document.needs_recount,
            is_study_filed: document.last_study.as_ref().is_some_and(|last| last.in_history),
            study: document.last_study.map(|last| last.study),
            drills: document.drill_progress,
            unknown: UnknownKeys {
                top: document.unknown,
                settings: settings.unknown,
                game: game.unknown,
            },
        };
        if version == 1 {
            migration::begin_history(&mut save);
        }
        migration::begin_library(&mut save);
        Ok(save)
    }
}

impl From<Save> for Document {
    fn from(save: Save) -> Self {
        let SavedSession { game, restorable, tally, rating, .. } = save.session;
        let restorable = restorable.iter().map(|saved| Restorable {
            settings: saved.board.settings(),
            game: GameEntry::new(saved, Keys::new()),
            time: saved.left_at,
        });
        Self {
            version: VERSION,
            settings: Extensible { known: game.board.settings(), unknown: save.unknown.settings },
            game: GameEntry::new(&game, save.unknown.game),
            restorable: restorable.collect(),
            tally,
            player_rating: rating,
            counted_earlier: Ids::default(),
            counted_games: Ids(save.counted_games),
            games_finished: save.games_finished,
            history: save.outbox,
            needs_recount: save.needs_recount,
            last_study: save
                .study
                .map(|study| LastStudy { study, in_history: save.is_study_filed }),
            drill_progress: save.drills,
            unknown: save.unknown.top,
        }
    }
}
