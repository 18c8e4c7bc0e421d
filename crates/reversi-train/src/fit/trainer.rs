//! Shares the work of a batch among the cores.

use std::cell::RefCell;

use bytemuck::{cast_slice, zeroed_vec};
use rayon::prelude::*;
use reversi_ai::training::{Network, WEIGHT_ONE};
use reversi_core::kernel::{self, Kernel, Routine};

use super::{
    lesson::Lesson,
    model::Model,
    quantize,
    rows::{Gradients, TableRows},
    samples::Sample,
    stages,
};

/// Positions in one step. Their lessons just fit a core's second-level cache.
pub const BATCH: usize = 512;
/// Positions that a thread takes at a time.
const SHARE: usize = 32;

thread_local! {
    static GRADIENTS: RefCell<Gradients> = RefCell::new(Gradients::new());
}

pub struct Trainer {
    model: Box<Model>,
    /// Its rows are always the model's, rounded.
    network: Box<Network>,
    lessons: Vec<Lesson>,
}

impl Trainer {
    pub fn new(model: Box<Model>) -> Self {
        Self { network: quantize::export(&model), model, lessons: zeroed_vec(BATCH) }
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Whether the upper layers still fit the engine's integers, give or take a little clipping.
    pub fn is_sound(&self) -> bool {
        let limit = 8.0 * f32::from(i16::MAX) / WEIGHT_ONE as f32;
        cast_slice::<_, f32>(&self.model.upper.stages).iter().all(|weight| weight.abs() < limit)
    }

    pub fn shrink_rows(&mut self, factor: f32) {
        for (row, bytes) in self.model.rows.iter_mut().zip(&mut self.network.rows) {
            *row = row.map(|number| number * factor);
            *bytes = quantize::row(row);
        }
    }

    /// Takes a step towards the labels of `batch`, and returns the summed error from before it.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        kernel::run(Step { trainer: self, batch, rate })
    }
}

struct Step<'a> {
    trainer: &'a mut Trainer,
    batch: &'a [Sample],
    rate: f32,
}

impl Routine for Step<'_> {
    type Output = f32;

    fn run<K: Kernel>(self, kernel: K) -> f32 {
        let Self { trainer: Trainer { model, network, lessons }, batch, rate } = self;
        let (Model { rows, row_history, upper, .. }, lessons) =
            (&mut **model, &mut lessons[..batch.len()]);

        lessons.par_chunks_mut(SHARE).zip(batch.par_chunks(SHARE)).for_each(
            |(lessons, samples)| {
                kernel.enter(
                    #[inline(always)]
                    || {
                        for (lesson, sample) in lessons.iter_mut().zip(samples) {
                            lesson.study(kernel, sample, network, &upper.stages);
                        }
                    },
                );
            },
        );

        let teach_table = |table: TableRows| {
            GRADIENTS.with_borrow_mut(|gradients| {
                kernel.enter(
                    #[inline(always)]
                    || table.learn(lessons, rate, gradients),
                );
            });
        };
        rayon::join(
            || {
                TableRows::split(rows, row_history, &mut network.rows)
                    .into_par_iter()
                    .for_each(teach_table)
            },
            || {
                kernel.enter(
                    #[inline(always)]
                    || stages::learn(upper, lessons, rate),
                );
            },
        );
        lessons.iter().map(|lesson| lesson.error.abs()).sum()
    }
}
