# Builds the arcade and the lab for each desktop, and publishes the site from main.
name: Ship

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      # Where the game's links open: the repository's variable, or else its usual place on Pages.
      FAIRSTEP_WEB_ADDRESS: ${{ vars.FAIRSTEP_WEB_ADDRESS || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libudev-dev libwayland-dev
      - run: cargo build --locked --release --package fairstep --package fairstep-lab
      - name: The stored replays play to the same results on this system
        run: target/release/fairstep-lab verify tests/golden/*.fairstep
      - name: The game prints its help, though on Windows it opens no console
        run: target/release/fairstep --help | grep Usage
      - name: The programs need no C runtime beside them
        if: runner.os == 'Windows'
        run: if grep -il vcruntime140 target/release/fairstep{,-lab}.exe; then exit 1; fi
      # An archive keeps the programs executable, which an artifact alone does not.
      - name: Pack
        run: |
          suffix=$([[ $RUNNER_OS == Windows ]] && echo .exe || true)
          mkdir fairstep
          cp target/release/fairstep{,-lab}"$suffix" README.md LICENSE-* crates/render/font/OFL.txt fairstep/
          tar czf "fairstep-$RUNNER_OS-$RUNNER_ARCH.tar.gz" fairstep
      - uses: actions/upload-artifact@v4
        with:
          name: fairstep-${{ runner.os }}
          path: fairstep-*.tar.gz

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: |
            . -> target/web-build
            ship -> ../target/ship-build
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: [test, site]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
