#!/usr/bin/env bash
# Builds each C test and example as C99 and as C++, against the shared and the static library,
# and runs it. All four run the same library code, so only the first runs under valgrind, where there is one.
set -euo pipefail
mkdir -p target/c
checker=(env)
if command -v valgrind >/dev/null; then
  checker=(valgrind --quiet --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=definite
    --show-leak-kinds=definite)
fi

if [ "$(uname)" = Linux ]; then
  echo "The library exports what the header declares, a thunk for each, and nothing else"
  diff <(nm -D --defined-only target/release/libcarom.so | awk '{print $3}' | sort) \
    <(sed -n 's/^int32_t \([a-z_]*\)(.*/\1\n\1_thunk/p' include/carom.h | sort)
fi

for source in tests/c/test_*.c examples/*.c; do
  for language in c99 c++11; do
    compile=("${CC:-cc}" -x c)
    [ $language = c99 ] || compile=("${CXX:-c++}" -x c++)
    for linkage in shared static; do
      library=(target/release/libcarom.a -ldl)
      [ $linkage = static ] || library=(-Ltarget/release -lcarom "-Wl,-rpath,$PWD/target/release")
      echo "$source, $language, $linkage"
      "${compile[@]}" -std=$language -g -Wall -Wextra -Werror -pedantic -Iinclude "$source" \
        -x none "${library[@]}" -lm -pthread -o target/c/program
      if [ "$language $linkage" = "c99 shared" ]; then
        "${checker[@]}" target/c/program
      else
        target/c/program
      fi
    done
  done
done
