# Finds or installs the tools that build.sh needs. It runs on bash 3.2 and never calls sudo.
# shellcheck shell=bash

# Tools are kept by version outside the checkout, so that a fresh clone reuses them.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/invariant-lab
# conda-forge has the wasm target for only some versions of Rust.
conda_rust=1.96.0
conda_folder=$cache/conda-rust-$conda_rust
wasm_pack_version=0.14.0
wasm_path=$PATH
target=${CARGO_TARGET_DIR:-$PWD/target}

say() { printf '\n==> %s\n' "$*" >&2; }
fail() { printf 'build.sh: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# The wasm compiler may be another version than the native one, so it has a target folder of its own.
with_wasm_tools() {
  PATH=$wasm_path CARGO_TARGET_DIR=$target/wasm "$@"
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

# conda_install FOLDER PACKAGE…
conda_install() {
  local folder=$1 conda
  shift
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    say "Installing $* from conda-forge into $folder"
    rm -rf "$folder"
    "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" && return
  done
  return 1
}

need_wasm_target() {
  has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  local least
  least=$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)
  [ "$(rustc --version | cut -d. -f2)" -ge "${least#1.}" ] ||
    fail "Rust $least or later is needed. Run 'rustup update' and run this again."
  has_wasm_target && return
  if [ ! -e "$conda_folder/complete" ]; then
    add_target_with_rustup && return
    conda_install "$conda_folder" "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust" ||
      fail "Rust has no wasm target. Run 'rustup target add wasm32-unknown-unknown', or install micromamba."
    touch "$conda_folder/complete"
  fi
  wasm_path=$conda_folder/bin:$wasm_path
}

# The ways to get a tool. Each takes PROGRAM VERSION FOLDER, and leaves it in FOLDER/bin.

tool_from_makers() {
  local platform url
  case $(uname -sm) in
    "Linux x86_64") platform=x86_64-unknown-linux-musl ;;
    "Linux aarch64") platform=aarch64-unknown-linux-musl ;;
    "Darwin x86_64") platform=x86_64-apple-darwin ;;
    "Darwin arm64") platform=aarch64-apple-darwin ;;
    MINGW*x86_64) platform=x86_64-pc-windows-msvc ;;
    *) return 1 ;;
  esac
  case $1 in
    wasm-pack) url=drager/$1/releases/download/v$2/$1-v$2-$platform ;;
    wasm-bindgen) url=$1/$1/releases/download/$2/$1-$2-${platform/aarch64-unknown-linux-musl/aarch64-unknown-linux-gnu} ;;
  esac
  has curl || return 1
  say "Downloading $1 $2 into $3"
  mkdir -p "$3/bin" &&
    curl --fail --silent --show-error --location --connect-timeout 5 --max-time 120 \
      --output "$3/download.tar.gz" "https://github.com/$url.tar.gz" &&
    tar -xzf "$3/download.tar.gz" -C "$3/bin" --strip-components 1 &&
    rm "$3/download.tar.gz"
}

tool_from_conda() {
  conda_install "$3" "$1=$2"
}

tool_from_source() {
  compile_tool "$@" "${1/bindgen/bindgen-cli}" --version "$2"
}

tool_from_library() {
  compile_tool "$@" --path scripts/.bindgen --target-dir "$target/bindgen"
}

# compile_tool PROGRAM VERSION FOLDER SOURCE…
compile_tool() {
  say "Compiling $1 $2 into $3 (once; a minute or two)"
  # Unoptimized, it compiles in a third of the time, and still does its job in about a second.
  local install=(cargo install "${@:4}" --bin "$1" --root "$3" --debug --no-default-features
    --config profile.dev.debug=false)
  # The pinned versions are not on every mirror.
  "${install[@]}" --locked || "${install[@]}"
}

has_tool() {
  [ "$(with_wasm_tools "$1" --version 2>/dev/null | cut -d' ' -f2)" = "$2" ]
}

# need_tool PROGRAM VERSION WAY…
need_tool() {
  local program=$1 version=$2 folder=$cache/$1-$2 way
  shift 2
  wasm_path=$folder/bin:$wasm_path
  has_tool "$program" "$version" && return
  for way in "$@"; do
    rm -rf "$folder"
    "$way" "$program" "$version" "$folder" && has_tool "$program" "$version" && return
  done
  fail "Could not get $program $version. Install it, and run this again."
}

need_wasm_pack() {
  need_tool wasm-pack "$wasm_pack_version" tool_from_makers tool_from_conda tool_from_source
}

need_wasm_bindgen() {
  # The generator's version must equal the crate's.
  local bindgen
  bindgen=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
  need_tool wasm-bindgen "$bindgen" tool_from_makers tool_from_library tool_from_source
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

# need_browser PROGRAM  prefers PROGRAM, which is also the name of Debian's package.
# Sets CHROMIUM, which stays empty for Playwright's own browser.
# FIREFOX and WEBKIT_DRIVER are used where they are installed, and else stay empty.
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
