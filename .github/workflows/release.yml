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
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, since a program runs on no older C library than it was built with.
          - { system: linux, runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { system: windows, runner: ubuntu-latest, container: "rust:1-bookworm" }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - if: runner.os == 'macOS'
        run: rustup update stable --no-self-update && rustup default stable
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/dist/*

  test:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-latest
            install: sudo apt-get update && sudo apt-get install -y libasound2-dev libgl1-mesa-dri xvfb ./dist/*.deb
            program: xvfb-run -a tafelrunde
          - system: windows
            runner: windows-latest
            install: 7z x dist/*.zip -odist
            program: dist/tafelrunde.com
          - system: macos
            runner: macos-latest
            install: hdiutil attach dist/*.dmg
            program: /Volumes/Tafelrunde/Tafelrunde.app/Contents/MacOS/tafelrunde
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: ${{ matrix.system }}
          path: dist
      - run: ${{ matrix.install }}
      - name: Open the data folder and the network
        run: |
          ${{ matrix.program }} doctor --json | tee doctor.json
          jq -e '[.findings[] | select(.ok) | .check] | contains(["data", "interfaces"])' doctor.json
      # Only Linux's machine is sure to have OpenGL. The finding names a driver wherever there is one.
      - name: Draw a scene
        run: |
          jq -e --arg system ${{ matrix.system }} \
            '.findings[] | select(.check == "graphics") | .ok or (.driver == null and $system != "linux")' doctor.json
      - name: Play a match
        run: ${{ matrix.program }} --offline simulate sold --bots normal,normal --games 10
      - name: Run the portable tests
        run: |
          rustup update stable --no-self-update
          cargo +stable test --locked --lib --test architecture

  publish:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
