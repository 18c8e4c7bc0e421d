//! Seeds for what is not asked to be repeatable.

/// A fresh one is short enough to retype, and to survive any JSON reader.
pub fn or_fresh(given: Option<u64>) -> anyhow::Result<u64> {
    given.map_or_else(|| Ok(getrandom::u32()?.into()), Ok)
}
