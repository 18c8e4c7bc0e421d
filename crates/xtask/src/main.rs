//! Project chores, as `cargo xtask …`.

mod c;
mod js;
mod node;
mod python;
mod wasm;
mod wasm_toolchain;
mod web;

use std::{env, path::Path, process::ExitCode};

use anyhow::{Context, Result};
use xshell::Shell;

const USAGE: &str = "\
Usage: cargo xtask CHORE

Chores:
  web      Build the browser game as target/web/index.html
  python   Build the Python wheel and source distribution in target/dist
  js       Build the npm package in target/dist
  c        Build the C header and libraries in target/dist/reversi-c and reversi-c-mini";

/// Where the packages for other languages go.
const DIST: &str = "target/dist";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let chore: fn(&Shell) -> Result<()> = match arguments.as_slice() {
        [chore] if chore == "web" => web::build,
        [chore] if chore == "python" => python::build,
        [chore] if chore == "js" => js::build,
        [chore] if chore == "c" => c::build,
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match workspace_shell().and_then(|shell| chore(&shell)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn workspace_shell() -> Result<Shell> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    let shell = Shell::new()?;
    shell.change_dir(root.context("xtask is not in a workspace")?);
    Ok(shell)
}
