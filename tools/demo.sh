#!/usr/bin/env bash
# Shows the three assignments, or records them where there is no display.
set -euo pipefail
if [ "$(uname)" = Linux ] && [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
  echo "No display, so the demo goes into GIFs."
  mkdir -p target/demo
  printf '%s\n' bouncingBall singleParticle pluckedString |
    xargs -P 3 -I NAME tools/octave.sh "addpath(fullfile(pwd, 'tools')); recordAssignment('NAME', 'target/demo')"
  exit
fi
exec "${OCTAVE:-octave}" --no-gui --no-history --quiet --path "$PWD/matlab" --path "$PWD/tools" --eval showAssignments
