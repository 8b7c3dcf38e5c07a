#!/usr/bin/env bash
# Builds, serves, tests and measures Invariant Lab. Each command first installs what it lacks.
set -euo pipefail

usage() {
  cat <<'TEXT'
usage: ./build.sh               build dist/index.html and the npm package in pkg/
       ./build.sh serve         build, then serve the page on loopback and open it
                                (PORT=8109 sets the port; BROWSER=none opens nothing)
       ./build.sh test          run the formatters' checks, linters, type checks and all tests
       ./build.sh bench [PEER]  print the benchmarks; PEER is a Jumps solver to compare with
TEXT
}

caller_folder=$PWD
cd "$(dirname "$0")"
# shellcheck source=scripts/setup.sh
. scripts/setup.sh

# build_wasm FEATURE FOLDER
build_wasm() {
  with_wasm_tools wasm-pack --log-level warn build --target web --mode no-install --release \
    --out-dir "$2" -- --locked --no-default-features --features "$1"
  shrink_wasm "$2/invariant_lab_bg.wasm"
}

build() {
  need_npm_packages
  need_wasm_tools
  say "Building the page and the npm package"
  build_wasm page www/wasm
  node scripts/bundle.js
  rm -rf pkg
  build_wasm npm pkg
  node scripts/package.js
}

run_tests() {
  need_linters
  need_browser
  say "Checking formats, lints and types"
  cargo fmt --check
  cargo clippy --locked --all-targets --all-features -- -D warnings
  with_wasm_tools cargo clippy --locked --target wasm32-unknown-unknown --all-targets \
    --no-default-features --features npm,page -- -D warnings
  npx biome ci --error-on-warnings
  npx tsc
  say "Testing the core and the command line"
  cargo test --locked
  say "Testing the page"
  npx playwright test
  say "Testing the packages"
  node --test tests/package/*.test.js
}

run_benchmarks() {
  need_browser
  case ${1:-} in
    "") cargo bench --locked --quiet --bench native ;;
    /*) cargo bench --locked --quiet --bench native -- "$1" ;;
    *) cargo bench --locked --quiet --bench native -- "$caller_folder/$1" ;;
  esac
  echo
  node benches/page.js "$(cargo bench --locked --quiet --bench native -- --solve-ms)"
}

case "${1:-}:$#" in
  :0) build ;;
  serve:1) build; exec node scripts/serve.js ;;
  test:1) build; run_tests ;;
  bench:1 | bench:2) build; run_benchmarks "${2:-}" ;;
  -h:1 | --help:1) usage ;;
  *) usage >&2; exit 2 ;;
esac
