//! `cargo xtask js`: the npm package.

use anyhow::{Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use xshell::{Shell, cmd};

use crate::{
    DIST,
    node::{self, NPM},
    wasm, wasm_toolchain,
};

const CRATE: &str = "reversi-js";
const MODULES: [&str; 6] = ["rules", "mini", "engine", "records", "study", "languages"];
const TEXT_DECLARATION: &str = "declare const text: string;\nexport default text;\n";

pub fn build(shell: &Shell) -> Result<()> {
    let (rustc, dist) = (wasm_toolchain::rustc(shell)?, shell.create_dir(DIST)?);
    let folder = shell.current_dir().join("crates").join(CRATE);
    let generated = folder.join("package/generated");
    shell.remove_path(folder.join("dist"))?;
    let shipped = shell.create_dir(folder.join("dist/generated"))?;
    for module in MODULES {
        wasm::build(shell, &rustc, CRATE, module, &generated)?;
        let bytes = shell.read_binary_file(generated.join(format!("{module}_bg.wasm")))?;
        // Base64 is shorter, but gzip finds the repeats in code only if each byte has its own digits.
        let text = match module {
            "rules" | "mini" => bytes.iter().map(|byte| format!("{byte:02x}")).collect(),
            _ => BASE64_STANDARD.encode(bytes),
        };
        shell.write_file(shipped.join(format!("{module}-wasm.js")), exporting(&text))?;
        shell.write_file(generated.join(format!("{module}-wasm.d.ts")), TEXT_DECLARATION)?;
        shell.copy_file(generated.join(format!("{module}.d.ts")), &shipped)?;
    }
    let _in_crate = shell.push_dir(folder);
    node::install_packages(shell)?;
    shell.write_file(generated.join("thread.d.ts"), TEXT_DECLARATION)?;
    cmd!(shell, "{NPM} run --silent build").quiet().run()?;
    // The declarations have the same comments, and a page need not download them.
    let glue = MODULES.map(|module| generated.join(format!("{module}.js")));
    cmd!(shell, "{NPM} run --silent shrink -- {glue...}").quiet().run()?;
    let thread = cmd!(shell, "{NPM} run --silent thread").read()?;
    shell.write_file(shipped.join("thread.js"), exporting(&thread))?;
    let package = cmd!(shell, "{NPM} pack --silent --pack-destination {dist}").read()?;
    let version = env!("CARGO_PKG_VERSION");
    ensure!(
        package.ends_with(&format!("-{version}.tgz")),
        "the version in crates/{CRATE}/package.json must be {version}"
    );
    println!("{}", dist.join(package).display());
    Ok(())
}

/// JavaScript reads Rust's escapes.
fn exporting(text: &str) -> String {
    format!("export default {text:?};\n")
}
