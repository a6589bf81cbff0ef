#!/usr/bin/env bash
# check-glibc.sh LIBRARY VERSION fails if the library needs a glibc newer than that.
set -euo pipefail
needed=$(objdump -p "$1" | sed -n 's/.* GLIBC_\([0-9.]*\)$/\1/p' | sort -V | tail -n 1)
if [ -z "$needed" ] || ! printf '%s\n' "$needed" "$2" | sort -VC; then
  echo "$1 needs glibc ${needed:-of an unknown version}, and may need at most $2" >&2
  exit 1
fi
echo "$1 needs glibc $needed"
