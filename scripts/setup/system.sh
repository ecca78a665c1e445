# shellcheck shell=bash
# What the other scripts share: saying what they do, and installing system packages.

say() { printf 'fourfall: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }

# Installs Debian packages, or prints the command where it lacks the rights.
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
