# A tag such as v0.1.0 builds an archive for each system and puts them in a draft release.
# A run by hand only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With the C runtime inside it, it needs nothing installed.
          - { runner: windows-2022, binary: worldloom.exe, rustflags: -C target-feature=+crt-static }
          - { runner: macos-15, binary: worldloom }
          - { runner: macos-15-intel, binary: worldloom }
          # The binary runs wherever glibc is at least as new as the runner's.
          - { runner: ubuntu-22.04, binary: worldloom }
          - { runner: ubuntu-22.04-arm, binary: worldloom }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - run: git config --global core.longpaths true
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Hold this system's blocks to the conformance cases
        run: cargo test --release --locked --package worldloom-cli --test conformance
      - run: cargo build --release --locked --package worldloom-cli
      - run: python scripts/make-archive "target/release/$BINARY" ${TAG:+--tag "$TAG"}
        env:
          BINARY: ${{ matrix.binary }}
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.runner }}
          path: target/dist/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
