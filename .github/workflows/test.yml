name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      # Debian 12, which has Chromium as a package. The tests make network namespaces, which takes privileges.
      image: rust:1-bookworm
      options: --privileged
    steps:
      - uses: actions/checkout@v7
      - run: scripts/test
