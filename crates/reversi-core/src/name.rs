/// The error for text that does not name any of a fixed set of values, such as the squares, the
/// colours or the levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseNameError {
    pub(crate) expected: &'static str,
}

impl ParseNameError {
    /// This is public only for the other Reversi crates.
    #[doc(hidden)]
    pub const fn new(expected: &'static str) -> Self {
        Self { expected }
    }
}

/// Finds the value whose name is `text`, in either case and ignoring spaces around it.
///
/// This is public only for the other Reversi crates, and is outside the compatibility promise.
pub fn parse_name<T: Copy>(
    text: &str,
    values: &[T],
    name: fn(T) -> &'static str,
    expected: &'static str,
) -> Result<T, ParseNameError> {
    let named = |value: &T| name(*value).eq_ignore_ascii_case(text.trim());
    values.iter().copied().find(named).ok_or(ParseNameError { expected })
}
