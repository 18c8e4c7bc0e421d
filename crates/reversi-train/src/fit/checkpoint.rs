//! The file that lets a fit go on where it stopped: a header, and then the model byte for byte.

use std::{fs, path::Path};

use anyhow::{Context, ensure};
use bytemuck::{Pod, Zeroable, bytes_of};
use reversi_ai::training::magic;

use super::model::Model;
use crate::weights_file;

const MAGIC: [u8; 64] = magic(b"reversi-train checkpoint, layout 3");

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    magic: [u8; 64],
    fingerprint: u64,
    windows_done: u64,
}

/// The checkpoint of one fit. Without a path it keeps nothing.
pub struct Checkpoint<'a> {
    path: Option<&'a Path>,
    fingerprint: u64,
}

impl<'a> Checkpoint<'a> {
    pub fn new(path: Option<&'a Path>, fingerprint: u64) -> Self {
        Self { path, fingerprint }
    }

    /// How many windows an earlier run of this fit finished, and its model then.
    pub fn read(&self) -> anyhow::Result<Option<(usize, Box<Model>)>> {
        let Some(path) = self.path.filter(|path| path.exists()) else { return Ok(None) };
        let read = || {
            let (header, model) = parse(&fs::read(path)?)?.context("it is not a checkpoint")?;
            ensure!(
                header.fingerprint == self.fingerprint,
                "it belongs to a fit with other shards or settings; to build on it, use --from"
            );
            Ok(Some((header.windows_done as usize, model)))
        };
        read().with_context(|| format!("cannot resume from {}", path.display()))
    }

    pub fn write(&self, windows_done: u64, model: &Model) -> anyhow::Result<()> {
        let Some(path) = self.path else { return Ok(()) };
        let header = Header { magic: MAGIC, fingerprint: self.fingerprint, windows_done };
        weights_file::write(path, &[bytes_of(&header), bytes_of(model)].concat())
    }
}

/// What a checkpoint holds, or `None` if these bytes are some other kind of file.
pub fn parse(bytes: &[u8]) -> anyhow::Result<Option<(Header, Box<Model>)>> {
    if !bytes.starts_with(&MAGIC) {
        return Ok(None);
    }
    let size = size_of::<Header>() + size_of::<Model>();
    ensure!(bytes.len() == size, "the checkpoint has {} bytes, not {size}", bytes.len());
    let (header, numbers) = bytes.split_at(size_of::<Header>());
    let mut model = bytemuck::zeroed_box::<Model>();
    bytemuck::bytes_of_mut(&mut *model).copy_from_slice(numbers);
    Ok(Some((bytemuck::pod_read_unaligned(header), model)))
}
