#!/bin/sh
# The README's quick start, and `specform test` on shipped specs and on fresh drafts of real APIs.
set -eu
. .ci/shared.sh
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

quickstart() { "$SPECFORM" mock google --config examples/quickstart -- terraform "$@" -no-color; }
rm -rf target/mock/google
quickstart apply -auto-approve | grep 'Apply complete! Resources: 2 added'
quickstart plan -detailed-exitcode > /dev/null
quickstart destroy -auto-approve | grep 'Resources: 2 destroyed'

"$SPECFORM" test --cli tofu

can_compare "specform test on drafts of the STACKIT and Exoscale APIs" || exit 0
export SPECFORM_CHECKOUT="$root" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}"
mkdir "$scratch/specs"
cd "$scratch"
"$SPECFORM" import "$SHARED/reference/apis/stackit-ske.v2.json" --provider stackit --resource cluster
"$SPECFORM" import "$SHARED/reference/apis/exoscale.v2.yaml" --provider exoscale \
  --resource sks_cluster --resource sks_nodepool
"$SPECFORM" test
