#!/usr/bin/env bash
# Says which system packages a target of the Makefile lacks. Installs them
# with apt where it can, and otherwise prints the command for this system.
set -euo pipefail

has() { command -v "$1" >/dev/null; }
on_linux() { [ "$(uname)" = Linux ]; }
has_libffi() { ! on_linux || pkg-config --exists libffi 2>/dev/null; }
# For what has no command of its own, and comes with Octave on other systems or is optional there.
has_on_debian() { ! has dpkg-query || dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'; }

apt=() dnf=() pacman=() brew=()
# lacks APT DNF PACMAN BREW, with - where that system needs nothing.
lacks() {
  apt+=("$1")
  [ "$2" = - ] || dnf+=("$2")
  [ "$3" = - ] || pacman+=("$3")
  [ "$4" = - ] || brew+=("$4")
}

if ! has "${CARGO:-cargo}"; then
  echo "carom needs Rust, and cargo is not on the PATH. See https://rustup.rs" >&2
  exit 1
fi

if [ "$1" = dist-windows ]; then
  has x86_64-w64-mingw32-gcc || lacks gcc-mingw-w64-x86-64 mingw64-gcc mingw-w64-gcc mingw-w64
  has wine || lacks wine wine wine wine-stable
  has_on_debian wine64 || lacks wine64 - - -
  has cmake || lacks cmake cmake cmake cmake
elif [ "$1" = test-arm ]; then
  has aarch64-linux-gnu-gcc || lacks gcc-aarch64-linux-gnu gcc-aarch64-linux-gnu aarch64-linux-gnu-gcc -
  has_on_debian libc6-dev-arm64-cross || lacks libc6-dev-arm64-cross - - -
  has qemu-aarch64 || lacks qemu-user qemu-user qemu-user -
else
  has c++ || lacks g++ gcc-c++ gcc gcc
  has "${OCTAVE:-octave}" || lacks octave octave octave octave
  has "${MKOCTFILE:-mkoctfile}" || lacks octave-dev octave-devel - -
  has pkg-config || lacks pkg-config pkgconf-pkg-config pkgconf pkgconf
  has_libffi || lacks libffi-dev libffi-devel libffi libffi
  has_on_debian fonts-freefont-otf || lacks fonts-freefont-otf - - -
  has_on_debian libgl1-mesa-dri || lacks libgl1-mesa-dri - - -
  if on_linux && { [ "$1" = test ] || [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; }; then
    has xvfb-run || lacks xvfb xorg-x11-server-Xvfb xorg-server-xvfb -
    has xauth || lacks xauth xorg-x11-xauth xorg-xauth -
  fi
fi
if [ "$1" = test ]; then
  ! on_linux || has valgrind || lacks valgrind valgrind valgrind -
  has cmake || lacks cmake cmake cmake cmake
  has ffmpeg || lacks ffmpeg ffmpeg-free ffmpeg ffmpeg
  has "${LMP:-lmp}" || lacks lammps lammps lammps lammps
  has git || lacks git git git git
  has_on_debian octave-parallel || lacks octave-parallel - - -
  has shellcheck || lacks shellcheck ShellCheck shellcheck shellcheck
  python3 -c 'import ensurepip' 2>/dev/null || lacks python3-venv python3 python python
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    rustup component add rustfmt clippy
  fi
fi

[ ${#apt[@]} -gt 0 ] || exit 0

if has apt-get; then
  echo "Missing system packages: ${apt[*]}"
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    # With no terminal, sudo must not wait for a password.
    if [ -t 0 ]; then as_root=(sudo "${as_root[@]}"); else as_root=(sudo -n "${as_root[@]}"); fi
  fi
  if has "${as_root[0]}" && "${as_root[@]}" true; then
    "${as_root[@]}" apt-get update -qq || echo "apt-get update failed; trying the lists at hand."
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${apt[@]}" && exit 0
  fi
  remedy="sudo apt-get install ${apt[*]}"
elif has dnf; then
  remedy="sudo dnf install ${dnf[*]}"
elif has pacman; then
  remedy="sudo pacman -S --needed ${pacman[*]}"
elif has brew; then
  remedy="brew install ${brew[*]}"
else
  remedy="your system's packages for what Debian calls ${apt[*]}"
fi
printf 'Install what is missing, then run make %s again:\n  %s\n' "$1" "$remedy" >&2
exit 1
