//! Between the model's floating point and the engine's integers.

use std::array::from_fn;

use bytemuck::{cast, cast_ref};
use reversi_ai::training::{
    self as engine, ACTIVATION_ONE, HIDDEN, Network, ROW_ONE, ROWS, Spread, WEIGHT_ONE, WIDTH,
};

use super::model::{Model, Row, Stage};

type PairedWeights = [[[i16; 2]; HIDDEN]; WIDTH / 2];

pub fn export(model: &Model, spread: Spread) -> Box<Network> {
    let fixed = |number: f32, one: i32| ((number * one as f32).round() as i16).to_le();
    let mut network = bytemuck::zeroed_box::<Network>();
    (network.magic, network.spread) = (Network::MAGIC, spread);
    for (stored, row) in network.rows.iter_mut().zip(&model.rows) {
        *stored = cast(row.0.map(|number| (number * ROW_ONE as f32).round() as i8));
    }
    for (stored, stage) in network.stages.iter_mut().zip(&model.stages) {
        let hidden: PairedWeights = from_fn(|pair| {
            from_fn(|unit| from_fn(|half| fixed(stage.hidden[2 * pair + half][unit], WEIGHT_ONE)))
        });
        *stored = engine::Stage {
            hidden: cast(hidden),
            direct: cast(stage.direct.map(|weight| fixed(weight, WEIGHT_ONE))),
            hidden_bias: stage.hidden_bias.map(|bias| fixed(bias, ACTIVATION_ONE)),
            output: stage.output.map(|weight| fixed(weight, WEIGHT_ONE)),
        };
    }
    network
}

pub fn import(network: &Network) -> Model {
    let real = |number: i16, one: i32| f32::from(i16::from_le(number)) / one as f32;
    let row = |stored| {
        Row(cast_ref::<_, [i8; WIDTH]>(stored).map(|number| f32::from(number) / ROW_ONE as f32))
    };
    let stage = |stored: &engine::Stage| {
        let hidden: &PairedWeights = cast_ref(&stored.hidden);
        Stage {
            hidden: from_fn(|input| {
                from_fn(|unit| real(hidden[input / 2][unit][input % 2], WEIGHT_ONE))
            }),
            direct: cast::<_, [i16; WIDTH]>(stored.direct).map(|weight| real(weight, WEIGHT_ONE)),
            hidden_bias: stored.hidden_bias.map(|bias| real(bias, ACTIVATION_ONE)),
            output: stored.output.map(|weight| real(weight, WEIGHT_ONE)),
        }
    };
    Model {
        rows: network.rows[..ROWS].iter().map(row).collect(),
        stages: network.stages.iter().map(stage).collect(),
    }
}
