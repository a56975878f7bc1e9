#!/usr/bin/env bash
# The Azure provider against the recordings of hashicorp/azurerm, which is too large to run here. See docs/azurerm.md.
set -euo pipefail

. .ci/shared.sh
export TF_DISABLE_PLUGIN_TLS=1
ours=$PROVIDERS/terraform-provider-azurerm
limit_hooks azurerm 600

cd tests/parity
./setup
./schema-diff --provider "$ours" aks/schema.json
./coverage --schema aks/schema.json --min-attributes 100 --min-calls 100 aks/cases/*/
for cli in terraform tofu; do
  ./run --provider "$ours" --cli $cli --jobs 2 aks/cases/*/
done
python3 -m unittest aks.tests.test_rotation aks.tests.test_service
