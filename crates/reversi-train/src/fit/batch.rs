//! One step of a fit. The rows learn from each position at once, while they are still in the
//! processor's cache, and the upper layers learn from the whole batch.

use bytemuck::zeroed_box;
use reversi_ai::training::{Board, Features, Patterns, STAGES};
use reversi_core::{
    Bitboard,
    kernel::{self, Kernel, Routine},
};

use super::{model::Model, policy, rows::Selection, score};
use crate::samples::Sample;

/// Positions in one step.
pub const BATCH: usize = 1024;
/// The largest step of the upper layers, found by trial on held-out games.
const UPPER_RATE: f32 = 0.0015;

/// Takes a step towards the labels of `batch`, and returns the summed error from before it.
pub fn learn(model: &mut Model, batch: &[Sample], rate: f32) -> f32 {
    kernel::run(Step { model, batch, rate })
}

struct Step<'a> {
    model: &'a mut Model,
    batch: &'a [Sample],
    rate: f32,
}

/// A sample as the network sees it.
struct Lesson {
    sample: Sample,
    rows: Selection,
    stage: usize,
    moves: Bitboard,
}

impl Routine for Step<'_> {
    type Output = f32;

    fn run<K: Kernel>(self, kernel: K) -> f32 {
        kernel.enter(
            #[inline(always)]
            || self.take(kernel),
        )
    }
}

impl Step<'_> {
    #[inline(always)]
    fn take(self, kernel: impl Kernel) -> f32 {
        let Self { model, batch, rate } = self;
        let mut lessons = Vec::with_capacity(batch.len());
        for &sample in batch {
            lessons.push(Lesson::new(kernel, sample));
        }

        let (mut gradients, mut summed_error) = (zeroed_box::<[_; STAGES]>(), 0.0);
        for (index, Lesson { sample, rows, stage, moves }) in lessons.iter().enumerate() {
            let views = rows.views(model, lessons.get(index + 1).map_or(rows, |next| &next.rows));
            let (stage, gradient) = (&model.upper.weights()[*stage], &mut gradients[*stage]);
            let (error, mut slopes) = score::learn((stage, gradient), &views, sample.discs);
            if let Some(best) = sample.best {
                policy::learn((stage, gradient), (&views, &mut slopes), *moves, best);
            }
            rows.learn(model, &views, &slopes, rate);
            summed_error += error.abs();
        }
        model.upper.step(&gradients, rate * UPPER_RATE);
        summed_error
    }
}

impl Lesson {
    #[inline(always)]
    fn new(kernel: impl Kernel, sample: Sample) -> Self {
        let board = Board::from(sample.position);
        let patterns = Patterns::new(board);
        let moves_of = |own, other| kernel.moves(own, other, !(own | other));
        let (moves, replies) = (moves_of(board.own, board.other), moves_of(board.other, board.own));
        let features = Features::new(board, &patterns, moves, replies);
        let (rows, stage) = (Selection::new(&features), features.stage());
        Self { sample, rows, stage, moves: Bitboard::from_bits(moves) }
    }
}
