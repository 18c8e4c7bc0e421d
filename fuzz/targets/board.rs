//! The plain-text reader, starting from boards, grids and OBF lines.
#![no_main]

use reversi_fuzz::check_records;
use reversi_persist::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_records(bytes, Some(Format::Board)));
