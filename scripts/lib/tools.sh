# shellcheck shell=sh
# Finds or installs the tools that the scripts need. Source it from the top of the repository.
# A tool on PATH is used if it is new enough. Otherwise one is installed in the user's cache folder, where a
# fresh clone finds it again, and that one comes first. Browsers come from the system's package manager.

OLDEST_NODE=20 # Playwright refuses older ones.
OLDEST_TRUNK=0.21
OLDEST_WASM_OPT=121 # Debian 12's, 108, lacks passes that index.html asks for.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/heptagon"
for tool in actionlint shellcheck nextest parallel firefox node trunk binaryen rust cargo; do
  PATH="$cache/$tool/bin:$PATH"
done
export PATH

say() { printf '\n==> %s\n' "$*" >&2; }
have() { command -v "$1" > /dev/null 2>&1; }
give_up() {
  say "$*"
  exit 1
}

# at_least VERSION COMMAND...: whether the first number that the command prints is that version or a later one.
at_least() {
  oldest=$1
  shift
  found=$("$@" 2> /dev/null | sed -n 's/^[^0-9]*\([0-9][0-9.]*\).*/\1/p' | head -n 1)
  [ -n "$found" ] && printf '%s\n' "$oldest" "$found" | sort -c -t . -k 1,1n -k 2,2n -k 3,3n 2> /dev/null
}

# from_conda FOLDER PACKAGE...: fails if there is no conda client.
from_conda() {
  folder="$cache/$1"
  shift
  for client in micromamba mamba conda; do
    have "$client" || continue
    say "Installing $* from conda-forge into $folder"
    rm -rf "$folder"
    "$client" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" || return 1
    hash -r
    return 0
  done
  return 1
}

# from_cargo CRATE OPTION...: a debug build is ready in half the time, and these tools do little work.
from_cargo() {
  say "Installing $1 into $cache/cargo (a few minutes, once)"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --debug --root "$cache/cargo" "$@" && hash -r
}

# from_apt PACKAGE...: fails if this is not a Debian-like system, or root cannot be had.
from_apt() {
  have apt-get || return 1
  say "Installing $* with apt-get"
  as_root apt-get update -qq &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" > /dev/null
}

# apt_version PACKAGE: the version that from_apt would install.
apt_version() {
  have apt-get && as_root apt-get update -qq > /dev/null && LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: //p'
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

rust_builds_wasm() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust() {
  oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  if at_least "$oldest_rust" rustc --version; then
    rust_builds_wasm && return
    have rustup && say "Adding Rust's wasm32 target with rustup" && rustup target add wasm32-unknown-unknown && return
  fi
  from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    give_up "Please install Rust $oldest_rust or later with its wasm32-unknown-unknown target; rustup is the usual way."
}

have_node() {
  at_least "$OLDEST_NODE" node --version && have npm
}

need_node() {
  have_node || from_conda node nodejs=22 || { at_least "$OLDEST_NODE" apt_version nodejs && from_apt nodejs npm && have_node; } ||
    give_up "Please install Node.js $OLDEST_NODE or later, with npm."
}

need_wasm_opt() {
  at_least "$OLDEST_WASM_OPT" wasm-opt --version || from_conda binaryen "binaryen>=$OLDEST_WASM_OPT" && return
  # Trunk downloads its own if there is none on PATH, but takes an old one as it is.
  have wasm-opt || return 0
  need_node
  say "Installing binaryen from npm into $cache/binaryen"
  npm install --global --prefix "$cache/binaryen" --no-audit --no-fund "binaryen@$OLDEST_WASM_OPT" ||
    give_up "Please install wasm-opt $OLDEST_WASM_OPT or later, which is part of Binaryen."
  hash -r
}

# Rust for wasm32, Trunk, wasm-opt and wasm-bindgen.
need_build_tools() {
  need_rust
  at_least "$OLDEST_TRUNK" trunk --version || from_conda trunk "trunk>=$OLDEST_TRUNK" || from_cargo trunk --locked ||
    give_up "Please install Trunk $OLDEST_TRUNK or later."
  need_wasm_opt
  version=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//g;p;}' Cargo.lock)
  # Its one default feature is TLS, for a WebDriver on another machine.
  [ "$(wasm-bindgen --version 2> /dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo wasm-bindgen-cli --version "$version" --no-default-features || give_up "Please install wasm-bindgen-cli $version."
}

need_linters() {
  if ! cargo clippy --version > /dev/null 2>&1 || ! cargo fmt --version > /dev/null 2>&1; then
    say "Adding clippy and rustfmt with rustup"
    rustup component add clippy rustfmt || give_up "Please install clippy and rustfmt."
  fi
  have shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck || give_up "Please install ShellCheck."
}

# Fails if it cannot be had: Debian has no package of it.
find_actionlint() {
  have actionlint || from_conda actionlint actionlint
}

# Fails if it cannot be had, and `cargo test` then does the same work more slowly.
find_nextest() {
  have cargo-nextest || from_conda nextest cargo-nextest
}

# Moreutils has another program of the same name.
have_gnu_parallel() {
  parallel --version 2> /dev/null | grep -q '^GNU parallel'
}

need_parallel() {
  have_gnu_parallel || { from_apt parallel && have_gnu_parallel; } || from_conda parallel parallel ||
    give_up "Please install GNU parallel."
}

# need_node_modules FOLDER: installs the folder's packages unless they are newer than its lock file.
need_node_modules() {
  need_node
  [ -n "$(find "$1/node_modules/.package-lock.json" -newer "$1/package-lock.json" 2> /dev/null)" ] && return
  say "Installing the packages of $1/package.json"
  (cd "$1" && npm ci --include=dev --no-audit --no-fund)
}

# Ubuntu's browsers are snaps, which cannot read the tests' files or be driven by them. On PATH each is a link to snap
# itself, or a short script that calls one.
is_snap() {
  case $1 in */snap/bin/*) return 0 ;; esac
  [ "$(head -c 2 "$1")" = '#!' ] && grep -q /snap/bin/ "$1"
}

# first_on_path NAME...: the path of the first that is there, and is no snap.
first_on_path() {
  for name in "$@"; do
    path=$(command -v "$name") && ! is_snap "$path" && echo "$path" && return
  done
  return 1
}

# browser_from_apt BROWSER PACKAGE...: fails where apt has no such browser, or only a snap under its name.
browser_from_apt() {
  case $(apt_version "$1") in
    '' | '(none)' | *snap*) return 1 ;;
  esac
  from_apt "$@"
}

find_chromium() {
  CHROMIUM=${CHROMIUM:-$(first_on_path chromium chromium-browser google-chrome)} &&
    CHROMEDRIVER=${CHROMEDRIVER:-$(first_on_path chromedriver)}
}

find_firefox() {
  FIREFOX=${FIREFOX:-$(first_on_path firefox-esr firefox)}
}

need_chromium() {
  find_chromium || { browser_from_apt chromium chromium-driver fonts-dejavu-core && find_chromium; } ||
    give_up "Please install Chromium or Chrome, and its chromedriver, and set CHROMIUM and CHROMEDRIVER to their paths.
Snaps, which are all that Ubuntu's apt has, will not do. There, these commands download the two and print their paths:
  npx @puppeteer/browsers install chrome@stable --path '$cache'
  npx @puppeteer/browsers install chromedriver@stable --path '$cache'"
  export CHROMIUM CHROMEDRIVER
}

need_firefox() {
  find_firefox || { { browser_from_apt firefox-esr || from_conda firefox firefox; } && find_firefox; } ||
    give_up "Please install Firefox, but not as a snap. Set FIREFOX to its path if it is not on PATH."
  export FIREFOX
}

# WebKitGTK runs on Linux alone. Elsewhere the tests that need it are reported as skipped.
need_webkit() {
  [ "$(uname)" = Linux ] || return 0
  { have WebKitWebDriver && have Xvfb; } || from_apt webkit2gtk-driver xvfb ||
    give_up "Please install WebKitGTK's WebKitWebDriver, and Xvfb."
}

# Prints wasm-bindgen-test's settings for chromedriver, which would otherwise start a browser of its own choice.
webdriver_settings() {
  node --print '
    const settings = require("./tests/webdriver.json");
    settings["goog:chromeOptions"].binary = process.env.CHROMIUM;
    JSON.stringify(settings)'
}
