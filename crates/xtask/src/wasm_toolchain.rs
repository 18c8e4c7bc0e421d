//! Finds or installs a Rust compiler that can build WebAssembly.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The release taken from conda-forge where rustup cannot add the target.
const CONDA_VERSION: &str = "1.96.0";
const CONDA_PREFIX: &str = "target/wasm-toolchain";

/// The path of a `rustc` that has the standard library for [`TARGET`].
pub fn rustc(shell: &Shell) -> Result<PathBuf> {
    let own = shell.var_os("RUSTC").map_or_else(|| PathBuf::from("rustc"), PathBuf::from);
    let prefix = shell.current_dir().join(CONDA_PREFIX);
    let from_conda = prefix.join("bin/rustc");
    let ready = || [&own, &from_conda].into_iter().find(|rustc| has_target(shell, rustc)).cloned();
    let install = |command: xshell::Cmd| command.run().ok().and_then(|()| ready());

    let packages = ["rust", &format!("rust-std-{TARGET}")].map(|p| format!("{p}={CONDA_VERSION}"));
    ready()
        .or_else(|| install(cmd!(shell, "rustup target add {TARGET}")))
        .or_else(|| {
            install(cmd!(shell, "micromamba create -qy -p {prefix} -c conda-forge {packages...}"))
        })
        .with_context(|| {
            format!(
                "Rust's {TARGET} target is missing, and neither rustup nor micromamba could add \
                 it: install it the way that you installed Rust"
            )
        })
}

fn has_target(shell: &Shell, rustc: &Path) -> bool {
    cmd!(shell, "{rustc} --print target-libdir --target {TARGET}")
        .ignore_stderr()
        .read()
        .is_ok_and(|folder| Path::new(&folder).is_dir())
}
