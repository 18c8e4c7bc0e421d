//! Splits a fit into windows: groups of shards that are in memory together.

use std::{
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

use anyhow::Context;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use rayon::prelude::*;

use crate::samples::{self, Sample};

#[derive(Hash)]
pub struct Window<'a> {
    /// Each with the seed that chooses among its positions.
    shards: Vec<(&'a Path, u64)>,
    /// Its place among all the bytes that the fit reads, of which there are `total`.
    bytes: Range<u64>,
    total: u64,
}

/// Each epoch takes the shards in a new order. A window ends once it holds `size` bytes.
pub fn plan<'a>(
    shards: &'a [PathBuf],
    epochs: usize,
    size: u64,
    rng: &mut Xoshiro256PlusPlus,
) -> anyhow::Result<Vec<Window<'a>>> {
    let measure = |path: &'a PathBuf| {
        let file = fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok((path.as_path(), file.len()))
    };
    let mut shards = shards.iter().map(measure).collect::<anyhow::Result<Vec<_>>>()?;
    let total = shards.iter().map(|(_, length)| length).sum::<u64>() * epochs as u64;

    let (mut windows, mut read) = (Vec::<Window>::new(), 0);
    for _ in 0..epochs {
        shards.shuffle(rng);
        for (index, &(path, length)) in shards.iter().enumerate() {
            let shard = (path, rng.next_u64());
            match windows.last_mut().filter(|last| index > 0 && read - last.bytes.start < size) {
                Some(window) => {
                    window.shards.push(shard);
                    window.bytes.end += length;
                }
                None => {
                    windows.push(Window { shards: vec![shard], bytes: read..read + length, total })
                }
            }
            read += length;
        }
    }
    Ok(windows)
}

impl Window<'_> {
    /// How much of the whole fit is done, from 0 to 1, when this much of the window is.
    pub fn progress(&self, through_window: f32) -> f32 {
        let Range { start, end } = self.bytes;
        (start as f32 + through_window * (end - start) as f32) / self.total as f32
    }

    /// Its positions, shuffled.
    pub fn samples(&self, lambda: f32) -> anyhow::Result<Vec<Sample>> {
        let by_shard =
            self.shards.par_iter().map(|&(path, seed)| samples::read(path, lambda, seed));
        let mut samples = by_shard.collect::<anyhow::Result<Vec<_>>>()?.concat();
        let has_variant = samples.iter().any(|sample| sample.position.is_variant());
        anyhow::ensure!(!has_variant, "only the small network learns from games of variants");
        samples.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!self.shards[0].1));
        Ok(samples)
    }
}
