//! The whole app as requests and answers in JSON, for front ends in other languages.

use std::fmt::Display;

use reversi_core::Color;
use reversi_persist::{Backup, Record, RecordReader};
use reversi_play::GameId;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Command, DrillChoice, GameDatabase, Refusal, Study};

/// What [`Study::answer`] can be asked. The answer is `null`, unless it is described here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// The [`View`](crate::View) to draw.
    View,
    /// Carries out a command.
    Apply(Command),
    /// What to ask the player before this command, if it would keep a win from being rated.
    Warning(Command),
    /// Opens the one game in a text of any format.
    Open(String),
    /// Gives the explorer the games in a text.
    Explore(String),
    /// The game on the board in this format, as its `text` and the `caveats` to tell the player.
    Export(String),
    /// Lets time pass. The answer is the milliseconds until
    /// the next tick is due, if one is.
    Tick,
    /// Saves the clocks, and takes in what other copies have saved.
    Sync,
    /// Sentences about any trouble with the save that is new.
    Warnings,
    /// The drills that are `due`, and the `offers` for this colour.
    Drills(Color),
    /// Begins a drill of the lines in a text, with this colour.
    DrillLines(String, Color),
    /// Rows of the open history: how many of the latest to skip, and how many to give.
    HistoryRows(usize, usize),
    /// The rows of the open library that have these words.
    StudyRows(String),
    /// Gives the study with this id a name.
    RenameStudy(String, String),
    /// Deletes the study with this id.
    DeleteStudy(String),
    /// Deletes the game with this id from the history.
    DeleteFinished(#[cfg_attr(feature = "typescript", tsify(type = "string"))] GameId),
    /// Sets the tally to zero.
    ResetTally,
    /// Everything that is saved, as one text.
    Backup,
    /// Adds what is new in such a text, and says what that was.
    Import(String),
}

/// Why a [`Request`] failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct RequestError {
    /// `bad_argument`, `storage`, `illegal_move`, or `refused` for any other [`Refusal`].
    pub code: &'static str,
    /// A short message for the player.
    pub message: String,
    /// The same as a typed value, if it was refused.
    pub refusal: Option<Refusal>,
}

impl From<Refusal> for RequestError {
    fn from(refusal: Refusal) -> Self {
        let is_illegal = matches!(refusal, Refusal::Board(reversi_play::Refusal::Illegal(_)));
        Self {
            code: if is_illegal { "illegal_move" } else { "refused" },
            message: refusal.to_string(),
            refusal: Some(refusal),
        }
    }
}

impl From<std::io::Error> for RequestError {
    fn from(cause: std::io::Error) -> Self {
        Self { code: "storage", message: cause.to_string(), refusal: None }
    }
}

fn bad(cause: impl Display) -> RequestError {
    RequestError { code: "bad_argument", message: cause.to_string(), refusal: None }
}

impl Study {
    /// Answers a [`Request`] that is written in JSON, in JSON. The JavaScript and C packages are built on this.
    ///
    /// ```
    /// let mut study = reversi_study::Study::new(1);
    /// study.answer(r#"{"apply": {"play": "f5"}}"#)?;
    /// assert!(study.answer(r#""view""#)?.contains(r#""black":4"#));
    /// assert_eq!(study.answer(r#"{"open": "f5f5"}"#).unwrap_err().code, "bad_argument");
    /// # Ok::<(), reversi_study::RequestError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the request cannot be read or is refused, or the storage fails.
    pub fn answer(&mut self, request: &str) -> Result<String, RequestError> {
        let answer: Value = match serde_json::from_str(request).map_err(bad)? {
            // Written directly, a score keeps its few digits.
            Request::View => return serde_json::to_string(&self.view()).map_err(bad),
            Request::Apply(command) => {
                self.take_over();
                json!(self.apply(command)?)
            }
            Request::Warning(command) => json!(self.warning(&command)),
            Request::Open(text) => json!(self.apply(text.parse::<Record>().map_err(bad)?.into())?),
            Request::Explore(text) => {
                let mut database = GameDatabase::new();
                database.read("the text", RecordReader::new(text.as_bytes()));
                json!(self.set_database(database))
            }
            Request::Export(format) => {
                let export = self.export(format.parse().map_err(bad)?).map_err(bad)?;
                let text =
                    String::from_utf8(export.bytes).ok().filter(|_| export.companions.is_empty());
                let caveats = Vec::from_iter(export.caveats.iter().map(ToString::to_string));
                json!({ "text": text.ok_or_else(|| bad(format!("{format} is not text")))?, "caveats": caveats })
            }
            Request::Tick => {
                self.tick();
                json!(self.next_tick().map(|wait| wait.as_micros().div_ceil(1000) as u64))
            }
            Request::Sync => json!(self.sync()),
            Request::Warnings => self.take_warnings().iter().map(ToString::to_string).collect(),
            Request::Drills(color) => {
                json!({ "due": self.due_drills(), "offers": self.drill_offers(color) })
            }
            Request::DrillLines(text, color) => {
                let choice = DrillChoice::of_text(&text, color).map_err(bad)?;
                json!(self.apply(self.drill_at_once(choice))?)
            }
            Request::HistoryRows(skipped, count) => {
                self.reach_history(skipped.saturating_add(count));
                json!(Vec::from_iter(self.history_rows(skipped).take(count)))
            }
            Request::StudyRows(words) => json!(Vec::from_iter(self.study_rows(&words))),
            Request::RenameStudy(id, name) => json!(self.rename_study(&id, &name)?),
            Request::DeleteStudy(id) => json!(self.delete_study(&id)?),
            Request::DeleteFinished(id) => json!(self.delete_finished(id)?),
            Request::ResetTally => json!(self.reset_tally()?),
            Request::Backup => json!(self.backup()?.to_string()),
            Request::Import(text) => {
                json!(self.import(&Backup::from_bytes(text.as_bytes()).map_err(bad)?)?.to_string())
            }
        };
        Ok(answer.to_string())
    }
}
