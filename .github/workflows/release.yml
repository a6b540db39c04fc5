name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a program runs on no older C library than it was built with.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - name: Build for Linux
        if: runner.os == 'Linux'
        run: scripts/package
      - name: Build for Windows
        if: runner.os == 'Windows'
        env:
          # So that it starts without Visual C++'s redistributable.
          RUSTFLAGS: -Ctarget-feature=+crt-static
        run: |
          cargo build --locked --release
          mkdir -p target/dist
          7z a target/dist/tafelrunde-windows-x86_64.zip ./target/release/tafelrunde.exe README.md LICENSE-* docs
      - name: Build for macOS
        if: runner.os == 'macOS'
        run: |
          for target in aarch64-apple-darwin x86_64-apple-darwin; do
            rustup target add "$target"
            cargo build --locked --release --target "$target"
          done
          mkdir -p target/dist target/release
          lipo -create -output target/release/tafelrunde target/*-apple-darwin/release/tafelrunde
          tar -czf target/dist/tafelrunde-macos.tar.gz README.md LICENSE-* docs -C target/release tafelrunde
      - name: Play a few games
        run: target/release/tafelrunde --offline simulate sold --bots normal,normal --games 10
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
