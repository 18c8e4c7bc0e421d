//! What the page's benchmark and tests compare with a native build.

use reversi_ai::{Engine, Limits, Options};
use reversi_core::Game;
use wasm_bindgen::prelude::*;

/// Searches the position after `transcript` for about `nodes` nodes, on a new engine with the
/// portable kernel, and returns how many it took. The benchmark times this one function in the
/// browser and natively.
#[wasm_bindgen(js_name = speedTrial)]
pub fn speed_trial(transcript: &str, nodes: u32) -> Result<f64, String> {
    let game = transcript.parse::<Game>().map_err(|error| error.to_string())?;
    let mut engine = Engine::with_options(Options::new().portable(true));
    Ok(engine.search(game.position(), Limits::new().nodes(nodes.into())).nodes() as f64)
}

/// The nodes and the checksum of the engine's fixed workload, to compare with a native build's.
#[wasm_bindgen]
pub fn bench() -> Vec<f64> {
    let benchmark = Engine::new().bench();
    vec![benchmark.nodes() as f64, benchmark.checksum().into()]
}
