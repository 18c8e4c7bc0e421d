//! The WTHOR reader, and its name files.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| reversi_fuzz::check_wthor(bytes));
