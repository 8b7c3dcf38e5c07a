#!/usr/bin/env bash
# Packs the command line for one platform, with its notices, into target/archives/.
# usage: scripts/release.sh RUST_TARGET
set -euo pipefail

platform=${1:?usage: scripts/release.sh RUST_TARGET}
name=invariant-lab-$platform
cd "$(dirname "$0")/.."
cargo build --locked --release --bin invariant-lab --target "$platform" --target-dir target \
  --config profile.release.strip=true

folder=target/$platform/$name
rm -rf "$folder" "target/archives/$name".*
mkdir -p "$folder" target/archives
node scripts/crate-notices.js cli "$platform" >"$folder/NOTICES.txt"

cd "target/$platform"
case $platform in
  *windows*) cp release/invariant-lab.exe "$name"; 7z a "../archives/$name.zip" "$name" ;;
  *) cp release/invariant-lab "$name"; tar -czf "../archives/$name.tar.gz" "$name" ;;
esac
