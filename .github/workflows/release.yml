name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        # The C library needs a C runtime as new as its builder's, so Linux is an old one.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2022]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: cargo xtask python
      - run: cargo xtask c

      # Free-threaded Python has no stable interface, so it gets a wheel of its own.
      - uses: actions/setup-python@v5
        with:
          python-version: 3.14t
      - run: rm -r target/python-tools && cargo xtask python

      # An artifact keeps neither links nor modes.
      - run: for build in reversi-c reversi-c-mini; do tar -czf "$build-${{ matrix.os }}.tar.gz" $build; done
        working-directory: target/dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            target/dist/*.whl
            target/dist/*.tar.gz

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: cargo xtask js
      - run: cargo xtask web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: |
            target/dist/*.tgz
            target/web/
