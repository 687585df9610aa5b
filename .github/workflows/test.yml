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
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            target
          key: headless-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
      - run: cargo test --locked --workspace
      - name: Pinned hashes in a release build
        run: cargo test --locked --release -p skewback-physics --test solver determinism

  whole:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: rustup toolchain install 1.95 --profile minimal
      - run: rustup default 1.95
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cargo/registry
            target
          key: whole-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
      - run: .ci/run
      - run: tests/install
