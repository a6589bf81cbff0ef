#!/usr/bin/env bash
# dist.sh [PLATFORM LIBRARY] writes the MATLAB toolbox and the Octave package to dist/, each with
# that library in it: by default the one that portable-library.sh made for this system.
set -euo pipefail
. packaging/common.sh
processor=$(uname -m)
[ "$system" != macos ] || processor=universal
name=carom-$version-${1:-$system-$processor}
stage=target/stage
rm -rf "$stage" "dist/$name.zip"
mkdir -p dist "$stage/matlab" "$stage/octave/carom/src"

toolbox=$stage/matlab/carom
cp -R matlab "$toolbox"
mv "$toolbox"/octave/* "$stage/octave/carom/src"
rmdir "$toolbox/octave"
mkdir "$toolbox/lib"
cp "${2:-target/portable/$library}" include/carom.h "$toolbox/lib"
cp LICENSE "$toolbox"

package=$stage/octave/carom
cp -R "$toolbox" "$package/inst"
mv "$package/inst/LICENSE" "$package/COPYING"
cp packaging/octave/Makefile "$package/src"
fill packaging/octave/DESCRIPTION "$package/DESCRIPTION"
tar -czf "dist/$name.tar.gz" -C "$stage/octave" carom

# CMake is on every system that this runs on, and zip is not.
(cd "$stage/matlab" && cmake -E tar cf "../../../dist/$name.zip" --format=zip carom)
ls dist/"$name".*
