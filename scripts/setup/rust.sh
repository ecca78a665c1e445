# shellcheck shell=bash
# Makes sure that the Rust toolchain on PATH has the wasm target, using rustup or conda-forge.

WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0

has_wasm_target() {
  has rustc && [[ -d $(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null) ]]
}

set_up_rust() {
  has cc || install_packages build-essential
  has_wasm_target && return

  if [[ ! -e $CACHE/rust-$CONDA_RUST/.complete ]] && has rustup; then
    say "adding Rust's $WASM_TARGET target with rustup"
    rustup target add "$WASM_TARGET" >&2 && has_wasm_target && return
  fi
  use_from_conda "rust-$CONDA_RUST" \
    "Rust with the wasm target is needed: install rustup, then run: rustup target add $WASM_TARGET" \
    "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST"
}
