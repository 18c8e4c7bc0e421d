//! Runs the code in the project's README and manual as tests.
#![cfg(doctest)]

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("../docs/tutorial.md")]
mod tutorial {}

#[doc = include_str!("../docs/library.md")]
mod library {}

#[doc = include_str!("../docs/variants.md")]
mod variants {}

#[doc = include_str!("../docs/fuzzing.md")]
mod fuzzing {}
