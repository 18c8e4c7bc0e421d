use alloc::sync::Arc;
use core::fmt;

use super::{
    Evaluator,
    earlier::{EarlierNetwork, Layout},
    network::Network,
};

#[repr(C, align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

static BUILT_IN: &Aligned<[u8]> = &Aligned(*include_bytes!("../../weights.bin"));

/// The trained weights of the network that evaluates positions. Cloning is cheap, as clones share
/// the same memory.
///
/// The default weights are built into the crate. The project's `reversi-train` program makes
/// others.
///
/// ```
/// use reversi_ai::{Weights, WeightsError};
///
/// assert_eq!(Weights::from_bytes(b"f5d6").unwrap_err(), WeightsError::UnknownFormat);
/// ```
#[derive(Clone, Default)]
pub struct Weights(Source);

#[derive(Clone, Default)]
enum Source {
    #[default]
    BuiltIn,
    Current(Arc<Network>),
    Earlier(Arc<EarlierNetwork>),
}

/// The reason why a weights file could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The bytes do not start with the header of any weights format that this version knows.
    #[error("not a weights file for this version of the engine")]
    UnknownFormat,
    /// The header is known, but the file is too long or too short.
    #[error("the weights file has {found} bytes, not {expected}")]
    #[non_exhaustive]
    WrongSize {
        /// The size of the file, in bytes.
        found: usize,
        /// The size that its format requires, in bytes.
        expected: usize,
    },
}

impl Weights {
    /// Reads the contents of a weights file. Files in the format of an earlier release still work,
    /// but evaluate more slowly than current ones.
    ///
    /// # Errors
    ///
    /// Fails if the bytes are not a weights file, or have the wrong length.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let magic = bytes.first_chunk().ok_or(WeightsError::UnknownFormat)?;
        if *magic == Network::MAGIC {
            check_size(bytes, size_of::<Network>())?;
            let mut network = bytemuck::zeroed_box::<Network>();
            bytemuck::bytes_of_mut(&mut *network).copy_from_slice(bytes);
            return Ok(Self(Source::Current(network.into())));
        }
        let layout = Layout::named(magic).ok_or(WeightsError::UnknownFormat)?;
        check_size(bytes, layout.file_size())?;
        Ok(Self(Source::Earlier(EarlierNetwork::read(layout, bytes).into())))
    }

    pub(crate) fn evaluator(&self) -> Evaluator<'_> {
        let built_in = || bytemuck::from_bytes(&BUILT_IN.0);
        match &self.0 {
            Source::BuiltIn => Evaluator::new(built_in(), None),
            Source::Current(network) => Evaluator::new(network, None),
            Source::Earlier(network) => Evaluator::new(built_in(), Some(network)),
        }
    }
}

fn check_size(bytes: &[u8], expected: usize) -> Result<(), WeightsError> {
    let found = bytes.len();
    if found == expected { Ok(()) } else { Err(WeightsError::WrongSize { found, expected }) }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_built_in = matches!(self.0, Source::BuiltIn);
        f.write_str(if is_built_in { "Weights(built in)" } else { "Weights(loaded)" })
    }
}
