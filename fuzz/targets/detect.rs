//! Any bytes, with their format and encoding detected.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| reversi_fuzz::check_records(bytes, None));
