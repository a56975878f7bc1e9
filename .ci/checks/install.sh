#!/bin/sh
# A project outside this repository builds from what the command carries, and the crate's package holds all of that.
set -eu
[ -z "$(git ls-files --stage | grep ^120000)" ] || { echo "a checkout must not need symbolic links"; exit 1; }
packaged=$(.ci/package --list)
for file in $(find constructs/src core/src runtime/src templates -type f) Cargo.lock.in core/Cargo.toml.in; do
  echo "$packaged" | grep -qxF "carried/$file" || { echo "the package leaves out $file"; exit 1; }
done

# The target folder is shared, so that dependencies with the same features are not compiled again.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
unset SPECFORM_CHECKOUT
command=$(realpath "$SPECFORM")
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
"$command" init "$project"
cp -r tests/fixtures/specs/minimal "$project/specs/outside"
cd "$project"
"$command" build --debug
"$command" generate --check

echo 'terraform {
  required_providers { outside = { source = "local/outside" } }
}
resource "outside_note" "a" { name = "a" }' > main.tf
CHECKPOINT_DISABLE=1 TF_CLI_CONFIG_FILE=target/providers/dev.tfrc terraform plan -no-color | grep '1 to add'

# A second project compiles only its own crate, although its copy of the runtime is newer.
"$command" init second
cp -r specs/outside second/specs/
cd second
[ "$("$command" build --debug 2>&1 | awk '$1 == "Compiling" { print $2 }')" = terraform-provider-outside ]
