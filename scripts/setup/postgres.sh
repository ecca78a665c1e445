# shellcheck shell=bash
# Finds or installs PostgreSQL's server binaries, and exports their folder as $POSTGRES_BIN. The
# tests use them to start their own clusters.

find_postgres() {
  local initdb
  for initdb in /usr/lib/postgresql/*/bin/initdb "$(command -v initdb)"; do
    [[ -x $initdb ]] && dirname "$initdb" && return
  done
  return 1
}

set_up_postgres() {
  if [[ -z ${POSTGRES_BIN:-} ]]; then
    find_postgres >/dev/null || install_packages postgresql
    POSTGRES_BIN=$(find_postgres)
  fi
  export POSTGRES_BIN
}
