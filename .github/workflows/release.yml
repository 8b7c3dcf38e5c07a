name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The same version as in ci.yml.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  page:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: ./build.sh test
      - run: cp dist/index.html dist/invariant-lab.html
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: dist/invariant-lab.html
          if-no-files-found: error

  command-line:
    strategy:
      matrix:
        include:
          # With musl, one program runs on every distribution.
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    env:
      TARGET: ${{ matrix.target }}
      # Or else the program needs Visual C++'s runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: scripts/release.sh "$TARGET"
      - name: Run the program, and check the tag against its version
        run: |
          set -x
          program=target/$TARGET/invariant-lab-$TARGET/invariant-lab
          test "$("$program" --version)" = "invariant-lab ${GITHUB_REF_NAME#v}"
          test "$(echo 0:5,3:3 | "$program" jumps solve)" = "-4 -1 1 3 5"
          "$program" trick stress --timeout 30 -- "$program" trick plan
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: target/archives/invariant-lab-*
          if-no-files-found: error

  release:
    needs: [page, command-line]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
          merge-multiple: true
      # A tag that was made on the Releases page has its release already.
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" files/* --clobber
