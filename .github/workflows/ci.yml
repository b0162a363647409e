name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CARGO_INCREMENTAL: "0"
  CARGO_TERM_COLOR: always
  # The oldest Rust that Cargo.toml allows.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: cargo fmt --all --check
      - run: cargo test --workspace --locked
      - run: cargo clippy --workspace --all-targets -- --deny warnings
      - run: cargo clippy --no-default-features -- --deny warnings
      - run: cargo clippy --no-default-features --features cli -- --deny warnings

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --component clippy --target wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - run: cargo clippy --target wasm32-unknown-unknown --package lemmus --package lemmus-parade --no-default-features --features lemmus/browser -- --deny warnings
      - run: sudo apt-get update && sudo apt-get install --yes libegl1 libgl1-mesa-dri libxkbcommon-x11-0 xdotool xvfb
      - run: cargo xtask web
      - run: cargo build --locked
      - run: npm ci && npm run check && npm test
        working-directory: web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  publish:
    if: github.ref == 'refs/heads/main'
    needs: [test, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  archive:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, site]
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --target wasm32-unknown-unknown
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: lemmus-${{ matrix.os }}
          path: target/dist/lemmus-*
          if-no-files-found: error
