# Tests on three systems. A tag such as v0.1.0 also builds the packages, and attaches them to a release.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    # Debian, for its Chromium. A test mounts a disk of its own.
    container:
      image: rust:1.95-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" && .ci/run

  test-others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN"
      # The tests in a real window and a real browser are Linux's alone.
      - run: cargo test --release --locked --lib --test cli --test sound

  # Debian 12's C library is old enough for the binary to run on most distributions.
  package-linux-and-windows:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN"
      - run: scripts/package-linux && scripts/package-deb && scripts/package-windows
      - uses: actions/upload-artifact@v6
        with:
          name: linux-and-windows
          path: target/twentyfour[-_]*

  package-macos:
    if: github.ref_type == 'tag'
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" && scripts/package-macos
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: target/twentyfour[-_]*

  release:
    needs: [test-linux, test-others, package-linux-and-windows, package-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum twentyfour* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes twentyfour* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
