#!/usr/bin/env bash
# Installs carom by each route from a copy of the checkout, deletes the copy, and uses what is left.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
copy="$work/a checkout, é" home="$work/mon répertoire"
mkdir -p "$copy/target/release" "$home"
git ls-files -z --cached --others --exclude-standard | xargs -0 tar -c | tar -x -C "$copy"
cp target/release/libcarom.* "$copy/target/release"
cp -R target/portable "$copy/target"
cp examples/bounce.c "$home"
root=$PWD
expected='in one step: *r = (1.0000, 0.0360)'

(cd "$copy" && packaging/dist.sh && packaging/install.sh "$home/prefix" && mv dist/* "$work")

echo "Rust: cargo package, and a crate that depends on carom by a git URL"
export CARGO_TARGET_DIR=$root/target/packages
(cd "$copy" && cargo package --locked --quiet --no-verify)
# A check finds any file that the package lacks, and only the crate below needs machine code.
tar -xf "$CARGO_TARGET_DIR"/package/carom-*.crate -C "$home"
(cd "$home"/carom-* && cargo check --quiet)
git -C "$copy" init -q
git -C "$copy" add -A
git -C "$copy" -c user.name=test -c user.email=test@example.org commit -qm test
mv "$copy" "$work/repository"
cargo new --quiet --vcs none "$home/user"
echo "carom = { git = \"file://$work/repository\", default-features = false }" >>"$home/user/Cargo.toml"
cp Cargo.lock "$home/user"
echo 'fn main() { assert_eq!(carom::Gas::<2>::new(9).build().unwrap().collide(50), Ok(50)); }' \
  >"$home/user/src/main.rs"
(cd "$home/user" && cargo run --quiet)
rm -rf "$work/repository"
cd "$home"

echo "C: pkg-config"
PKG_CONFIG_PATH=$home/prefix/lib/pkgconfig pkg-config --cflags --libs carom |
  xargs "${CC:-cc}" bounce.c -o bounce "-Wl,-rpath,$home/prefix/lib"
./bounce | grep "$expected"

echo "C: CMake"
cat >CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.16)
project(bounce C)
find_package(carom 0.1 REQUIRED)
foreach(kind carom static)
  add_executable(${kind}_bounce bounce.c)
  target_link_libraries(${kind}_bounce carom::${kind})
endforeach()
CMAKE
cmake -B build "-DCMAKE_PREFIX_PATH=$home/prefix" >/dev/null
cmake --build build >/dev/null
build/carom_bounce | grep "$expected"
build/static_bounce | grep "$expected"

first_course="carom.selftest(); bouncingBall(10, 53, 'Duration', 0.2); singleParticle([], [], 2); pluckedString;
  carom.example('newtonsCradle', 'TimeStep', 2.5);
  assert(any(strfind(help('carom'), 'The three assignments')));
  assert(any(strfind(help('carom.World.pressure'), 'its standard error')));
  report = carom.grade('student');
  assert(isequal([report.passed], [false true false]));"
mkdir student
echo 'function b = left(a), b = [a(2:end) a(1)];' >student/left.m
in_octave() { HOME=$home XDG_DATA_HOME='' XDG_CONFIG_HOME='' TOOLBOX='' "$root/tools/octave.sh" "$1"; }

echo "Octave: pkg install"
PACKAGE=$(echo "$work"/*.tar.gz) in_octave "pkg('install', '-local', getenv('PACKAGE'))"
in_octave "pkg load carom; assert(~libisloaded('carom')); $first_course"

echo "MATLAB's zip, run by Octave with the bridge that it has just built"
cmake -E tar xf "$work"/*.zip
bridge=$(find "$home" -name install_calllib.oct)
mv "$(dirname "$bridge")" carom/lib
in_octave "addpath carom; $first_course"
