//! C's strings, in and out.

use std::{
    ffi::{CStr, c_char},
    fmt::Display,
    ptr::{self, NonNull},
    str::FromStr,
};

use crate::status::{Failure, ReversiStatus, bad_argument, required};

/// Room for any transcript, board string, opening's name or hint, with its closing zero.
#[allow(dead_code, reason = "it is for the header")]
pub const REVERSI_TEXT_SIZE: usize = 200;

/// `text` must be null, or end in a zero.
pub unsafe fn parse<T: FromStr<Err: Display>>(
    text: *const c_char,
    name: &str,
) -> Result<T, Failure> {
    let text = required(NonNull::new(text.cast_mut()), name)?;
    // SAFETY: It is not null, so the caller has promised the zero.
    let text = unsafe { CStr::from_ptr(text.as_ptr()) }.to_str();
    text.map_err(|_| bad_argument(format!("{name} is not UTF-8")))?.parse().map_err(bad_argument)
}

/// `buffer` must be null, or have room for `size` bytes.
pub unsafe fn write(value: impl Display, buffer: *mut c_char, size: usize) -> Result<(), Failure> {
    let (buffer, text) = (required(NonNull::new(buffer), "buffer")?, format!("{value}\0"));
    if text.len() > size {
        let cause = format!("the text needs {} bytes, and the buffer has {size}", text.len());
        return Err(Failure(ReversiStatus::ReversiBufferTooShort, cause));
    }
    // SAFETY: The buffer is not null and is long enough, and `text` is new.
    unsafe { ptr::copy_nonoverlapping(text.as_ptr().cast(), buffer.as_ptr(), text.len()) };
    Ok(())
}
