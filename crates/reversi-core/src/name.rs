/// Text that does not name one of a fixed set of values, such as a square, a colour or a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseNameError {
    pub(crate) expected: &'static str,
}

/// Finds the value whose name is `text`, in either case and ignoring spaces around it.
///
/// The other Reversi crates use it too. It is outside the compatibility promise.
pub fn parse_name<T: Copy>(
    text: &str,
    values: &[T],
    name: fn(T) -> &'static str,
    expected: &'static str,
) -> Result<T, ParseNameError> {
    let named = |value: &T| name(*value).eq_ignore_ascii_case(text.trim());
    values.iter().copied().find(named).ok_or(ParseNameError { expected })
}
