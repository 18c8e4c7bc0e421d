//! The engine's network in floating point.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use reversi_ai::training::{
    Board, COMMON_ROWS, Features, HIDDEN, OUTPUT_DISCS, Patterns, ROW_ONE, ROWS, STAGES, VIEW_CAP,
    VIEW_ROWS, VIEWS, WIDTH,
};
use reversi_core::kernel::Kernel;

use super::vector::{add_scaled, dot, positive};

const CAP: f32 = VIEW_CAP as f32 / ROW_ONE as f32;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [f32; WIDTH]);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Stage {
    pub hidden: [[f32; HIDDEN]; WIDTH],
    pub hidden_bias: [f32; HIDDEN],
    pub output: [f32; HIDDEN],
    pub direct: [f32; WIDTH],
}

pub struct Model {
    pub rows: Vec<Row>,
    pub stages: Vec<Stage>,
}

/// The rows and the stage that a position selects.
#[derive(Clone, Copy)]
pub struct Selection {
    pub stage: usize,
    pub common: [usize; COMMON_ROWS],
    pub views: [[usize; VIEW_ROWS]; VIEWS],
}

/// What a pass through the model computed, which the gradient needs again.
pub struct Activations {
    pub views: [[f32; WIDTH]; VIEWS],
    pub pooled: [f32; WIDTH],
    pub hidden: [f32; HIDDEN],
    pub discs: f32,
}

impl Selection {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, board: Board) -> Self {
        let (moves, replies) =
            (kernel.moves(board.own, board.other), kernel.moves(board.other, board.own));
        let features = Features::new(board, &Patterns::new(board), moves, replies);
        let mut views = [[0; VIEW_ROWS]; VIEWS];
        for (view, rows) in views.iter_mut().enumerate() {
            *rows = features.view_rows(view);
        }
        Self { stage: features.stage(), common: features.common_rows(), views }
    }
}

impl Model {
    /// Every stage starts alike, so that the rows come to mean the same to all of them.
    pub fn random(rng: &mut Xoshiro256PlusPlus) -> Self {
        let mut noise =
            |numbers: &mut [f32], size: f32| numbers.fill_with(|| rng.random_range(-size..size));
        let mut rows = vec![Row::zeroed(); ROWS];
        noise(bytemuck::cast_slice_mut(&mut rows), 0.03);
        let mut stage = Stage::zeroed();
        noise(stage.hidden.as_flattened_mut(), 0.15);
        noise(&mut stage.output, 0.15);
        noise(&mut stage.direct, 0.08);
        Self { rows, stages: vec![stage; STAGES] }
    }

    #[inline(always)]
    pub fn forward(&self, selection: &Selection) -> Activations {
        let common = self.add_rows([0.0; WIDTH], &selection.common);
        let (mut views, mut pooled) = ([common; VIEWS], [0.0; WIDTH]);
        for (view, rows) in views.iter_mut().zip(&selection.views) {
            let sums = positive(&self.add_rows(common, rows));
            *view = from_fn(|lane| if sums[lane] < CAP { sums[lane] } else { CAP });
            pooled = from_fn(|lane| pooled[lane] + view[lane] * view[lane]);
        }
        let stage = &self.stages[selection.stage];
        let mut hidden = stage.hidden_bias;
        for (&input, weights) in pooled.iter().zip(&stage.hidden) {
            add_scaled(&mut hidden, input, weights);
        }
        let hidden = positive(&hidden);
        let output = dot(&hidden, &stage.output) + dot(&pooled, &stage.direct);
        Activations { views, pooled, hidden, discs: output * OUTPUT_DISCS as f32 }
    }

    #[inline(always)]
    fn add_rows(&self, mut sum: [f32; WIDTH], rows: &[usize]) -> [f32; WIDTH] {
        for &row in rows {
            add_scaled(&mut sum, 1.0, &self.rows[row].0);
        }
        sum
    }
}
