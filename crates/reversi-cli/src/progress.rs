//! Progress bars, which show on standard error only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that counts to `total` `things`, and clears itself when it is dropped.
pub fn bar(total: u64, things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {prefix}, {eta} left  {msg}");
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(things)
        .with_finish(ProgressFinish::AndClear)
}
