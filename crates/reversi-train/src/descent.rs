//! How far an error moves the weights, which is the same for both networks.

/// An error beyond this many discs pulls no harder, as some labels are far off.
const HUBER_DISCS: f32 = 6.0;

/// The slope of Huber's loss, at an `error` in discs.
#[inline(always)]
pub fn loss_slope(error: f32) -> f32 {
    error.clamp(-HUBER_DISCS, HUBER_DISCS)
}

/// The share of the full learning rate when this much of a fit is `done`, from 0 to 1: a short
/// warm-up, and then a straight line down to nothing.
pub fn schedule(done: f32) -> f32 {
    (done * 100.0).min(1.0 - done)
}
