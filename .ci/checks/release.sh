#!/bin/sh
# The workflows, the examples in every provider's docs, and a signed release.
set -eu
root=$PWD
scratch=$(mktemp -d)
export GNUPGHOME="$scratch/gnupg"
mkdir -m 700 "$GNUPGHOME"
trap 'gpgconf --kill gpg-agent; rm -rf "$scratch"' EXIT

"$SPECFORM" init "$scratch/project" > /dev/null
actionlint .github/workflows/*.yml "$scratch"/project/.github/workflows/*.yml

# Writes the `terraform` blocks of a page to 1.tf, 2.tf and so on.
extract() {
  mkdir -p "$2"
  awk -v folder="$2" '/^```+$/ { file = "" } file { print > file } /^```+terraform$/ { file = folder "/" ++count ".tf" }' "$1"
}

validate() {
  terraform -chdir="$1" validate -no-color > "$scratch/output" 2>&1 || {
    echo "an example in $2 is not valid:"
    cat "$scratch/output"
    exit 1
  }
}

export TF_CLI_CONFIG_FILE="$PROVIDERS/dev.tfrc" CHECKPOINT_DISABLE=1 GOGC=400
for index in generated/*/docs/index.md; do
  extract "$index" "$scratch/$index"
  validate "$scratch/$index" "$index"
  for page in "${index%index.md}"*/*.md; do
    blocks="$scratch/$page"
    module="$blocks/module"
    extract "$page" "$blocks"
    mkdir "$module"
    cp "$blocks/1.tf" "$module/example.tf"
    grep -q required_providers "$blocks/1.tf" || sed '/^}/q' "$scratch/$index/1.tf" > "$module/versions.tf"
    # The example with each block that follows it in turn, since an object can be imported only once.
    [ -f "$blocks/2.tf" ] || validate "$module" "$page"
    for block in "$blocks"/[2-9].tf; do
      [ -f "$block" ] || continue
      cp "$block" "$module/block.tf"
      validate "$module" "$page"
    done
  done
  echo "${index%/index.md}: the examples are valid"
done

export SPECFORM_CHECKOUT="$root" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}"
cp -R tests/fixtures/specs/minimal "$scratch/project/specs/signed"
cd "$scratch/project"
gpg --batch --quiet --passphrase '' --quick-generate-key releases@example.com rsa2048 sign 1d
"$SPECFORM" package signed --debug --gpg-key releases@example.com
sums=target/dist/signed-0.1.0/terraform-provider-signed_0.1.0_SHA256SUMS
gpg --verify "$sums.sig" "$sums"
unzip -l target/dist/signed-0.1.0/*.zip | grep 'terraform-provider-signed_v0.1.0$'
if "$SPECFORM" package signed --debug --gpg-key nobody@example.com > "$scratch/output" 2>&1; then
  echo "package succeeded with a key that gpg does not have"
  exit 1
fi
grep 'cannot sign with' "$scratch/output"
