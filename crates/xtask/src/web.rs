//! `cargo xtask web`: the browser game, as one file.

use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{
    node,
    wasm_toolchain::{self, TARGET},
};

const CRATE: &str = "crates/reversi-web";
const PAGE: &str = "target/web/index.html";

/// Each is a feature of `reversi-web` that becomes a WebAssembly module of its own, so that the
/// board is playable before the engine's weights have been read.
const MODULES: [&str; 2] = ["study", "engine"];

pub fn build(shell: &Shell) -> Result<()> {
    let root = shell.current_dir();
    let rustc = wasm_toolchain::rustc(shell)?;
    let _in_crate = shell.push_dir(CRATE);
    node::install_packages(shell)?;
    for module in MODULES {
        build_module(shell, &rustc, &root.join("target"), module)?;
    }
    let page = root.join(PAGE);
    cmd!(shell, "node --import tsx tools/bundle.ts {page}").quiet().run()?;
    println!("{}", page.display());
    Ok(())
}

/// Writes `module`'s WebAssembly, its JavaScript glue and its types under `generated/`.
fn build_module(shell: &Shell, rustc: &Path, target_dir: &Path, module: &str) -> Result<()> {
    let cargo = env!("CARGO");
    cmd!(shell, "{cargo} rustc --lib --crate-type cdylib --profile wasm --features {module}")
        .args(["--target", TARGET, "--target-dir"])
        .arg(target_dir)
        .env("RUSTC", rustc)
        // This form outranks every other source of flags, which are meant for native builds.
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128")
        .quiet()
        .run()?;
    Bindgen::new()
        .input_path(target_dir.join(TARGET).join("wasm/reversi_web.wasm"))
        .out_name(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(shell.current_dir().join("generated"))
}
