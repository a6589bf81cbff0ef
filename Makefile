# make                build the library and the Octave bridge; installs nothing
# make demo           install what is missing, then show the three assignments
# make test           install what is missing, then run every linter and test
# make dist           write the Octave package and the MATLAB toolbox to dist/
# make dist-windows   the same for Windows, built on Linux and tested under Wine
# make install        install the C library under PREFIX
# make bench          print the benchmarks
# make soak           run the slow tests, which take some hours
# make test-releases  try earlier releases' examples and manuals on this library; needs git's history
# make test-strict    run the .m tests on a copy that reports what MATLAB would refuse
# make test-octave10  run the .m tests on conda-forge's Octave 10; needs micromamba
# make test-arm       check the NEON kernel under qemu; needs micromamba
# make test-ovito     check the text files with OVITO, and the measurements with freud
# make gallery        redraw the pictures in docs/
# make bindings       refresh the committed header and prototype from src/ffi

CARGO ?= cargo
OCTAVE ?= octave
# LAMMPS, for the tests. Homebrew calls it lmp_serial.
LMP ?= lmp
PREFIX ?= /usr/local

# The .m files look for the library here.
export CARGO_TARGET_DIR := target
export OCTAVE LMP
# Cargo would look for make's job server, and warn that it is closed.
unexport MAKEFLAGS MFLAGS

RUN_OCTAVE := tools/octave.sh
VENV := target/venv
M_FOLDERS := matlab tests tools benches packaging

.PHONY: all library bridge demo test lint test-rust test-c test-octave test-packages test-octave10 \
	test-strict test-releases test-arm frames test-readers test-ovito portable dist dist-windows install bench soak gallery bindings clean
.DELETE_ON_ERROR:

all: library bridge

library:
	$(CARGO) build --release --locked

BRIDGE_SOURCE := matlab/octave
BRIDGE_HOME := target
include matlab/octave/bridge.mk

ifeq ($(OCTAVE_VERSION),)
bridge:
	@echo "No mkoctfile, so no Octave bridge. MATLAB and C need none; make demo installs Octave."
else
bridge: $(BRIDGE)
endif

# The library compiles while packages are installed. If it lacks a linker until then, the second make builds the rest.
SET_UP = $(CARGO) build --release --locked >/dev/null 2>&1 & tools/setup.sh $@ || { kill $$! 2>/dev/null; exit 1; }

demo:
	$(SET_UP)
	$(MAKE) -j2 all
	tools/demo.sh

# The release build and the .m tests follow each other on one core, so the Rust tests give way to them.
test:
	$(SET_UP)
	$(MAKE) -j3 test-octave test-rust lint test-c test-readers test-packages

lint: $(VENV)/bin/mypy
	$(CARGO) fmt --check
	$(CARGO) clippy --locked --all-targets --all-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --locked --no-deps
	$(VENV)/bin/mh_lint --brief $(M_FOLDERS)
	$(VENV)/bin/mh_style --brief $(M_FOLDERS)
	$(VENV)/bin/mypy --strict --cache-dir target/mypy tests/strict
	shellcheck -x .ci/run tools/*.sh packaging/*.sh tests/*/*.sh
	tools/lint-workflows.sh

$(VENV)/bin/mh_lint:
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet miss_hit==0.9.44

$(VENV)/bin/mypy: $(VENV)/bin/mh_lint
	$(VENV)/bin/pip install --quiet 'mypy>=1.10,<3' 'tree-sitter>=0.25,<0.28' tree-sitter-matlab==1.3.1
	touch $@

test-rust:
	nice $(CARGO) test --locked --no-default-features --features bindings

test-c: library
	tests/c/run.sh

# make test-octave ONLY=testShifts runs one file.
test-octave: all target/probe.so
	ONLY='$(ONLY)' tests/matlab/run.sh

# This takes ONLY too.
test-strict: all target/probe.so $(VENV)/bin/mypy
	ONLY='$(ONLY)' PYTHON=$(VENV)/bin/python tests/strict/run.sh

# make test-releases RELEASE=<commit> runs one release.
test-releases: all
	RELEASE='$(RELEASE)' tests/releases/run.sh

target/probe.so: tests/c/probe.c
	mkdir -p target
	$(CC) -std=c99 -Wall -Wextra -Werror -shared -fPIC $< -o $@

frames: all
	$(RUN_OCTAVE) "addpath tests/readers; writeFrames('target/frames')"

UNITTEST := PYTHONPATH=tests/readers $(VENV)/bin/python -B -m unittest
test-readers: frames $(VENV)/bin/mh_lint
	$(VENV)/bin/pip install --quiet 'ase>=3.23,<4' 'extxyz>=0.4.6,<0.5' 'MDAnalysis>=2.7,<3' 'vtk>=9.3,<10'
	$(UNITTEST) test_ase test_extxyz test_lammps test_mdanalysis test_vtk

test-ovito: frames $(VENV)/bin/mh_lint
	$(VENV)/bin/pip install --quiet 'ovito>=3.11,<4' 'freud-analysis>=3.1,<4'
	$(UNITTEST) test_ovito_and_freud

test-packages: portable
	tests/packages/run.sh

# That mkoctfile remembers a compiler on the machine that built it, hence CXX.
test-octave10: library target/probe.so
	test -d target/conda-octave || micromamba create -y -q -p "$$PWD/target/conda-octave" \
		-c conda-forge octave=10 cxx-compiler libffi pkg-config
	micromamba run -p "$$PWD/target/conda-octave" env CXX=g++ CXXLD=g++ $(MAKE) test-octave

# The unit tests compare the NEON kernel with the scalar one, bit for bit.
ARM := aarch64-unknown-linux-gnu
test-arm:
	tools/setup.sh test-arm
	test -d target/conda-rust || micromamba create -y -q -p "$$PWD/target/conda-rust" \
		-c conda-forge rust=1.94 rust-std-$(ARM)=1.94
	PATH="$$PWD/target/conda-rust/bin:$$PATH" CARGO_TARGET_DIR=target/arm \
		CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
		CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu' \
		cargo test --locked --target $(ARM) --lib -- --skip thread --skip margin

portable: library
	packaging/portable-library.sh

dist: portable
	packaging/dist.sh

WINDOWS := x86_64-pc-windows-gnu
dist-windows:
	tools/setup.sh dist-windows
	rustup target add $(WINDOWS)
	$(CARGO) build --release --locked --target $(WINDOWS)
	tests/c/run-in-wine.sh target/$(WINDOWS)/release/carom.dll
	packaging/dist.sh windows-x86_64 target/$(WINDOWS)/release/carom.dll

install: library
	packaging/install.sh "$(DESTDIR)$(PREFIX)"

bench: all
	$(CARGO) bench --locked --bench engine
	$(RUN_OCTAVE) "addpath benches; benchWrappers"

soak:
	$(CARGO) test --locked --no-default-features --profile bench --lib --test world -- --ignored --nocapture

gallery: all
	$(RUN_OCTAVE) "addpath tools matlab/examples; drawGallery('docs/pictures')"

bindings:
	CAROM_REFRESH_BINDINGS=1 $(CARGO) test --no-default-features --features bindings --test bindings fresh

clean:
	rm -rf target dist
