# shellcheck shell=bash
# Functions that the other scripts share, for logging and for installing packages.

say() { printf 'fourfall: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }

# Installs Debian packages. Without root or passwordless sudo, prints the command to run and exits.
install_packages() {
  local as_root=()
  has apt-get || fail "install these with your package manager, then try again: $*"
  if [[ $(id -u) != 0 ]]; then
    sudo -n true 2>/dev/null || fail "run this, then try again: sudo apt-get install $*"
    as_root=(sudo)
  fi
  say "installing $*"
  ${as_root[@]+"${as_root[@]}"} apt-get update -qq >&2
  ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/fourfall

# Usage: use_from_conda NAME ERROR_MESSAGE PACKAGE...
# Installs conda-forge packages into a cached environment if needed, and prepends it to PATH. Exits
# with ERROR_MESSAGE if there is no conda client.
use_from_conda() {
  local prefix=$CACHE/$1 conda
  if [[ ! -e $prefix/.complete ]]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) || fail "$2"
    say "installing ${*:3} from conda-forge into $prefix"
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --channel conda-forge "${@:3}" >&2
    touch "$prefix/.complete"
  fi
  export PATH=$prefix/bin:$PATH
}
