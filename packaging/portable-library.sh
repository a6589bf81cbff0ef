#!/usr/bin/env bash
# Writes the library that the packages hold to target/portable. Unlike the one in target/release,
# it loads on every machine of this system that MATLAB supports.
set -euo pipefail
. packaging/common.sh
mkdir -p target/portable
portable=target/portable/$library

# zig links against the symbols of whichever glibc it is told, here that of RHEL 8.
link_for_old_glibc() {
  local glibc=2.28 zig=target/venv-zig
  if [ ! -e $zig/installed ]; then
    python3 -m venv $zig
    $zig/bin/pip install --quiet ziglang==0.15.2
    touch $zig/installed
  fi
  nm -D --defined-only "target/release/$library" |
    awk 'BEGIN {print "{ global:"} {print $3 ";"} END {print "local: *; };"}' >target/portable/exports.map
  ZIG_GLOBAL_CACHE_DIR=$zig/cache $zig/bin/python -m ziglang cc -target "$(uname -m)-linux-gnu.$glibc" \
    -shared -O2 -s -Wl,-u,carom_abi_version target/release/libcarom.a -lunwind -o "$portable" \
    -Wl,--version-script=target/portable/exports.map,--gc-sections,-z,nodelete,-z,defs,-soname,libcarom.so
  packaging/check-glibc.sh "$portable" $glibc
}

# MATLAB before R2023b is an Intel program on every Mac.
join_both_processors() {
  local target
  for target in x86_64-apple-darwin aarch64-apple-darwin; do
    rustup target add $target
    "${CARGO:-cargo}" build --release --locked --target $target
  done
  lipo -create target/{x86_64,aarch64}-apple-darwin/release/"$library" -output "$portable"
}

# Otherwise it needs Visual C++'s redistributable.
link_runtime_statically() {
  RUSTFLAGS='-C target-feature=+crt-static' "${CARGO:-cargo}" build --release --locked \
    --target-dir target/static-runtime
  cp "target/static-runtime/release/$library" "$portable"
}

case $system in
  linux) link_for_old_glibc ;;
  macos) join_both_processors ;;
  windows) link_runtime_statically ;;
esac
