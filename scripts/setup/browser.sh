# shellcheck shell=bash
# Sets up the browser tests: Chromium ($CHROMIUM), Firefox ($FIREFOX), WebKit, fonts and npm
# packages.

USER_CHROMIUM=${CHROMIUM:-}

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome
}

set_up_node() {
  has npm && (($(node --print 'parseInt(process.versions.node)') >= 20)) && return
  use_from_conda node-22 "Node.js 20 or later is needed: install it, then try again" nodejs=22
}

set_up_browser() {
  set_up_node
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

# Uses Chromium's headless shell, unless the user set $CHROMIUM. It is faster because the full
# browser builds a toolbar for every test's window.
prefer_headless_shell() {
  [[ -z $USER_CHROMIUM ]] || return 0
  if ! has chromium-headless-shell; then
    apt-cache show chromium-headless-shell 2>/dev/null | grep '^Version' >/dev/null || return 0
    install_packages chromium-headless-shell
  fi
  CHROMIUM=$(command -v chromium-headless-shell)
}

set_up_firefox() {
  if [[ -z ${FIREFOX:-} ]]; then
    has firefox-esr || has firefox || install_packages firefox-esr
    FIREFOX=$(command -v firefox-esr || command -v firefox)
  fi
  export FIREFOX
}

# Installs WebKitGTK's WebDriver, and a virtual display for its browser.
set_up_webkit() {
  { has WebKitWebDriver && has xvfb-run && has xauth; } || install_packages webkit2gtk-driver xvfb xauth
}

# Installs Arabic and Chinese fonts, which the tests need to check that labels fit.
set_up_fonts() {
  has fc-list || return 0
  [[ -n $(fc-list "Noto Sans Arabic") && -n $(fc-list :lang=zh-cn) ]] || install_packages fonts-noto-core fonts-noto-cjk
}
