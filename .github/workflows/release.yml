# The tag v0.2.0 publishes the `specform` command as a release of this repository.
name: Release specform

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    # A Mac has Apple's SDK, and zig compiles for the other platforms.
    runs-on: macos-latest
    strategy:
      matrix:
        target:
          - x86_64-unknown-linux-musl
          - aarch64-unknown-linux-musl
          - x86_64-apple-darwin
          - aarch64-apple-darwin
          - x86_64-pc-windows-gnu
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check the tag
        run: grep -xF "version = \"${GITHUB_REF_NAME#v}\"" generator/Cargo.toml
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Install the toolchain
        run: |
          rustup update stable && rustup default stable
          rustup target add "$TARGET"
          pip install cargo-zigbuild==0.24.0 ziglang==0.17.1
      - name: Build
        run: |
          command=zigbuild suffix=
          [[ $TARGET != *-darwin ]] || command=build
          [[ $TARGET != *-windows-* ]] || suffix=.exe
          cargo "$command" --locked --release --package specform --target "$TARGET"
          zip --junk-paths "specform_${GITHUB_REF_NAME#v}_$TARGET.zip" "target/$TARGET/release/specform$suffix" LICENSE
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: specform_*.zip

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Sign the checksums
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
          PASSPHRASE: ${{ secrets.PASSPHRASE }}
        run: |
          sha256sum specform_*.zip > "specform_${GITHUB_REF_NAME#v}_SHA256SUMS"
          gpg --batch --import <<< "${GPG_PRIVATE_KEY:?set this secret in the settings of the repository}"
          gpg --batch --pinentry-mode loopback --passphrase-fd 0 --detach-sign ./*_SHA256SUMS <<< "$PASSPHRASE"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          [[ $GITHUB_REF_NAME != *-* ]] || set -- --prerelease
          gh release create "$GITHUB_REF_NAME" ./specform_* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes "$@"
