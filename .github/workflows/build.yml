name: Build

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # It also cross-compiles for Windows and macOS, and runs the Windows builds under Wine.
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: .ci/run

  # Each zip plays on the device, and in the Simulator of the system that built it.
  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo pdx
      - uses: actions/upload-artifact@v4
        with:
          name: kubb-${{ runner.os }}
          if-no-files-found: error
          path: |
            target/pdx/Kubb.pdx.zip
            target/pdx/pdex.elf
            target/pdx/Kubb.pdx/pdex.so
            target/pdx/Kubb.pdx/pdex.dylib
            target/pdx/Kubb.pdx/pdex.dll
      - run: cargo test
        if: runner.os != 'Linux'
