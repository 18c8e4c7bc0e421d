//! `cargo xtask c`: the header, the libraries and the pkg-config file.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};

use anyhow::{Context, Result, anyhow, ensure};
use xshell::{Shell, cmd};

use crate::DIST;

const CRATE: &str = "crates/reversi-c";
/// Its interface may change with the minor version, for as long as the major one is 0.
const SONAME: &str = concat!(
    "libreversi.so.",
    env!("CARGO_PKG_VERSION_MAJOR"),
    ".",
    env!("CARGO_PKG_VERSION_MINOR")
);

/// One of the library's two builds. They differ only in whether they hold the full engine.
struct Build {
    folder: &'static str,
    profile: &'static str,
    has_engine: bool,
}

pub fn build(shell: &Shell) -> Result<()> {
    package(shell, &Build { folder: "reversi-c", profile: "release", has_engine: true })?;
    package(shell, &Build { folder: "reversi-c-mini", profile: "small", has_engine: false })
}

fn package(shell: &Shell, build: &Build) -> Result<()> {
    let folder = shell.current_dir().join(DIST).join(build.folder);
    shell.remove_path(&folder)?;
    let libraries = shell.create_dir(folder.join("lib"))?;
    let system_libraries = compile(shell, build)?;
    for file in shell.read_dir(format!("target/{}", build.profile))? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let is_library = [".a", ".lib", DLL_SUFFIX].iter().any(|ending| name.ends_with(ending));
        if is_library && name.starts_with(&format!("{DLL_PREFIX}reversi.")) {
            shell.copy_file(&file, &libraries)?;
        }
    }
    if cfg!(target_os = "linux") {
        let _in_folder = shell.push_dir(&libraries);
        cmd!(shell, "mv libreversi.so {SONAME}").quiet().run()?;
        cmd!(shell, "ln -s {SONAME} libreversi.so").quiet().run()?;
        seal_static_library(shell)?;
    }
    shell.write_file(libraries.join("pkgconfig/reversi.pc"), pkg_config(&system_libraries))?;
    shell.write_file(folder.join("include/reversi.h"), header(shell, build)?)?;
    for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
        shell.copy_file(name, &folder)?;
    }
    println!("{}", folder.display());
    Ok(())
}

/// Leaves only our own functions visible. Rust's `sqrt` and its kin would otherwise replace the
/// host's.
fn seal_static_library(shell: &Shell) -> Result<()> {
    cmd!(shell, "ld -r --force-group-allocation --whole-archive libreversi.a -o reversi.o")
        .quiet()
        .run()?;
    cmd!(
        shell,
        "objcopy --wildcard --keep-global-symbol=reversi_* -R .llvmbc -R .llvmcmd reversi.o"
    )
    .quiet()
    .run()?;
    shell.remove_path("libreversi.a")?;
    cmd!(shell, "ar rcs libreversi.a reversi.o").quiet().run()?;
    Ok(shell.remove_path("reversi.o")?)
}

/// Returns the flags for the system libraries that the static one needs.
fn compile(shell: &Shell, &Build { profile, has_engine, .. }: &Build) -> Result<String> {
    let cargo = env!("CARGO");
    let rustc = cmd!(shell, "{cargo} rustc -p reversi-c --profile {profile}")
        .args((!has_engine).then_some("--no-default-features"))
        .args(["--crate-type", "staticlib,cdylib", "--target-dir", "target", "--color", "never"])
        .args(["--", "--print", "native-static-libs"])
        .args(cfg!(target_os = "linux").then(|| format!("-Clink-arg=-Wl,-soname,{SONAME}")));
    let output = rustc.quiet().ignore_status().output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "the library cannot be built:\n{messages}");
    let flags = messages.lines().find_map(|line| line.split_once("native-static-libs: "));
    // The C compiler adds the unwinder that suits the kind of link, and a static one has no gcc_s.
    Ok(flags.context("rustc did not name the system libraries")?.1.replace("-lgcc_s ", ""))
}

fn header(shell: &Shell, build: &Build) -> Result<Vec<u8>> {
    let source = shell.current_dir().join(CRATE);
    let mut config = cbindgen::Config::from_file(source.join("cbindgen.toml"))
        .map_err(|cause| anyhow!(cause))?;
    let engine = if build.has_engine { "\n#define REVERSI_FULL_ENGINE" } else { "" };
    config.after_includes =
        Some(format!("\n#define REVERSI_VERSION \"{}\"{engine}", env!("CARGO_PKG_VERSION")));
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(source.join("src/lib.rs"))
        .generate()?
        .write(&mut header);
    Ok(header)
}

/// The file's paths are relative to its own place, so that the folder can be moved.
fn pkg_config(system_libraries: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "prefix=${{pcfiledir}}/../..

Name: reversi
Description: Reversi's rules and engine
Version: {version}
Cflags: -I${{prefix}}/include
Libs: -L${{prefix}}/lib -lreversi
Libs.private: {system_libraries}
"
    )
}
