name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    strategy:
      fail-fast: false
      matrix:
        # The jobs in a group share what they build.
        jobs:
          - lint test examples docs
          - web
          - js python c
          - targets firmware aarch64 old-cpu fuzz
          - features platforms oldest-rust api licences workflows package
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      - uses: Swatinem/rust-cache@v2.8.1
        with:
          key: ${{ strategy.job-index }}
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-deny@0.19.0
      - run: .ci/run ${{ matrix.jobs }}
