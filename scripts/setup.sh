# Finds or installs the tools that build.sh needs. It runs on bash 3.2 and never calls sudo.
# shellcheck shell=bash

# Tools are kept by version outside the checkout, so that a fresh clone reuses them.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/invariant-lab
# conda-forge has the wasm target for only some versions of Rust.
conda_rust=1.96.0
conda_folder=$cache/conda-rust-$conda_rust
wasm_pack_version=0.14.0
wasm_path=$PATH

say() { printf '\n==> %s\n' "$*" >&2; }
fail() { printf 'build.sh: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# The wasm compiler may be another version than the native one, so it has a target folder of its own.
with_wasm_tools() {
  PATH=$wasm_path CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/wasm "$@"
}

# within SECONDS COMMAND…  (macOS has no `timeout`)
within() {
  local seconds=$1 job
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
  within 120 rustup target add wasm32-unknown-unknown && has_wasm_target
}

install_rust_with_conda() {
  local conda
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    say "Installing Rust $conda_rust for wasm from conda-forge into $conda_folder (about a minute)"
    rm -rf "$conda_folder"
    "$conda" create --yes --quiet --prefix "$conda_folder" --override-channels --channel conda-forge \
      "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust" wasm-pack binaryen || continue
    touch "$conda_folder/complete"
    return
  done
  return 1
}

# need_crate_tool CRATE VERSION PROGRAM MINUTES
need_crate_tool() {
  local folder=$cache/$3-$2
  if [ ! -x "$folder/bin/$3" ]; then
    say "Compiling $3 $2 into $folder (once; about $4 minutes)"
    # The versions that these tools pin are not on every mirror.
    cargo install "$1" --version "$2" --bin "$3" --root "$folder" --locked ||
      cargo install "$1" --version "$2" --bin "$3" --root "$folder"
  fi
  wasm_path=$folder/bin:$wasm_path
}

need_wasm_tools() {
  has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  local least
  least=$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)
  [ "$(rustc --version | cut -d. -f2)" -ge "${least#1.}" ] ||
    fail "Rust $least or later is needed. Run 'rustup update' and run this again."
  if ! has_wasm_target && { [ -e "$conda_folder/complete" ] || ! add_target_with_rustup; }; then
    [ -e "$conda_folder/complete" ] || install_rust_with_conda ||
      fail "Rust has no wasm target. Run 'rustup target add wasm32-unknown-unknown', or install micromamba."
    wasm_path=$conda_folder/bin:$wasm_path
  fi
  with_wasm_tools has wasm-pack || need_crate_tool wasm-pack "$wasm_pack_version" wasm-pack 4

  # The generator's version must equal the crate's.
  local bindgen
  bindgen=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
  [ "$(with_wasm_tools wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    need_crate_tool wasm-bindgen-cli "$bindgen" wasm-bindgen 4
}

# wasm-opt is optional, and versions before 117 reject what Rust emits.
shrink_wasm() {
  local version
  version=$(with_wasm_tools wasm-opt --version 2>/dev/null | awk '{ print $3 + 0 }') || true
  [ "${version:-0}" -ge 117 ] || return 0
  with_wasm_tools wasm-opt -O2 --enable-bulk-memory --enable-nontrapping-float-to-int "$1" -o "$1"
}

need_npm_packages() {
  has npm && node -e 'process.exit(Number.parseInt(process.versions.node) < 20 ? 1 : 0)' ||
    fail "Node.js 20 or later is missing. Install it from https://nodejs.org and run this again."
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the npm packages (under a minute)"
  npm ci --include=dev --ignore-scripts --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Adding rustfmt and clippy with rustup (two minutes at most)"
  within 120 rustup component add rustfmt clippy || fail "Install rustfmt and clippy, and run this again."
}

# Prints the first of its arguments that is a program.
first_program() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 0
}

# Sets CHROMIUM, which stays empty for Playwright's own browser, and FIREFOX if there is one.
need_browser() {
  export CHROMIUM=${CHROMIUM:-$(first_program google-chrome google-chrome-stable chromium chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium")}
  export FIREFOX=${FIREFOX-$(first_program firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox)}
  [ -z "$CHROMIUM" ] || return 0
  if [ "$(id -u)" = 0 ] && grep -qsx 'ID=debian' /etc/os-release; then
    say "Installing Debian's Chromium (about two minutes)"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
    CHROMIUM=$(command -v chromium)
  else
    say "Installing Playwright's Chromium (about a minute)"
    local libraries=
    if [ "$(id -u)" = 0 ] && has apt-get; then libraries=--with-deps; fi
    npx playwright install $libraries chromium || fail "No browser for the tests. Install Chrome or Chromium, or set CHROMIUM."
    node -e 'require("@playwright/test").chromium.launch().then((browser) => browser.close())' ||
      fail "Chromium does not start. Run 'sudo npx playwright install-deps chromium', or set CHROMIUM."
  fi
}
