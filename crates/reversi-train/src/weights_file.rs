use std::{fs, path::Path};

use anyhow::Context;
use reversi_ai::{Weights, training::Network};

pub fn read(path: &Path) -> anyhow::Result<Weights> {
    let load = || anyhow::Ok(Weights::from_bytes(&fs::read(path)?)?);
    load().with_context(|| format!("cannot read {}", path.display()))
}

/// The weights at `path`, or else the built-in ones.
pub fn read_or_built_in(path: Option<&Path>) -> anyhow::Result<Weights> {
    path.map_or_else(|| Ok(Weights::default()), read)
}

/// Replaces the file in one step, as self-play may be reading it.
pub fn write(path: &Path, network: &Network) -> anyhow::Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytemuck::bytes_of(network))
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
