use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, ops::Deref};

use reversi_core::coach::Spaced;

/// Something to tell the player: one or more typed parts, together with their English.
///
/// To show it, print it or use it as a `&str`. To translate it, or to act on it, read its
/// [`parts`](Self::parts). It serialises as `parts` and `text`.
///
/// ```
/// use reversi_play::{Session, Status, Who};
///
/// let status = Session::new(0).status();
/// assert_eq!(status.parts(), [Status::ToMove(Who::You)]);
/// assert_eq!(status, "Your move.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Message<T> {
    parts: Vec<T>,
    text: String,
}

impl<T> Message<T> {
    /// The typed values, in the order in which they are said.
    pub fn parts(&self) -> &[T] {
        &self.parts
    }

    /// The English.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl<T: fmt::Display> FromIterator<T> for Message<T> {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        let parts = Vec::from_iter(parts);
        Self { text: Spaced(&parts).to_string(), parts }
    }
}

impl<T: fmt::Display> From<T> for Message<T> {
    fn from(part: T) -> Self {
        Self::from_iter([part])
    }
}

impl<T> Default for Message<T> {
    fn default() -> Self {
        Self { parts: Vec::new(), text: String::new() }
    }
}

impl<T> Deref for Message<T> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl<T> PartialEq<&str> for Message<T> {
    fn eq(&self, text: &&str) -> bool {
        self.text == *text
    }
}

impl<T> fmt::Display for Message<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
