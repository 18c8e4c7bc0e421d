# Shared by the jobs, which source it. It moves to the repository's root.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Programs that the jobs install go here, outside the checkout.
TOOLS=${REVERSI_CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/reversi-ci}
export PATH="$PATH:$TOOLS/bin:/usr/games"
# Each job builds once and nobody debugs it, so these would only cost time.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

# The game on which examples/scenarios.rs and each package's tests must print the same lines.
export SCENARIO='1. f5 d6 2. c3 d3 3. c4 b3 4. b2 c2 5. c6 b6 *'

have() { command -v "$1" >/dev/null; }

# need PROGRAM PACKAGE...: installs Debian packages unless the program is there.
need() {
    have "$1" && return
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends "${@:2}" >/dev/null
}

# from_conda NAME PACKAGE...: puts conda-forge's packages first on the PATH.
from_conda() {
    local prefix=$TOOLS/$1
    mkdir -p "$TOOLS"
    [ -d "$prefix/bin" ] || flock "$TOOLS" micromamba create -qy -p "$prefix" -c conda-forge "${@:2}" >/dev/null || return
    export PATH="$prefix/bin:$PATH"
}

# use_rust VERSION: makes that toolchain the one that `cargo` runs, from rustup or else conda-forge.
use_rust() {
    if rustup toolchain install "$1" --profile minimal --no-self-update >/dev/null 2>&1; then
        export RUSTUP_TOOLCHAIN=$1
    else
        from_conda "rust-$1" "rust=$1"
    fi
    rustc --version | grep -F "rustc $1"
}

# Builds into target/debug. Asking for the examples selects the tests' features, so their build serves.
build_programs() { cargo build --quiet --locked --workspace --bins --examples; }

# readme_code LANGUAGE: prints the README's code in that language, and fails if it has none.
readme_code() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{//!p}" README.md | grep .; }

# manifests FILTER: runs a jq filter over the manifest of each published crate.
manifests() {
    need jq jq >&2
    cargo metadata --no-deps --format-version 1 | jq -r ".packages[] | select(.publish != []) | $1"
}

oldest_rust() { manifests .rust_version | sort -u; }
libraries() { manifests 'select(any(.targets[]; .kind == ["lib"])) | .name'; }

# cross_compile_for TARGET...: gets a compiler for bare metal or wasm32, and sets `build_std` to its flags.
# shellcheck disable=SC2034
cross_compile_for() {
    build_std=()
    rustup target add "$@" && return
    # conda-forge has no library for bare metal, so it is built from source.
    from_conda rust-cross rust=1.96.0 rust-src=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
    export RUSTC_BOOTSTRAP=1
    build_std=("-Zbuild-std=core,alloc")
}

# computer_game OPTION...: prints the game that `reversi engine` plays against itself.
computer_game() {
    printf 'genmove black\ngenmove white\n%.0s' {1..60} | target/debug/reversi engine --protocol gtp "$@" |
        grep -oiE '\b[a-h][1-8]\b' | tr -d '\n' | tr '[:upper:]' '[:lower:]'
}
