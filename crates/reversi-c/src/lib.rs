//! The C library. Its header is generated from these files, comments included.
//!
//! A reference in an `Option` is a pointer that may be null, so only strings need `unsafe` code.
#![allow(unsafe_code, reason = "exporting a function by its plain name is unsafe")]
#![allow(clippy::missing_safety_doc, reason = "the header states the rule for pointers once")]

#[cfg(feature = "engine")]
mod app;
#[cfg(feature = "engine")]
mod cancel;
mod clock;
#[cfg(feature = "engine")]
mod engine;
mod game;
mod mini;
#[cfg(feature = "engine")]
mod report;
mod square;
mod status;
mod strength;
mod text;

/// The library's version, such as "0.2.0".
#[unsafe(no_mangle)]
pub extern "C" fn reversi_version() -> *const std::ffi::c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
