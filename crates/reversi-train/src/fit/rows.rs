//! The forward and backward pass through the first layer. Some rows are seen a million times as
//! often as others, so each adapts its own learning rate (Adagrad).

use std::array::from_fn;

use reversi_ai::training::{COMMON_TABLES, Features, ROW_ONE, VIEW_TABLES, VIEWS, WIDTH, prefetch};

use super::{
    model::{Model, Row},
    quantize::rounded,
};
use crate::vector::{add_scaled, dot, where_positive};

/// The largest step, found by trial on held-out games.
const RATE: f32 = 0.9;
/// As if each row had been seen a few hundred times, so that rare ones stay modest.
const PRIOR_HISTORY: f32 = 125.0;
/// The largest value that the engine's byte can hold.
pub const LIMIT: f32 = i8::MAX as f32 / ROW_ONE as f32;

/// The rows that a position selects.
pub struct Selection {
    /// The quadrant's row is each view's last.
    by_view: [[u32; VIEW_TABLES + 1]; VIEWS],
    common: [u32; COMMON_TABLES],
}

impl Selection {
    #[inline(always)]
    pub fn new(features: &Features) -> Self {
        let row_at = |offset: usize| (offset / WIDTH) as u32;
        let mut by_view = [[0; VIEW_TABLES + 1]; VIEWS];
        for (view, rows) in by_view.iter_mut().enumerate() {
            rows[VIEW_TABLES] = row_at(features.quadrant_row(view / 2));
            for (row, offset) in rows.iter_mut().zip(features.view_rows(view)) {
                *row = row_at(offset);
            }
        }
        Self { by_view, common: features.common_rows().map(row_at) }
    }

    /// The views, from rows that are rounded as the engine's are, so that the fit allows for that.
    /// Meanwhile it fetches the rows of the `next` position, as most of the time goes on memory.
    #[inline(always)]
    pub fn views(&self, model: &Model, next: &Self) -> [Row; VIEWS] {
        let mut common = [0.0; WIDTH];
        for row in self.common {
            add_rounded(&mut common, &model.rows[row as usize]);
        }
        let mut views = [common; VIEWS];
        for (view, (rows, coming)) in views.iter_mut().zip(self.by_view.iter().zip(&next.by_view)) {
            let mut sums = common;
            for (&row, &coming) in rows.iter().zip(coming) {
                add_rounded(&mut sums, &model.rows[row as usize]);
                prefetch(&model.row_history[coming as usize]);
                for line in model.rows[coming as usize].as_chunks::<16>().0 {
                    prefetch(line);
                }
            }
            *view = from_fn(|lane| sums[lane].clamp(0.0, LIMIT));
        }
        views
    }

    #[inline(always)]
    pub fn learn(&self, model: &mut Model, views: &[Row; VIEWS], slopes: &[Row; VIEWS], rate: f32) {
        let mut common_slopes = [0.0; WIDTH];
        for (rows, (view, slopes)) in self.by_view.iter().zip(views.iter().zip(slopes)) {
            // A sum that is cut off at either end does not answer to its rows.
            let slopes = where_positive(&from_fn(|lane| view[lane] * (LIMIT - view[lane])), slopes);
            step(model, rows, &slopes, rate);
            add_scaled(&mut common_slopes, 1.0, &slopes);
        }
        step(model, &self.common, &common_slopes, rate);
    }
}

#[inline(always)]
fn add_rounded(sums: &mut Row, row: &Row) {
    *sums = from_fn(|lane| sums[lane] + rounded(row[lane]));
}

#[inline(always)]
fn step<const N: usize>(model: &mut Model, rows: &[u32; N], slopes: &Row, rate: f32) {
    const { assert!(N <= 16) };
    let (square, mut steps) = (dot(slopes, slopes), [0.0; 16]);
    for (&row, history) in rows.iter().zip(&mut steps) {
        model.row_history[row as usize] += square;
        *history = model.row_history[row as usize];
    }
    steps = from_fn(|index| -rate * RATE / (PRIOR_HISTORY + steps[index]).sqrt());
    for (&row, step) in rows.iter().zip(steps) {
        add_scaled(&mut model.rows[row as usize], step, slopes);
    }
}
