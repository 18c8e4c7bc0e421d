//! `cargo xtask web`: the browser game, as one file and as a folder for a static host.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{node, wasm, wasm_toolchain};

const CRATE: &str = "reversi-web";
const PAGE: &str = "target/web/index.html";
const SITE: &str = "target/site";

/// Each is a feature of `reversi-web` that becomes a WebAssembly module of its own, so that the
/// board is playable before the engine's weights have been read.
const MODULES: [&str; 2] = ["study", "engine"];

pub fn build(shell: &Shell) -> Result<()> {
    let root = shell.current_dir();
    let rustc = wasm_toolchain::rustc(shell)?;
    let folder = root.join("crates").join(CRATE);
    for module in MODULES {
        wasm::build(shell, &rustc, CRATE, module, &folder.join("generated"))?;
    }
    let _in_crate = shell.push_dir(folder);
    node::install_packages(shell)?;
    let (page, site) = (root.join(PAGE), root.join(SITE));
    cmd!(shell, "node --import tsx tools/bundle.ts {page} {site}").quiet().run()?;
    println!("{}\n{}", page.display(), site.display());
    Ok(())
}
