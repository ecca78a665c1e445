# shellcheck shell=bash
# Sets up Python, for the example bots, and its linters. Source system.sh first.

PYTHON_LINTERS=(ruff==0.17.8 mypy==2.5.0)

set_up_python() {
  has python3 || install_packages python3
}

# Installs the linters into a cached virtual environment if needed, and prepends it to PATH.
set_up_python_linters() {
  local prefix
  prefix=$CACHE/$(IFS=-; echo "${PYTHON_LINTERS[*]//==/-}")
  set_up_python
  if [[ ! -e $prefix/.complete ]]; then
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
    say "installing ${PYTHON_LINTERS[*]} into $prefix"
    python3 -m venv --clear "$prefix"
    "$prefix/bin/pip" install --quiet --disable-pip-version-check "${PYTHON_LINTERS[@]}" >&2
    touch "$prefix/.complete"
  fi
  export PATH=$prefix/bin:$PATH
}
