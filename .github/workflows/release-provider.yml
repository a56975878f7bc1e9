# The tag google/v0.2.0 publishes that provider, and google@beta/v0.2.0 that edition. The registries want a repository for
# each, so its docs and files go to terraform-provider-google of the same owner, which the secret PROVIDERS_TOKEN can write to.
name: Release a provider

on:
  push:
    tags: ["*/v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    # A Mac has Apple's SDK, and zig compiles for the other platforms.
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check the tag
        run: grep -xF "version = \"${GITHUB_REF_NAME#*/v}\"" "generated/${GITHUB_REF_NAME%/*}/Cargo.toml"
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Install the toolchains
        run: |
          rustup update stable && rustup default stable
          rustup target add {x86_64,aarch64}-{unknown-linux-musl,apple-darwin} x86_64-pc-windows-gnu
          pip install cargo-zigbuild==0.24.0 ziglang==0.17.1
      - name: Package
        run: |
          name=${GITHUB_REF_NAME%/*}
          cargo run --locked -- generate --check
          cargo run --locked -- package "$name" --all-platforms
          mv "target/dist/$name-${GITHUB_REF_NAME#*/v}" target/files
          cp -R "generated/$name/docs" LICENSE target/files/
      - uses: actions/upload-artifact@v4
        with:
          name: files
          path: target/files

  # A job of its own, so that no dependency's build script runs beside the secrets.
  publish:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: files
      - name: Sign the checksums
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
          PASSPHRASE: ${{ secrets.PASSPHRASE }}
        run: |
          gpg --batch --import <<< "${GPG_PRIVATE_KEY:?set this secret in the settings of the repository}"
          gpg --batch --pinentry-mode loopback --passphrase-fd 0 --detach-sign ./*_SHA256SUMS <<< "$PASSPHRASE"
      - name: Publish
        env:
          GH_TOKEN: ${{ secrets.PROVIDERS_TOKEN }}
        run: |
          sums=$(echo terraform-provider-*_SHA256SUMS)
          repository=$GITHUB_REPOSITORY_OWNER/${sums%%_*} tag=${GITHUB_REF_NAME#*/}
          gh auth setup-git
          gh repo clone "$repository" published
          rm -rf published/docs
          mv docs LICENSE published/
          git -C published add --all
          git -C published -c user.name="$GITHUB_ACTOR" -c user.email="$GITHUB_ACTOR@users.noreply.github.com" \
            commit --allow-empty --message "Release $tag"
          git -C published tag "$tag"
          git -C published push --atomic origin HEAD "$tag"
          [[ $tag != *-* ]] || set -- --prerelease
          gh release create "$tag" ./terraform-provider-* --repo "$repository" --verify-tag "$@" \
            --notes "Built from $GITHUB_REPOSITORY@$GITHUB_SHA."
