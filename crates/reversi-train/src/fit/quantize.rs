//! Converts between the model's floating-point numbers and the engine's integers.

use std::array::from_fn;

use bytemuck::{cast, cast_ref};
use reversi_ai::training::{
    self as engine, ACTIVATION_ONE, HIDDEN, Network, POLICY_ONE, Policy, ROW_ONE, WEIGHT_ONE,
    WIDTH, policy::NAT,
};

use super::model::{Model, Stage};

type PairedWeights = [[[i16; 2]; HIDDEN]; WIDTH / 2];

/// The nearest number that a row of the engine can hold, if its range were no limit.
#[inline(always)]
pub fn rounded(number: f32) -> f32 {
    // Adding this pushes the finer bits out. Unlike `round`, it vectorises.
    const ROUNDER: f32 = (3 << 22) as f32 / ROW_ONE as f32;
    number + ROUNDER - ROUNDER
}

pub fn export(model: &Model) -> Box<Network> {
    let fixed = |number: f32, one: i32| ((number * one as f32).round() as i16).to_le();
    let mut network = bytemuck::zeroed_box::<Network>();
    (network.magic, network.sigma, network.tuning) = (Network::MAGIC, model.sigma, model.tuning);
    for (stored, real) in network.rows.iter_mut().zip(&model.rows) {
        *stored = real.map(|number| (rounded(number) * ROW_ONE as f32) as i8);
    }
    for (stored, stage) in network.stages.iter_mut().zip(model.upper.weights()) {
        let hidden: PairedWeights = from_fn(|pair| {
            from_fn(|unit| from_fn(|half| fixed(stage.hidden[unit][2 * pair + half], WEIGHT_ONE)))
        });
        let byte = |weight: f32| (weight * POLICY_ONE as f32).round() as i8;
        let policy = Policy {
            weights: cast(stage.policy.map(|twins| twins.map(|weights| weights.map(byte)))),
            bias: from_fn(|kind| stage.policy_bias.get(kind).map_or(0, |&bias| fixed(bias, NAT))),
        };
        *stored = engine::Stage {
            policy,
            hidden: cast(hidden),
            direct: cast(stage.direct.map(|weight| fixed(weight, WEIGHT_ONE))),
            hidden_bias: stage.hidden_bias.map(|bias| fixed(bias, ACTIVATION_ONE)),
            output: stage.output.map(|weight| fixed(weight, WEIGHT_ONE)),
        };
    }
    network
}

/// The optimisers start afresh, as a weights file holds nothing of them.
pub fn import(network: &Network) -> Box<Model> {
    let real = |number: i16, one: i32| f32::from(i16::from_le(number)) / one as f32;
    let mut model = bytemuck::zeroed_box::<Model>();
    (model.sigma, model.tuning) = (network.sigma, network.tuning);
    for (row, stored) in model.rows.iter_mut().zip(&network.rows) {
        *row = stored.map(|number| f32::from(number) / ROW_ONE as f32);
    }
    for (stage, stored) in model.upper.weights_mut().iter_mut().zip(&network.stages) {
        let hidden: &PairedWeights = cast_ref(&stored.hidden);
        let policy = |weights: engine::Row| {
            cast::<_, [i8; WIDTH]>(weights).map(|weight| f32::from(weight) / POLICY_ONE as f32)
        };
        *stage = Stage {
            policy: stored.policy.weights.map(|twins| twins.map(policy)),
            policy_bias: from_fn(|kind| real(stored.policy.bias[kind], NAT)),
            hidden: from_fn(|unit| {
                from_fn(|input| real(hidden[input / 2][unit][input % 2], WEIGHT_ONE))
            }),
            direct: cast::<_, [i16; WIDTH]>(stored.direct).map(|weight| real(weight, WEIGHT_ONE)),
            hidden_bias: stored.hidden_bias.map(|bias| real(bias, ACTIVATION_ONE)),
            output: stored.output.map(|weight| real(weight, WEIGHT_ONE)),
        };
    }
    model
}
