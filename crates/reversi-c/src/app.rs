use std::{
    ffi::{CString, c_char},
    hash::{BuildHasher, RandomState},
    mem::MaybeUninit,
    path::PathBuf,
    time::Duration,
};

use reversi_persist::SaveFolder;
use reversi_study::{RequestError, Study, Worker};

use crate::{
    status::{Failure, ReversiStatus, guard, produce, required},
    text,
};

/// The whole app with no screen: the saved game, reviews, puzzles, drills and the history.
pub struct ReversiApp {
    study: Study,
    worker: Worker,
    answer: CString,
}

impl From<RequestError> for Failure {
    fn from(RequestError { code, message, .. }: RequestError) -> Self {
        let status = match code {
            "bad_argument" => ReversiStatus::ReversiBadArgument,
            "illegal_move" => ReversiStatus::ReversiIllegalMove,
            "storage" => ReversiStatus::ReversiStorageError,
            _ => ReversiStatus::ReversiRefused,
        };
        Self(status, message)
    }
}

/// Makes an app that resumes from `folder`, and saves every change there. If `folder` is null,
/// nothing is saved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reversi_app_new(
    folder: *const c_char,
    out: Option<&mut MaybeUninit<Box<ReversiApp>>>,
) -> ReversiStatus {
    produce(out, || {
        let entropy = RandomState::new().hash_one(());
        let mut study = if folder.is_null() {
            Study::new(entropy)
        } else {
            // SAFETY: The caller gives a string.
            let folder: PathBuf = unsafe { text::parse(folder, "folder") }?;
            Study::load(SaveFolder::new(folder), entropy)
        };
        study.resume_studying();
        Ok(ReversiApp { study, worker: Worker::new(), answer: CString::default() }.into())
    })
}

/// Saves the clocks, and frees the app. It allows null.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_app_free(app: Option<Box<ReversiApp>>) {
    guard(|| {
        app.into_iter().for_each(|mut app| app.study.sync());
        Ok(())
    });
}

/// Answers a request in JSON, such as {"apply": {"play": "f5"}} or "view", in JSON. The answer lasts
/// until the next request. Both are in UTF-8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn reversi_app_ask(
    app: Option<&mut ReversiApp>,
    request: *const c_char,
    out: Option<&mut MaybeUninit<*const c_char>>,
) -> ReversiStatus {
    produce(out, || {
        // SAFETY: The caller gives a string or null.
        let (app, request) =
            (required(app, "app")?, unsafe { text::parse::<String>(request, "request") }?);
        // JSON writes a zero as an escape.
        app.answer = CString::new(app.study.answer(&request)?).unwrap_or_default();
        Ok(app.answer.as_ptr())
    })
}

/// Runs the clocks, and lets the engine work for about this long on the computer's move, a hint or
/// a review. Call it on each frame. It gives whether there is more to do.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_app_think(
    app: Option<&mut ReversiApp>,
    milliseconds: u32,
    out: Option<&mut MaybeUninit<bool>>,
) -> ReversiStatus {
    produce(out, || {
        let ReversiApp { study, worker, .. } = required(app, "app")?;
        study.tick();
        worker.assign(study.job());
        if let Some(reply) = worker.think(Duration::from_millis(milliseconds.into())) {
            // It is late only if the computer has just run out of time.
            _ = study.receive(reply);
        }
        worker.assign(study.job());
        Ok(worker.is_busy())
    })
}
