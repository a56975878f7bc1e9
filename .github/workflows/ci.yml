name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  review:
    name: What users will see
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      # A pull request is checked out merged, so its first parent is the base.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - run: rustup update stable && rustup default stable
      - uses: Swatinem/rust-cache@v2
      - name: Report on the changes to the specs
        shell: bash
        run: cargo run --locked -- diff HEAD^1 --format markdown | tee -a "$GITHUB_STEP_SUMMARY"

  test:
    name: Test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: cargo fetch --locked
      - name: Prepare for the platforms check, which runs in a user namespace
        run: |
          rustup target add {x86_64,aarch64}-unknown-linux-musl x86_64-pc-windows-gnu
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # It installs Terraform, OpenTofu and the servers, and ends by naming the comparisons that a lone clone skips.
      - run: .ci/run
