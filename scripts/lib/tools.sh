# shellcheck shell=sh
# Finds or installs the tools that the scripts need. Source it from the top of the repository.
# What is on PATH wins. What has to be installed goes to the user's cache folder, so that a fresh
# clone finds it again; only browsers and Node.js come from the system's package manager.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/heptagon"
PATH="$cache/cargo/bin:$cache/rust/bin:$PATH:$cache/trunk/bin:$cache/shellcheck/bin"
export PATH

say() { printf '\n==> %s\n' "$*" >&2; }
have() { command -v "$1" > /dev/null 2>&1; }
give_up() {
  say "$*"
  exit 1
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
  cargo install --debug --root "$cache/cargo" "$@" && hash -r
}

# from_apt PACKAGE...: fails if this is not a Debian-like system, or root cannot be had.
from_apt() {
  have apt-get || return 1
  say "Installing $* with apt-get"
  as_root apt-get update -qq &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" > /dev/null
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

rust_builds_wasm() {
  have rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_rust() {
  rust_builds_wasm && return
  have rustup && say "Adding Rust's wasm32 target with rustup" && rustup target add wasm32-unknown-unknown && return
  from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    give_up "Please install Rust with its wasm32-unknown-unknown target; rustup is the usual way."
}

# Rust for wasm32, Trunk and wasm-bindgen. Trunk fetches wasm-opt by itself if conda did not bring it.
need_build_tools() {
  need_rust
  have trunk || from_conda trunk trunk binaryen || from_cargo trunk --locked || give_up "Please install Trunk."
  version=$(sed -n '/^name = "wasm-bindgen"/{n;s/[^0-9.]//g;p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2> /dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo wasm-bindgen-cli --version "$version" || give_up "Please install wasm-bindgen-cli $version."
}

need_linters() {
  if ! cargo clippy --version > /dev/null 2>&1 || ! cargo fmt --version > /dev/null 2>&1; then
    say "Adding clippy and rustfmt with rustup"
    rustup component add clippy rustfmt || give_up "Please install clippy and rustfmt."
  fi
  have shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck || give_up "Please install ShellCheck."
}

# need_node_modules FOLDER: installs the folder's packages unless they are newer than its lock file.
need_node_modules() {
  have npm || from_apt nodejs npm || give_up "Please install Node.js 20 or later."
  [ -n "$(find "$1/node_modules/.package-lock.json" -newer "$1/package-lock.json" 2> /dev/null)" ] && return
  say "Installing the packages of $1/package.json"
  (cd "$1" && npm ci --no-audit --no-fund)
}

first_on_path() {
  for name in "$@"; do command -v "$name" && return; done
  return 1
}

find_chromium() {
  CHROMIUM=${CHROMIUM:-$(first_on_path chromium chromium-browser google-chrome)} && have chromedriver
}

find_firefox() {
  FIREFOX=${FIREFOX:-$(first_on_path firefox-esr firefox)}
}

need_chromium() {
  find_chromium || { from_apt chromium chromium-driver fonts-dejavu-core && find_chromium; } ||
    give_up "Please install Chromium and chromedriver. Set CHROMIUM to the browser's path if it is not on PATH."
  export CHROMIUM
}

need_firefox() {
  find_firefox || { from_apt firefox-esr && find_firefox; } ||
    give_up "Please install Firefox. Set FIREFOX to its path if it is not on PATH."
  export FIREFOX
}
