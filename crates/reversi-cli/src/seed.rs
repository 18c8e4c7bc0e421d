//! Seeds for what is not asked to be repeatable.

use std::hash::{BuildHasher, RandomState};

/// Short enough to retype, and to survive any JSON reader.
pub fn fresh() -> u64 {
    RandomState::new().hash_one(()) >> 32
}
