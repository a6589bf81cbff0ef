name: MATLAB

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

env:
  # Only a private repository needs it.
  MLM_LICENSE_TOKEN: ${{ secrets.MLM_LICENSE_TOKEN }}

jobs:
  build-and-test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-latest, release: latest}
          - {os: macos-latest, release: latest}
          - {os: windows-latest, release: latest}
          # MathWorks does not support the old releases on Ubuntu 24.04.
          - {os: ubuntu-22.04, release: R2021a}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: cargo test --locked --features bindings
      - run: cargo build --release --locked
      - name: Make the packages
        run: |
          packaging/portable-library.sh
          packaging/dist.sh
          . packaging/common.sh
          echo "CAROM_VERSION=$version" >>"$GITHUB_ENV"
      - name: Start a display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb
          Xvfb :99 -screen 0 1280x1024x24 -nolisten tcp &
          echo "DISPLAY=:99" >>"$GITHUB_ENV"
      - uses: matlab-actions/setup-matlab@v3
        with:
          release: ${{ matrix.release }}
          products: ${{ runner.os == 'Windows' && 'MATLAB_Support_for_MinGW-w64_C/C++/Fortran_Compiler' || '' }}
      - name: Use the package as a student does
        uses: matlab-actions/run-command@v3
        with:
          command: addpath(fullfile(pwd, 'target', 'stage', 'matlab', 'carom')); carom.selftest
      - name: Test by the prototype
        uses: matlab-actions/run-command@v3
        with:
          command: addpath(fullfile(pwd, 'matlab'), fullfile(pwd, 'tests', 'matlab')); runTests
      - name: Test by the header
        uses: matlab-actions/run-command@v3
        with:
          command: addpath(fullfile(pwd, 'matlab'), fullfile(pwd, 'tests', 'matlab')); carom.init('header'); runTests
      - name: Package the toolbox
        if: matrix.release == 'latest'
        uses: matlab-actions/run-command@v3
        with:
          command: addpath('packaging'); packageToolbox(getenv('CAROM_VERSION'))
      - name: Install the toolbox, and use it from another folder
        if: matrix.release == 'latest'
        uses: matlab-actions/run-command@v3
        with:
          command: >-
            file = dir(fullfile('dist', '*.mltbx'));
            matlab.addons.toolbox.installToolbox(fullfile(file.folder, file.name), true);
            cd(tempdir); carom.selftest; carom.example('newtonsCradle');
      - uses: actions/upload-artifact@v7
        with:
          name: carom-${{ matrix.os }}-${{ matrix.release }}
          path: dist
