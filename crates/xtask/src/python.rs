//! `cargo xtask python`: the wheel and the source distribution.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::DIST;

const MATURIN: &str = "maturin==1.17.1";
/// maturin is installed here, so that the system's Python is left alone.
const TOOLS: &str = "target/python-tools";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

pub fn build(shell: &Shell) -> Result<()> {
    let tools = shell.current_dir().join(TOOLS);
    let [python, maturin] = ["python", "maturin"].map(|name| tools.join(PROGRAMS).join(name));
    let is_linux = cfg!(target_os = "linux");
    let wanted = Vec::from_iter([MATURIN].into_iter().chain(is_linux.then_some("ziglang==0.15.2")));
    if !shell.path_exists(&tools) {
        cmd!(shell, "{PYTHON} -m venv {tools}")
            .run()
            .context("the wheel needs Python 3.10 or later, with venv")?;
    }
    cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check {wanted...}")
        .quiet()
        .run()?;
    let _with_zig = shell.push_env("CARGO_ZIGBUILD_PYTHON_PATH", &python);
    let common = ["--manifest-path", "crates/reversi-python/Cargo.toml", "--out", DIST];
    let platform = if is_linux { for_linux(shell)? } else { Vec::new() };
    cmd!(shell, "{maturin} sdist {common...}").quiet().run()?;
    Ok(cmd!(shell, "{maturin} build --release {common...} {platform...}").quiet().run()?)
}

/// Zig links against an old C library, so that the wheel suits old systems too. Its own unwinder must
/// stay out: Python ends daemon threads with the system's, and a mixture of the two crashes.
fn for_linux(shell: &Shell) -> Result<Vec<String>> {
    let unwinder = cmd!(shell, "cc -print-file-name=libgcc_s.so.1").read()?;
    let link = format!("-Clink-arg={unwinder}");
    Ok(["--zig", "--compatibility", "manylinux_2_28", "--", &link].map(String::from).into())
}
