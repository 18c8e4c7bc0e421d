//! Othello Quest's and Egaroucid's JSON.
#![no_main]

use reversi_fuzz::check_records;
use reversi_persist::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_records(bytes, Some(Format::Json)));
