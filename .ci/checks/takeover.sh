#!/bin/sh
# docs/takeover.md, command by command, with the real hashicorp/google and a fake of its API.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export SPECFORM_CHECKOUT="$PWD" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}" ORIGINAL="$PEER" GOGC=400

tests/parity/setup > /dev/null
cp "$(cd tests/parity && python3 -c 'from gcp import descriptions as it; print(it.FOLDER / it.LOGGING)')" "$scratch/logging.json"
# In place of `terraform init`.
export TF_CLI_CONFIG_FILE="$scratch/original.tfrc"
echo "provider_installation { dev_overrides { \"hashicorp/google\" = \"${PEER%/*}\" } }" > "$TF_CLI_CONFIG_FILE"
# Outside the default universe the original skips its userinfo call, which has no endpoint setting.
mkdir "$scratch/live"
echo 'provider "google" { universe_domain = "takeover.invalid" }' > "$scratch/live/fake_override.tf"

tests/manual/fake_logging.py tests/manual/follow --keep "$scratch" docs/takeover.md
