//! Runs the code in the project's README and manual as tests.
#![cfg(doctest)]
#![doc = include_str!("../README.md")]
#![doc = include_str!("../docs/library.md")]
