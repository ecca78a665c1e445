# shellcheck shell=bash
# Puts a Rust toolchain that has the wasm target first on PATH.

WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0

has_wasm_target() {
  has rustc && [[ -d $(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null) ]]
}

set_up_rust() {
  has cc || install_packages build-essential
  has_wasm_target && return

  local own=${XDG_CACHE_HOME:-$HOME/.cache}/fourfall/rust-$CONDA_RUST conda
  if [[ ! -d $own/lib/rustlib/$WASM_TARGET ]]; then
    if has rustup; then
      say "adding Rust's $WASM_TARGET target with rustup"
      rustup target add "$WASM_TARGET" >&2 && has_wasm_target && return
    fi
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
      fail "Rust with the wasm target is needed: install rustup, then run: rustup target add $WASM_TARGET"
    say "installing Rust $CONDA_RUST with the wasm target from conda-forge into $own"
    "$conda" create --yes --quiet --prefix "$own" --channel conda-forge \
      "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" >&2
  fi
  export PATH=$own/bin:$PATH
}
