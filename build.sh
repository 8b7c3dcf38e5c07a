#!/usr/bin/env bash
# Builds, serves, tests and measures Invariant Lab. Each command first installs what it lacks.
set -euo pipefail

usage() {
  cat <<'TEXT'
usage: ./build.sh               build dist/index.html and the npm package in pkg/
       ./build.sh page          build only dist/index.html
       ./build.sh serve         build the page, serve it on loopback and open it
                                (PORT=8109 sets the port; BROWSER=none opens nothing)
       ./build.sh test          run the formatters' checks, linters, type checks and all tests
       ./build.sh bench [--full] [FILTER] [PEER]
                                print the benchmarks, or those with FILTER in their name;
                                --full takes more cases and runs, and over 20 minutes;
                                PEER is the path of a Jumps solver to compare with

QUICK=1 rebuilds sooner after a change in Rust, but the result is larger and slower.
TEXT
}

caller_folder=$PWD
cd "$(dirname "$0")"
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

if [ "${QUICK:-0}" = 0 ]; then build="wasm"; else build="wasm-quick"; fi

# Tells whether the wasm is out of date. File dates would not, since switching branches changes them.
wasm_checksum() {
  echo "$build"
  find src Cargo.toml Cargo.lock package-lock.json build.sh scripts -type f -exec cksum {} + | sort | cksum
}

# build_wasm FEATURE FOLDER
build_wasm() {
  local wasm=$2/invariant_lab_bg.wasm
  local profile=$build
  [ "$build" != wasm ] || profile=wasm-$1
  local checksum
  checksum=$(wasm_checksum)
  [ "$checksum" != "$(cat "$2/checksum" 2>/dev/null)" ] || return 0
  rm -f "$2/checksum"
  need_wasm_target
  say "Compiling the wasm ($1)"
  local options=(--locked --features "$1")
  # Most of the wasm compiles on one core, so missing tools are installed at the same time. A pipeline
  # runs its commands in parallel and, unlike `&`, lets Ctrl+C stop them all. They run in subshells,
  # so need_wasm_tools has to put the tools on the path afterwards.
  need_wasm_bindgen >&2 | need_wasm_pack >&2 | need_npm_packages >&2 |
    with_wasm_tools cargo build --package invariant-lab-wasm --target wasm32-unknown-unknown \
      --profile "$profile" "${options[@]}"
  need_wasm_tools
  with_wasm_tools wasm-pack --log-level error build scripts/wasm --target web --mode no-install --no-opt \
    --no-pack --profile "$profile" --out-dir "$2" -- --quiet "${options[@]}"
  if [ "$build" = wasm ]; then
    node_modules/.bin/wasm-opt -O2 --strip-debug --strip-producers "$wasm" -o "$wasm"
  fi
  with_wasm_tools node scripts/crate-notices.js "$1" wasm32-unknown-unknown --json >"$2/notices.json"
  echo "$checksum" >"$2/checksum"
}

build_page() {
  need_node
  build_wasm page "$PWD/www/wasm"
  need_npm_packages
  node scripts/bundle.js "$build"
}

build_all() {
  build_page
  build_wasm npm "$target/npm"
  node scripts/package.js "$target/npm"
}

run_tests() {
  local cores
  cores=$(node -p 'String(os.availableParallelism())')
  need_wasm_tools
  need_linters
  # The headless shell runs the tests a quarter faster than the full Chromium.
  need_browser chromium-headless-shell
  say "Checking formats, lints and types"
  cargo fmt --all --check
  cargo clippy --locked --all-targets --all-features -- -D warnings
  with_wasm_tools cargo clippy --locked --target wasm32-unknown-unknown --all-targets \
    --no-default-features --features npm,page -- -D warnings
  npx biome ci --error-on-warnings
  npx tsc
  say "Testing the core and the command line"
  # Many tests only wait for a program that hangs, so more threads than cores save time.
  RUST_TEST_THREADS=${RUST_TEST_THREADS:-$((2 * cores))} cargo test --locked
  say "Testing the page's state and the packages"
  node --test --test-concurrency="$cores" tests/package/*.test.js tests/state/all.js
  say "Testing the page in browsers"
  npx playwright test
}

run_benchmarks() {
  local word
  local peer=
  export BENCH_FILTER='' BENCH_FULL=''
  for word in "$@"; do
    case $word in
      --full) BENCH_FULL=1 ;;
      -*) usage >&2; exit 2 ;;
      /*) peer=$word ;;
      */*) peer=$caller_folder/$word ;;
      *) if [ -f "$caller_folder/$word" ]; then peer=$caller_folder/$word; else BENCH_FILTER+=${BENCH_FILTER:+ }$word; fi ;;
    esac
  done
  build_all
  need_browser chromium
  {
    cargo bench --locked --quiet --bench native -- ${peer:+"$peer"}
    echo
    node benches/page.js "$(cargo bench --locked --quiet --bench native -- --solve-ms)"
  } | tee "$target/bench.md"
  # The two tables have four lines of headings.
  [ "$(grep -c '^|' "$target/bench.md")" -gt 4 ] || fail "No benchmark has '$BENCH_FILTER' in its name."
}

case "${1:-}:$#" in
  :0) build_all ;;
  page:1) build_page ;;
  serve:1) build_page; exec node scripts/serve.js ;;
  test:1) build_all; run_tests ;;
  bench:*) shift; run_benchmarks "$@" ;;
  -h:1 | --help:1) usage ;;
  *) usage >&2; exit 2 ;;
esac
