#!/usr/bin/env bash
# The AWS provider against the recordings of hashicorp/aws, which is too large to run here. See docs/aws.md.
set -euo pipefail

. .ci/shared.sh
export TF_DISABLE_PLUGIN_TLS=1
ours=$PROVIDERS/terraform-provider-aws
limit_hooks aws 400

cd tests/parity
./setup
./schema-diff --provider "$ours" eks/schema.json
./coverage --schema eks/schema.json --min-attributes 90 --min-calls 100 eks/cases/*/
for cli in terraform tofu; do
  ./run --provider "$ours" --cli $cli eks/cases/*/
done
python3 -m unittest eks.test_provider
