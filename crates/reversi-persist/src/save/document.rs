use std::fmt;

use reversi_core::Game;
use reversi_play::{GameId, SavedGame, Session, Settings, Tally};
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;

/// The game, the settings and the tally, as one JSON document. It prints as that document, and
/// has the same fields in any other format of serde.
///
/// To keep it up to date while a game is played, use [`Autosave`](crate::Autosave).
///
/// ```
/// use reversi_core::Square;
/// use reversi_persist::Save;
/// use reversi_play::Session;
///
/// let mut session = Session::new(1);
/// session.play(Square::F5)?;
/// let document = Save::from(&session).to_string();
///
/// let resumed = Save::from_bytes(document.as_bytes())?.resume(2);
/// assert_eq!(resumed.game(), session.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Document", try_from = "Document")]
pub struct Save {
    pub(super) game: SavedGame,
    pub(super) tally: Tally,
    /// The games most recently added to the tally, oldest first.
    pub(super) counted_games: Vec<GameId>,
}

/// Why bytes are not a save that this version can use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// They were written by a later version, in this format.
    #[error("the save is from a newer version (format {0}, and this one reads {VERSION})")]
    Newer(u64),
    /// They are no save, or its game breaks the rules. The text says where.
    #[error("the save is damaged ({0})")]
    Damaged(String),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Document {
    version: u64,
    settings: Settings,
    game: GameEntry,
    tally: Tally,
    counted_games: Vec<HexId>,
}

#[derive(Serialize, Deserialize)]
struct GameEntry {
    id: HexId,
    seed: u64,
    transcript: Game,
    undone: String,
    counted: bool,
}

/// Text, since most tools that read JSON would round a 64-bit number.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct HexId(GameId);

impl From<HexId> for String {
    fn from(HexId(id): HexId) -> Self {
        format!("{:016x}", u64::from(id))
    }
}

impl TryFrom<String> for HexId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let number = u64::from_str_radix(&text, 16);
        number.map(|id| Self(id.into())).map_err(|_| "expected an id of 16 hexadecimal digits")
    }
}

impl Save {
    /// The size past which a document is refused unread. A full one is about 25 kB.
    pub(super) const MAX_BYTES: usize = 1 << 20;

    /// Reads a document, and replays its game.
    ///
    /// # Errors
    ///
    /// If it is damaged, over 1 MiB long, or from a newer version.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(damaged(format_args!("it is over {} bytes long", Self::MAX_BYTES)));
        }
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        check_version(serde_json::from_slice::<Header>(json).map_err(damaged)?.version)?;
        serde_json::from_slice::<Document>(json).map_err(damaged)?.try_into()
    }

    /// The game and its settings.
    pub const fn saved_game(&self) -> &SavedGame {
        &self.game
    }

    /// The results so far.
    pub const fn tally(&self) -> &Tally {
        &self.tally
    }

    /// A session that carries on from here. `entropy` is a fresh random number.
    pub fn resume(self, entropy: u64) -> Session {
        Session::resume(self.game, self.tally, entropy)
    }
}

fn check_version(version: u64) -> Result<(), SaveError> {
    match version {
        0 => Err(damaged("there is no format 0")),
        VERSION => Ok(()),
        newer => Err(SaveError::Newer(newer)),
    }
}

impl TryFrom<Document> for Save {
    type Error = SaveError;

    fn try_from(document: Document) -> Result<Self, SaveError> {
        let Document { version, settings, game: entry, tally, counted_games } = document;
        check_version(version)?;
        let mut game = entry.transcript;
        let played = game.placements().len();
        game.play_transcript(&entry.undone)
            .map_err(|error| damaged(format_args!("undone {error}")))?;
        game.seek(played);
        Ok(Self {
            game: SavedGame::new(entry.id.0, settings, game, entry.seed)
                .with_counted(entry.counted),
            tally,
            counted_games: counted_games.into_iter().map(|id| id.0).collect(),
        })
    }
}

/// The cause may quote the document, escaped but at any length.
fn damaged(cause: impl fmt::Display) -> SaveError {
    const LONGEST: usize = 200;
    SaveError::Damaged(cause.to_string().chars().take(LONGEST).collect())
}

impl From<&Session> for Save {
    fn from(session: &Session) -> Self {
        Self {
            game: session.saved_game().clone(),
            tally: session.tally().clone(),
            counted_games: Vec::new(),
        }
    }
}

impl From<Save> for Document {
    fn from(Save { game: saved, tally, counted_games }: Save) -> Self {
        Self {
            version: VERSION,
            settings: saved.settings(),
            game: GameEntry {
                id: HexId(saved.id()),
                seed: saved.seed(),
                transcript: saved.game().clone(),
                undone: saved.game().undone().map(|placed| placed.square().to_string()).collect(),
                counted: saved.is_counted(),
            },
            tally,
            counted_games: counted_games.into_iter().map(HexId).collect(),
        }
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", serde_json::to_string_pretty(self).map_err(|_| fmt::Error)?)
    }
}
