#!/usr/bin/env bash
# Builds each C test and example for Windows, and runs it under Wine against the given carom.dll.
set -euo pipefail
folder=target/wine/tests
mkdir -p $folder
cp "$1" $folder
compile=(x86_64-w64-mingw32-gcc -std=c99 -Wall -Wextra -Werror -Iinclude -static -pthread)
export WINEPREFIX=$PWD/target/wine/prefix WINEDEBUG=-all LC_ALL=C.UTF-8

echo "carom.dll needs only what comes with Windows"
if x86_64-w64-mingw32-objdump -p "$1" | grep 'DLL Name' | grep -Ei 'libgcc|winpthread|vcruntime'; then
  exit 1
fi

"${compile[@]}" -shared tests/c/wine_random.c -ladvapi32 -o $folder/bcryptprimitives.dll
for source in tests/c/test_*.c examples/*.c; do
  echo "$source"
  "${compile[@]}" "$source" $folder/carom.dll -o $folder/program.exe
  (cd $folder && wine program.exe)
done
