/// It has only 32 bits, so that it is easy to retype and any JSON reader keeps it exact.
pub fn fresh_seed() -> u64 {
    getrandom::u32().unwrap_or_default().into()
}
