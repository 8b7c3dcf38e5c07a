# Finds or installs the tools that build.sh needs. It runs on bash 3.2 and never calls sudo.
# shellcheck shell=bash

# Tools are kept by version outside the checkout, so that a fresh clone reuses them.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/invariant-lab
# conda-forge has the wasm target for only some versions of Rust.
conda_rust=1.96.0
conda_folder=$cache/conda-rust-$conda_rust
# Any later wasm-pack will do, but wasm-bindgen's version must equal that of its crate.
wasm_pack_version=0.14.0
wasm_bindgen_version=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
# The PATH for wasm builds. The functions below add the tools that they install.
wasm_path=$PATH
target=${CARGO_TARGET_DIR:-$PWD/target}

say() { printf '\n==> %s\n' "$*" >&2; }
fail() { printf 'build.sh: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# The wasm compiler may be another version than the native one, so it has a target folder of its own.
with_wasm_tools() {
  PATH=$wasm_path CARGO_TARGET_DIR=$target/wasm "$@"
}

# with_timeout SECONDS COMMAND…
# macOS has no `timeout` program.
with_timeout() {
  local seconds=$1
  local job
  shift
  "$@" &
  job=$!
  while kill -0 "$job" 2>/dev/null; do
    [ $((seconds -= 1)) -ge 0 ] || kill "$job" 2>/dev/null || true
    sleep 1
  done
  wait "$job"
}

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

add_target_with_rustup() {
  has rustup || return 1
  say "Adding Rust's wasm target with rustup (two minutes at most)"
  with_timeout 120 rustup target add wasm32-unknown-unknown && has_wasm_target
}

# For machines on which rustup is missing or cannot download the target.
install_rust_from_conda() {
  local conda
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    say "Installing Rust $conda_rust from conda-forge into $conda_folder"
    rm -rf "$conda_folder"
    "$conda" create --yes --quiet --prefix "$conda_folder" --override-channels --channel conda-forge \
      "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust" && return
  done
  return 1
}

need_wasm_target() {
  has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  local minimum
  minimum=$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)
  [ "$(rustc --version | cut -d. -f2)" -ge "${minimum#1.}" ] ||
    fail "Rust $minimum or later is needed. Run 'rustup update' and run this again."
  has_wasm_target && return
  if [ ! -e "$conda_folder/complete" ]; then
    add_target_with_rustup && return
    install_rust_from_conda ||
      fail "Rust has no wasm target. Run 'rustup target add wasm32-unknown-unknown', or install micromamba."
    touch "$conda_folder/complete"
  fi
  wasm_path=$conda_folder/bin:$wasm_path
}

# Prints nothing if the program is missing.
version_of() {
  with_wasm_tools "$1" --version 2>/dev/null | cut -d' ' -f2
}

# need_tool CHECK PROGRAM VERSION CARGO_ARGUMENTS…
# Uses the PROGRAM on the path if the function CHECK accepts it, and otherwise a copy in the cache.
need_tool() {
  local check=$1
  local program=$2
  local version=$3
  local folder=$cache/$program-$version
  shift 3
  "$check" && return
  wasm_path=$folder/bin:$wasm_path
  "$check" && return
  say "Compiling $program $version into $folder (once; a minute or two)"
  # Unoptimized, it compiles in a third of the time, and still does its job in about a second.
  cargo install "$@" --version "$version" --bin "$program" --root "$folder" --force \
    --debug --config profile.dev.debug=false ||
    fail "Could not compile $program $version. Install it, and run this again."
}

has_wasm_pack() {
  local oldest
  oldest=$(printf '%s\n' "$(version_of wasm-pack)" "$wasm_pack_version" | sort -t. -k1,1n -k2,2n | sed -n 1p)
  [ "$oldest" = "$wasm_pack_version" ]
}

need_wasm_pack() {
  need_tool has_wasm_pack wasm-pack "$wasm_pack_version" wasm-pack --locked
}

has_wasm_bindgen() {
  [ "$(version_of wasm-bindgen)" = "$wasm_bindgen_version" ]
}

need_wasm_bindgen() {
  # This has no --locked, because some registry mirrors lack a version that its lock file pins.
  need_tool has_wasm_bindgen wasm-bindgen "$wasm_bindgen_version" wasm-bindgen-cli --no-default-features
}

need_wasm_tools() {
  need_wasm_target
  need_wasm_pack
  need_wasm_bindgen
}

need_node() {
  has npm && node -e 'process.exit(Number.parseInt(process.versions.node) < 20 ? 1 : 0)' ||
    fail "Node.js 20 or later is missing. Install it from https://nodejs.org and run this again."
}

need_npm_packages() {
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the npm packages (under a minute)"
  npm ci --include=dev --ignore-scripts --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Adding rustfmt and clippy with rustup (two minutes at most)"
  with_timeout 120 rustup component add rustfmt clippy || fail "Install rustfmt and clippy, and run this again."
}

# Prints the first of its arguments that is a program.
first_program() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 0
}

# need_browser PROGRAM
# Sets CHROMIUM, preferring PROGRAM, which is also the name of Debian's package. It stays empty for
# Playwright's own browser. FIREFOX and WEBKIT_DRIVER stay empty unless those are installed.
need_browser() {
  export CHROMIUM=${CHROMIUM:-$(first_program "$1" google-chrome google-chrome-stable chromium \
    chromium-browser "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium")}
  export FIREFOX=${FIREFOX-$(first_program firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox)}
  export WEBKIT_DRIVER=${WEBKIT_DRIVER-$(first_program WebKitWebDriver)}
  [ -z "$CHROMIUM" ] || return 0
  if [ "$(id -u)" = 0 ] && grep -qsx 'ID=debian' /etc/os-release; then
    say "Installing Debian's $1 (about two minutes)"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1"
    CHROMIUM=$(command -v "$1")
  else
    say "Installing Playwright's Chromium (about a minute)"
    local libraries=
    if [ "$(id -u)" = 0 ] && has apt-get; then libraries=--with-deps; fi
    npx playwright install $libraries chromium || fail "No browser for the tests. Install Chrome or Chromium, or set CHROMIUM."
    node -e 'require("@playwright/test").chromium.launch().then((browser) => browser.close())' ||
      fail "Chromium does not start. Run 'sudo npx playwright install-deps chromium', or set CHROMIUM."
  fi
}
