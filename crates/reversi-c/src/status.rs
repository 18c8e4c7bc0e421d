//! Errors as codes with a message, and the guard that keeps panics on this side.

use std::{
    cell::RefCell,
    ffi::{CString, c_char},
    fmt::Display,
    mem::MaybeUninit,
    panic::{self, AssertUnwindSafe},
};

use reversi_core::IllegalMove;

/// How a call went.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::enum_variant_names, reason = "C has one namespace")]
pub enum ReversiStatus {
    /// It did what was asked.
    ReversiOk = 0,
    /// A pointer that it needs is null.
    ReversiNullPointer = 1,
    /// A text cannot be read, or a number is out of range.
    ReversiBadArgument = 2,
    /// The move breaks the rules, or the game is over.
    ReversiIllegalMove = 3,
    /// The buffer is too short for the text.
    ReversiBufferTooShort = 4,
    /// The library has a fault. Free the handles that the call was given.
    ReversiInternalError = 5,
    /// There is nothing to undo or redo, or the app cannot do that now.
    ReversiRefused = 6,
    /// The app's folder cannot be read or written.
    ReversiStorageError = 7,
}

pub struct Failure(pub ReversiStatus, pub String);

impl From<IllegalMove> for Failure {
    fn from(reason: IllegalMove) -> Self {
        Self(ReversiStatus::ReversiIllegalMove, reason.to_string())
    }
}

pub fn bad_argument(cause: impl Display) -> Failure {
    Failure(ReversiStatus::ReversiBadArgument, cause.to_string())
}

/// The pointer with this name must not be null.
pub fn required<T>(pointer: Option<T>, name: &str) -> Result<T, Failure> {
    pointer.ok_or_else(|| Failure(ReversiStatus::ReversiNullPointer, format!("{name} is null")))
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// The body of every function that can fail.
pub fn guard(body: impl FnOnce() -> Result<(), Failure>) -> ReversiStatus {
    let panicked =
        |_| Err(Failure(ReversiStatus::ReversiInternalError, "the library panicked".into()));
    let Err(Failure(status, message)) =
        panic::catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(panicked)
    else {
        return ReversiStatus::ReversiOk;
    };
    // A thread that is ending may have lost its storage already.
    _ = LAST_ERROR.try_with(|last| last.replace(CString::new(message).unwrap_or_default()));
    status
}

/// The body of one that puts its result in `out`, which is checked before any work is done.
pub fn produce<T>(
    out: Option<&mut MaybeUninit<T>>,
    make: impl FnOnce() -> Result<T, Failure>,
) -> ReversiStatus {
    guard(|| {
        required(out, "out")?.write(make()?);
        Ok(())
    })
}

/// Why the last call on this thread failed. The text lasts until another call fails here.
#[unsafe(no_mangle)]
pub extern "C" fn reversi_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("on purpose")), ReversiStatus::ReversiInternalError);
        assert_eq!(LAST_ERROR.take().to_str(), Ok("the library panicked"));
    }
}
