#!/usr/bin/env bash
# Runs the .m tests, with caps that turn a runaway call into a failure. ONLY may name one file.
set -euo pipefail
ulimit -t "${CPU_SECONDS:-1800}"
if [ "$(uname)" = Linux ]; then
  ulimit -d $((4 * 1024 * 1024))
fi
# Each thread of these libraries takes memory, so the cap would otherwise depend on the machine.
export OPENBLAS_NUM_THREADS=1 LP_NUM_THREADS=2
# Some tests start a second Octave.
export OCTAVE=${OCTAVE:-octave}
tools/octave.sh "addpath(fullfile(pwd, 'tests', 'matlab')); runTests(getenv('ONLY'))"
