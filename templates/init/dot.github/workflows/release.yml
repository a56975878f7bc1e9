# Pushing the tag v1.4.0 to the repository terraform-provider-NAME publishes version 1.4.0 of the provider NAME, in the form
# that the Terraform and OpenTofu registries read. It needs the two variables that specform.yml names, and these secrets:
#   GPG_PRIVATE_KEY  an RSA key, from `gpg --armor --export-secret-keys KEY`; give its public part to each registry
#   PASSPHRASE       its passphrase, if it has one
name: release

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
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Check the tag and the docs
        run: |
          type=${GITHUB_REPOSITORY#*/terraform-provider-} version=${GITHUB_REF_NAME#v} name=
          fail() { echo "::error::$1"; exit 1; }
          indexes=$(grep -l "source *= \".*/$type\"" generated/*/docs/index.md) ||
            fail "Name the repository terraform-provider-NAME, where NAME ends the provider's source."
          # Several editions may have one source, each with its own version.
          for folder in $(cut -d / -f 2 <<< "$indexes"); do
            if grep -qxF "version = \"$version\"" "generated/$folder/Cargo.toml"; then name=$folder; fi
          done
          [ -n "$name" ] || fail "Set the version in provider.yaml to $version, run specform, and tag that commit."
          # The registries read docs/ at the tag. Other files may be there too, such as guides/.
          (cd "generated/$name" && find docs -type f) | while read -r page; do
            cmp -s "generated/$name/$page" "$page" || fail "$page is out of date. Run: cp -R generated/$name/docs ."
          done
          printf 'NAME=%s\nVERSION=%s\n' "$name" "$version" >> "$GITHUB_ENV"

      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Install specform and the toolchains
        env:
          SPECFORM_REPOSITORY: ${{ vars.SPECFORM_REPOSITORY }}
          SPECFORM_REVISION: ${{ vars.SPECFORM_REVISION }}
        run: |
          rustup update stable && rustup default stable
          rustup target add {x86_64,aarch64}-{unknown-linux-musl,apple-darwin} x86_64-pc-windows-gnu
          pip install cargo-zigbuild==0.24.0 ziglang==0.17.1
          cargo install --locked specform \
            --git "${SPECFORM_REPOSITORY:?set this variable in the settings of the repository}" \
            --rev "${SPECFORM_REVISION:?set this variable in the settings of the repository}"

      - name: Package
        run: |
          specform generate --check
          specform package "$NAME" --all-platforms
          mv "target/dist/$NAME-$VERSION" target/files
      - uses: actions/upload-artifact@v4
        with:
          name: files
          path: target/files

  # A job of its own, so that no dependency's build script runs beside the key.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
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
          GH_TOKEN: ${{ github.token }}
        run: |
          [[ $GITHUB_REF_NAME != *-* ]] || set -- --prerelease
          gh release create "$GITHUB_REF_NAME" ./terraform-provider-* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes "$@"
