//! The small pieces of English that the coach's sentences share.

use core::fmt;

use crate::Score;

/// Items joined as `a`, `a and b` or `a, b and c`.
pub(super) struct List<'a, T>(pub &'a [T]);

impl<T: fmt::Display> fmt::Display for List<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, item)| match index {
            0 => write!(f, "{item}"),
            _ if index + 1 == self.0.len() => write!(f, " and {item}"),
            _ => write!(f, ", {item}"),
        })
    }
}

/// The first two reasons. A late move can have five, which nobody wants in one sentence.
pub(super) fn weightiest<T>(reasons: &[T]) -> List<'_, T> {
    List(&reasons[..reasons.len().min(2)])
}

/// What a final score means for the side that it belongs to: `wins by 4`, `only draws`.
pub(super) struct FinalScore(pub Score);

impl fmt::Display for FinalScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.round() {
            0 => f.write_str("only draws"),
            margin @ 1.. => write!(f, "wins by {margin}"),
            margin => write!(f, "loses by {}", -margin),
        }
    }
}
