//! The search's constants. They depend on how far the network can be trusted, so they are stored
//! with it, and `reversi-train tune` sets them all at once by playing games.

use bytemuck::{Pod, Zeroable};

macro_rules! tuning {
    ($($(#[doc = $doc:literal])+ $name:ident = $guess:literal,)+) => {
        /// Each constant is a byte, in which 64 stands for one of its unit.
        #[derive(Clone, Copy, Debug, Pod, Zeroable)]
        #[repr(C)]
        pub struct Tuning {
            $($(#[doc = $doc])+ pub $name: u8,)+
        }

        impl Tuning {
            /// Where the tuning of new weights starts.
            pub const GUESS: Self = Self { $($name: $guess,)+ };
        }
    };
}

tuning! {
    /// The bonus for the side to move, in quarters of a standard deviation.
    tempo = 26,

    /// ProbCut's margin one ply from the horizon, as a multiple of the selectivity's.
    cut_at_one = 43,
    /// The same, two plies from the horizon.
    cut_at_two = 50,
    /// The same, three plies from the horizon.
    cut_deeper = 61,
    /// What each 32 further plies add to that, in standard deviations.
    cut_growth = 57,
    /// ProbCut's margin in a search to the end.
    cut_to_end = 88,
    /// The lead at which the evaluation needs no probe, as a multiple of ProbCut's margin.
    obvious_lead = 97,
    /// The shortfall at which the evaluation dismisses a node, as a multiple of ProbCut's margin.
    obvious_shortfall = 93,
    /// What each 16 plies add to those two.
    obvious_growth = 69,
    /// Either multiple, in a search to the end.
    obvious_to_end = 96,

    /// The surprise that rules out a move one ply from the horizon, in twos of nats.
    doubt_at_one = 37,
    /// The same, two plies from the horizon.
    doubt_at_two = 90,
    /// The same, three plies from the horizon, in fours of nats.
    doubt_deeper = 37,
    /// What each two further plies add to that, in nats.
    doubt_growth = 51,
    /// The surprise that rules out a move in a search to the end, in fours of nats.
    doubt_to_end = 82,
    /// How many nats less are needed for each four discs by which the evaluation falls short.
    doubt_when_behind = 53,
    /// How many nats more are needed on the principal variation.
    doubt_on_line = 74,

    /// The discs that a nat of surprise costs a move in the order.
    order_by_surprise = 44,
    /// The discs that a nat of surprise adds to a late move's shortfall.
    reduce_by_surprise = 60,
    /// The shortfall at which a late move is reduced by two plies, in fours of discs.
    reduce = 38,
    /// The shortfall at which it is reduced by four, in eights of discs.
    reduce_twice = 48,
    /// The shortfall at which it is reduced in a search to the end, in twos of discs.
    reduce_to_end = 70,
    /// The discs that each eight plies beyond the sixth add to that shortfall, short of the end.
    reduce_growth = 76,

    /// How far the aspiration window reaches on either side, in twos of discs.
    aspiration = 37,
    /// On a clock, the time for a move in the opening, as a share of a later move's.
    time_early = 62,
    /// When the last iteration may start, in halves of a move's time.
    time_soft = 60,
    /// When a search is interrupted, in fours of a move's time.
    time_hard = 42,
}

/// `amount` times one of the constants.
#[inline(always)]
pub(crate) fn scaled(amount: i32, constant: u8) -> i32 {
    (amount * i32::from(constant)) >> 6
}
