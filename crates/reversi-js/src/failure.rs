//! JavaScript's errors, each with a code.

use std::fmt::Display;

use reversi_core::{IllegalMove, TranscriptError, TranscriptFault};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An `Error` to throw.
    #[wasm_bindgen(js_name = Error)]
    pub type Failure;

    #[wasm_bindgen(constructor, js_class = Error)]
    fn with_message(message: &str) -> Failure;

    #[wasm_bindgen(method, setter, js_class = Error)]
    fn set_code(this: &Failure, code: &str);

    /// The typed values of its message, as a view's messages have them.
    #[cfg(feature = "study")]
    #[wasm_bindgen(method, setter, js_class = Error)]
    pub fn set_parts(this: &Failure, parts: JsValue);
}

impl Failure {
    /// An error with this code.
    pub fn new(code: &str, cause: &dyn Display) -> Self {
        let failure = Self::with_message(&cause.to_string());
        failure.set_code(code);
        failure
    }
}

/// The error for a value that cannot be used.
pub fn bad(cause: impl Display) -> Failure {
    Failure::new("bad_argument", &cause)
}

impl From<IllegalMove> for Failure {
    fn from(cause: IllegalMove) -> Self {
        Self::new("illegal_move", &cause)
    }
}

impl From<TranscriptError> for Failure {
    fn from(error: TranscriptError) -> Self {
        let is_illegal = matches!(error.fault(), TranscriptFault::Illegal(_));
        if is_illegal { Self::new("illegal_move", &error) } else { bad(error) }
    }
}
