//! The parsers of reversi-core: whatever they accept prints and parses again to the same value.
#![no_main]

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use reversi_core::{Color, Game, Level, Move, Position, Square};

fn check<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse().ok(), Some(value)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<Square>(text);
    check::<Move>(text);
    check::<Color>(text);
    check::<Level>(text);
    check::<Position>(text);
    check::<Game>(text);
});
