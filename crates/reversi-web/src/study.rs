//! The page's half: a study that is saved in the browser.

use std::time::{Duration, SystemTime};

use reversi_core::{Level, Shape};
use reversi_persist::{Overview, Record, Save, SaveError, SaveWarning, Storage};
use reversi_play::{RatingChoice, Start, TimeControl};
use reversi_study::{Command, HistoryRow, Refusal, Study, StudyRow, View};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    files::{ExportedFile, PageBackup},
    game_list::PageGameList,
    language::{said, thrown},
    storage::{LocalStorage, SAVE_KEY},
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds_since_1970() -> f64;
}

fn now() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds_since_1970() as u64)
}

/// One page's app.
#[wasm_bindgen(js_name = Study)]
pub struct PageStudy(pub(crate) Study);

/// Something to tell the player about the save.
#[derive(Serialize, Tsify)]
pub struct Warning {
    text: String,
    /// Whether it holds only until saving works again.
    is_failure: bool,
    /// The key in `localStorage` of the damaged save that it is about.
    damaged_key: Option<String>,
}

impl From<SaveWarning> for Warning {
    fn from(warning: SaveWarning) -> Self {
        Self {
            text: said(&warning),
            is_failure: matches!(warning, SaveWarning::Storage(_) | SaveWarning::LeftUntouched(_)),
            damaged_key: match warning {
                SaveWarning::SetAside { name, .. } => Some(name),
                SaveWarning::LeftUntouched(SaveError::Damaged(_)) => Some(SAVE_KEY.into()),
                _ => None,
            },
        }
    }
}

/// The warnings that are new.
#[derive(Serialize, Tsify)]
pub struct Warnings(Vec<Warning>);

/// Some games of the history, the latest first, each with its verdict in the page's language.
#[derive(Serialize, Tsify)]
pub struct HistoryRows(Vec<(HistoryRow, String)>);

/// Some studies of the library, with the one that was changed last first.
#[derive(Serialize, Tsify)]
pub struct StudyRows(Vec<StudyRow>);

#[wasm_bindgen(js_class = Study)]
impl PageStudy {
    /// Resumes the saved game. `entropy` is a fresh random number.
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: u64) -> Self {
        Self(Study::load(LocalStorage, entropy).with_time_source(now))
    }

    /// Brings back the side game that was open when the save was last written.
    #[wasm_bindgen(js_name = resumeStudying)]
    pub fn resume_studying(&mut self) {
        self.0.resume_studying();
    }

    /// Carries out a command, or returns why it does not apply.
    pub fn apply(&mut self, command: Ts<Command>) -> Result<Option<String>, JsError> {
        Ok(self.0.apply(command.to_rust()?).err().map(|refusal| said(&refusal)))
    }

    /// What to ask before a command, if it would keep a win from being rated.
    pub fn warning(&self, command: Ts<Command>) -> Result<Option<String>, JsError> {
        Ok(self.0.warning(&command.to_rust()?).map(|warning| said(&warning)))
    }

    /// What to draw.
    pub fn view(&self) -> Result<Ts<View>, JsError> {
        Ok(self.0.view().into_ts()?)
    }

    /// What the engine should be doing.
    pub fn job(&self) -> Result<Option<String>, JsError> {
        Ok(self.0.job().map(serde_json::to_string).transpose()?)
    }

    /// Takes the engine's reply, unless it is late.
    pub fn receive(&mut self, reply: &str) -> Result<(), JsError> {
        _ = self.0.receive(serde_json::from_str(reply)?);
        Ok(())
    }

    /// Saves the clocks, and takes in what other tabs have saved.
    pub fn sync(&mut self) {
        self.0.sync();
    }

    /// Says that the player is at this tab now.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&mut self) {
        self.0.take_over();
    }

    /// Lets time pass.
    pub fn tick(&mut self) {
        self.0.tick();
    }

    /// In how many milliseconds a tick is due, if one is.
    #[wasm_bindgen(js_name = nextTick)]
    pub fn next_tick(&self) -> Option<f64> {
        self.0.next_tick().map(|wait| (wait.as_secs_f64() * 1000.0).ceil())
    }

    /// Any trouble with the save that is new.
    #[wasm_bindgen(js_name = takeWarnings)]
    pub fn take_warnings(&mut self) -> Result<Ts<Warnings>, JsError> {
        Ok(Warnings(self.0.take_warnings().into_iter().map(Warning::from).collect()).into_ts()?)
    }

    /// Starts a new game with this start and clock, each as the settings spell it.
    #[wasm_bindgen(js_name = playFrom)]
    pub fn play_from(&mut self, start: &str, clock: &str) -> Result<(), JsError> {
        let settings = self.0.session().settings().with_start(start.parse()?);
        let settings = settings.with_clock(TimeControl::parse_optional(clock)?);
        self.0.apply(Command::NewGameWith(settings)).map_err(thrown)
    }

    /// Starts a new game on this board and for this goal.
    #[wasm_bindgen(js_name = playVariant)]
    pub fn play_variant(&mut self, board: &str, goal: &str) -> Result<(), JsError> {
        let settings =
            self.0.session().settings().with_board(board.parse()?).with_goal(goal.parse()?);
        self.0.apply(Command::NewGameWith(settings)).map_err(thrown)
    }

    /// Starts a new game against this rating, or against "auto".
    #[wasm_bindgen(js_name = playRated)]
    pub fn play_rated(&mut self, rating: &str) -> Result<(), JsError> {
        let settings = self.0.view().settings.with_rating(rating.parse::<RatingChoice>()?);
        self.0.apply(Command::NewGameWith(settings)).map_err(thrown)
    }

    /// Opens the game of a list that has this number.
    #[wasm_bindgen(js_name = openListed)]
    pub fn open_listed(&mut self, list: &PageGameList, number: usize) -> Result<(), JsError> {
        let record = list.games().get(number).ok_or_else(|| JsError::new("no such game"))?;
        self.0.apply(record.clone().into()).map_err(thrown)
    }

    /// Opens the game that a link carries.
    #[wasm_bindgen(js_name = openText)]
    pub fn open_text(&mut self, text: &str) -> Result<(), JsError> {
        self.0.apply(text.parse::<Record>()?.into()).map_err(thrown)
    }

    /// Poses the puzzle if `text` is a link to one, and says whether it was.
    #[wasm_bindgen(js_name = openPuzzleLink)]
    pub fn open_puzzle_link(&mut self, text: &str) -> Result<bool, JsError> {
        Ok(Command::from_puzzle_link(text)
            .map(|it| self.0.apply(it))
            .transpose()
            .map_err(thrown)?
            .is_some())
    }

    /// Poses the puzzle that a link carries.
    #[wasm_bindgen(js_name = openPuzzle)]
    pub fn open_puzzle(&mut self, board: &str) -> Result<(), JsError> {
        let puzzle = Command::OpenPuzzle(board.parse()?);
        if self.0.check(&puzzle) == Err(Refusal::InEditor) {
            self.0.apply(Command::Back)?;
        }
        self.0.apply(puzzle).map_err(thrown)
    }

    /// Starts a new game from the seed that a link carries.
    #[wasm_bindgen(js_name = playSeed)]
    pub fn play_seed(&mut self, seed: &str) -> Result<(), JsError> {
        let refusal = || JsError::new(&format!("a seed is a whole number from 0 to {}", u64::MAX));
        let seed = seed.parse().map_err(|_| refusal())?;
        _ = self.0.apply(Command::Close);
        self.0.apply(Command::NewGameWithSeed(seed)).map_err(thrown)
    }

    /// The game on the board in the named format, or as an `svg` picture.
    pub fn export(&self, format: &str) -> Result<ExportedFile, JsError> {
        Ok(ExportedFile::new("reversi", self.0.export(format.parse()?).map_err(thrown)?))
    }

    /// At most `count` games of the open history, after the `skipped` latest.
    #[wasm_bindgen(js_name = historyRows)]
    pub fn history_rows(
        &mut self,
        skipped: usize,
        count: usize,
    ) -> Result<Ts<HistoryRows>, JsError> {
        self.0.reach_history(skipped + count);
        let rows = self.0.history_rows(skipped).take(count).map(|row| {
            let verdict = row.verdict.as_ref().map(said);
            (row, verdict.unwrap_or_default())
        });
        Ok(HistoryRows(rows.collect()).into_ts()?)
    }

    /// Every finished game in the named format.
    #[wasm_bindgen(js_name = exportHistory)]
    pub fn export_history(&mut self, format: &str) -> Result<ExportedFile, JsError> {
        Ok(ExportedFile::new(
            "reversi-history",
            self.0.export_history(format.parse()?).map_err(thrown)?,
        ))
    }

    /// At most `count` of the studies that match `query`.
    #[wasm_bindgen(js_name = studyRows)]
    pub fn study_rows(&self, query: &str, count: usize) -> Result<Ts<StudyRows>, JsError> {
        Ok(StudyRows(self.0.study_rows(query).take(count).cloned().collect()).into_ts()?)
    }

    /// Names a study.
    #[wasm_bindgen(js_name = renameStudy)]
    pub fn rename_study(&mut self, id: &str, name: &str) -> Result<(), JsError> {
        self.0.rename_study(id, name).map_err(thrown)
    }

    /// Deletes a study.
    #[wasm_bindgen(js_name = deleteStudy)]
    pub fn delete_study(&mut self, id: &str) -> Result<(), JsError> {
        self.0.delete_study(id).map_err(thrown)
    }

    /// The studies that match `query`, in the named format.
    #[wasm_bindgen(js_name = exportStudies)]
    pub fn export_studies(&self, query: &str, format: &str) -> Result<ExportedFile, JsError> {
        Ok(ExportedFile::new(
            "reversi-studies",
            self.0.export_studies(query, format.parse()?).map_err(thrown)?,
        ))
    }

    /// The save and the history, as one document.
    pub fn backup(&mut self) -> Result<String, JsError> {
        Ok(self.0.backup()?.to_string())
    }

    /// Adds what is new in a backup, and says what that was.
    #[wasm_bindgen(js_name = importBackup)]
    pub fn import_backup(&mut self, backup: PageBackup) -> Result<String, JsError> {
        Ok(said(&self.0.import(&backup.0)?))
    }

    /// Takes a game out of the history.
    #[wasm_bindgen(js_name = deleteFinished)]
    pub fn delete_finished(&mut self, id: &str) -> Result<(), JsError> {
        Ok(self.0.delete_finished(id.parse().map_err(JsError::new)?)?)
    }

    /// Sets the tally to zero.
    #[wasm_bindgen(js_name = resetTally)]
    pub fn reset_tally(&mut self) -> Result<(), JsError> {
        Ok(self.0.reset_tally()?)
    }
}

/// Whether starting will read the history, to count the results again.
#[wasm_bindgen(js_name = startNeedsHistory)]
pub fn start_needs_history() -> bool {
    let bytes = LocalStorage.read().ok().flatten();
    bytes.and_then(|it| Save::from_bytes(&it).ok()).is_none_or(|save| save.needs_history())
}

/// Whether the lists of games and studies can do without the whole history.
#[wasm_bindgen(js_name = isHistorySummarised)]
pub fn is_history_summarised() -> bool {
    Overview::is_summarised(&mut LocalStorage)
}

/// The start at the end of a pasted game or board, in any format, as the settings spell it.
#[wasm_bindgen(js_name = customStart)]
pub fn custom_start(text: &str) -> Result<String, JsError> {
    Ok(Start::custom(text.parse::<Record>()?.game())?.to_string())
}

/// The place of a level on the scale of ratings.
#[wasm_bindgen(js_name = levelRating)]
pub fn level_rating(level: &str) -> Result<u16, JsError> {
    Ok(level.parse::<Level>()?.rating().points())
}

/// The time controls to offer, each with its minutes and the seconds of its increment.
#[derive(Serialize, Tsify)]
pub struct ClockPresets(Vec<(String, u64, u64)>);

/// The choices of the list of clocks.
#[wasm_bindgen(js_name = clockPresets)]
pub fn clock_presets() -> Result<Ts<ClockPresets>, JsError> {
    let preset = |it: TimeControl| {
        (it.to_string(), it.clock().remaining().as_secs() / 60, it.clock().increment().as_secs())
    };
    Ok(ClockPresets(TimeControl::PRESETS.map(preset).into()).into_ts()?)
}

/// The boards to offer, each with its name and the column and the row of each of its squares.
#[derive(Serialize, Tsify)]
pub struct BoardChoices(Vec<(String, Vec<(usize, usize)>)>);

/// The choices of the list of boards.
#[wasm_bindgen(js_name = boardChoices)]
pub fn board_choices() -> Result<Ts<BoardChoices>, JsError> {
    let choice = |it: Shape| {
        (it.to_string(), it.squares().iter().map(|it| (it.column(), it.row())).collect())
    };
    Ok(BoardChoices(Shape::choices().map(choice).collect()).into_ts()?)
}
