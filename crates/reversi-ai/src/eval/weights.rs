use alloc::sync::Arc;
use core::fmt;

use super::network::Network;

#[repr(C, align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

static BUILT_IN: &Aligned<[u8]> = &Aligned(*include_bytes!("../../weights.bin"));

/// The trained numbers that the engine evaluates with. Clones share them.
///
/// The default is the set built into the crate; others come from the project's trainer.
///
/// ```
/// use reversi_ai::{Weights, WeightsError};
///
/// assert_eq!(Weights::from_bytes(b"f5d6").unwrap_err(), WeightsError::UnknownFormat);
/// ```
#[derive(Clone, Default)]
pub struct Weights(Option<Arc<Network>>);

/// Why bytes are not a set of weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They do not start like a weights file for this version's network.
    #[error("not a weights file for this version of the engine")]
    UnknownFormat,
    /// They start like one, but there are too many or too few.
    #[error("the weights file has {found} bytes, not {size}", size = size_of::<Network>())]
    #[non_exhaustive]
    WrongSize {
        /// How many there are.
        found: usize,
    },
}

impl Weights {
    /// Reads a weights file.
    ///
    /// # Errors
    ///
    /// If the bytes are something else, or are cut short.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        if !bytes.starts_with(&Network::MAGIC) {
            return Err(WeightsError::UnknownFormat);
        }
        if bytes.len() != size_of::<Network>() {
            return Err(WeightsError::WrongSize { found: bytes.len() });
        }
        let mut network = bytemuck::zeroed_box::<Network>();
        bytemuck::bytes_of_mut(&mut *network).copy_from_slice(bytes);
        Ok(Self(Some(network.into())))
    }

    pub(crate) fn network(&self) -> &Network {
        self.0.as_deref().unwrap_or_else(|| bytemuck::from_bytes(&BUILT_IN.0))
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "Weights(loaded)" } else { "Weights(built in)" })
    }
}
