//! Reads and writes weights files.

use std::{fs, io::Write, path::Path};

use anyhow::Context;
use reversi_ai::{
    Options, Weights,
    training::{Network, network_of},
};
use reversi_persist::OutputFile;

pub fn read(path: &Path) -> anyhow::Result<Weights> {
    let load = || anyhow::Ok(Weights::from_bytes(&fs::read(path)?)?);
    load().with_context(|| format!("cannot read {}", path.display()))
}

/// The options of an engine with the weights at `path`, or else with the built-in ones.
pub fn engine_options(path: Option<&Path>) -> anyhow::Result<Options> {
    Ok(Options::new().weights(path.map(read).transpose()?.unwrap_or_default()))
}

/// A copy of the network inside `weights`, for further training.
pub fn network(weights: &Weights) -> anyhow::Result<Box<Network>> {
    let network = network_of(weights)
        .context("weights of an earlier layout can play, but cannot be trained")?;
    let mut copy = bytemuck::zeroed_box();
    bytemuck::bytes_of_mut(&mut *copy).copy_from_slice(bytemuck::bytes_of(network));
    Ok(copy)
}

/// Replaces the file in one step, as self-play may be reading it.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let mut file = OutputFile::create(path)?;
    file.write_all(bytes)?;
    Ok(file.commit()?)
}
