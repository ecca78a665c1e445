# shellcheck shell=bash
# Provides Chromium, as $CHROMIUM, and the npm packages that drive it.

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome
}

set_up_browser() {
  has npm || install_packages nodejs npm
  if [[ -z ${CHROMIUM:-} ]]; then
    find_chromium >/dev/null || install_packages chromium
    CHROMIUM=$(find_chromium)
  fi
  export CHROMIUM
  if [[ ! end2end/node_modules/.package-lock.json -nt end2end/package-lock.json ]]; then
    say "installing the npm packages for end2end/"
    npm ci --prefix end2end >&2
  fi
}
