#!/usr/bin/env bash
# Tries each release's examples, and the code in its manual and help texts, against today's library.
# They come from git's history. RELEASE may name one commit.
set -euo pipefail
releases=(672f67c 6b19c3f)
[ -z "${RELEASE:-}" ] || releases=("$RELEASE")
root=$PWD
failures=target/releases/failures.txt

for release in "${releases[@]}"; do
  git cat-file -e "$release^{commit}" 2>/dev/null && continue
  if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
    echo "This clone is shallow, and lacks release $release. Run: git fetch --unshallow" >&2
  else
    echo "Release $release is not a commit in this checkout's git history." >&2
  fi
  exit 1
done

# try WHAT COMMAND... notes a failure and goes on, so that one run shows them all.
try() {
  local what=$1
  shift
  echo "Release $release: $what"
  "$@" || echo "FAIL  release $release: $what" >>"$failures"
}

run_c() {
  "${CC:-cc}" -std=c99 -Wall -Wextra -Werror -pedantic -I"$2" "$1" \
    -Ltarget/release -lcarom "-Wl,-rpath,$root/target/release" -lm -pthread -o "$old/program" &&
    (cd "$old" && ./program >/dev/null)
}

# Each block of the page becomes a program in a crate that depends on today's.
check_rust() {
  local crate=$old/rust
  rm -rf "$crate"
  mkdir -p "$crate/src/bin"
  awk -v stem="$crate/src/bin/$(basename "$1" .md)" '
    /^```/ { file = /^```rust/ ? stem "-line-" NR ".rs" : ""; next }
    file { print > file }' "$1"
  printf '%s\n' '[package]' 'name = "manual"' 'edition = "2024"' '[workspace]' \
    '[dependencies]' 'carom = { path = "../../../.." }' >"$crate/Cargo.toml"
  cp Cargo.lock "$crate"
  "${CARGO:-cargo}" check --quiet --keep-going --manifest-path "$crate/Cargo.toml" --target-dir target
}

# Today's runner, copied into the release's tree, finds that release's code. Only today's toolbox is on the path.
run_octave() {
  mkdir -p "$old/tools"
  cp tools/octave.sh "$old/tools"
  cp -R tests/matlab/{run.sh,runTests.m,testHelp.m,support} tests/releases/*.m "$old/tests/matlab"
  (cd "$old" && TOOLBOX=$root/matlab tests/matlab/run.sh) | tee "$old/octave.log" && return
  awk -v release="$release" '/^[^ ]/ { failed = sub(/^FAIL  /, "&release " release ": ") } failed' \
    "$old/octave.log" >>"$failures"
  return 1
}

rm -rf target/releases
for release in "${releases[@]}"; do
  old=target/releases/$(git rev-parse --short "$release^{commit}")
  mkdir -p "$old"
  git archive "$release" README.md docs examples include matlab tests/matlab/testExamples.m | tar -x -C "$old"

  for source in "$old"/examples/*.c; do
    # With the header of its own day, a program stands for a binary that is not built again.
    try "${source#"$old"/}, with its own header" run_c "$source" "$old/include"
    try "${source#"$old"/}, with today's header" run_c "$source" include
  done
  for page in "$old"/README.md "$old"/docs/*.md; do
    if grep -q '^```rust' "$page"; then
      try "the Rust in ${page#"$old"/}" check_rust "$page"
    fi
  done
  try "the .m code" run_octave
done

if [ -s "$failures" ]; then
  cat "$failures" >&2
  exit 1
fi
