//! Project chores, as `cargo xtask …`.

mod node;
mod wasm_toolchain;
mod web;

use std::{env, path::Path, process::ExitCode};

use anyhow::{Context, Result};
use xshell::Shell;

const USAGE: &str = "\
Usage: cargo xtask CHORE

Chores:
  web    Build the browser game as target/web/index.html";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let result = match arguments.as_slice() {
        [chore] if chore == "web" => workspace_shell().and_then(|shell| web::build(&shell)),
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match result {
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
