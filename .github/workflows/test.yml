name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  headless:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - run: cargo test --locked --workspace
      - name: Pinned hashes in a release build
        run: cargo test --locked --release -p skewback-physics --test solver determinism

  whole:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - run: .ci/run
      - run: tests/install
