#!/usr/bin/env bash
# The Google provider against the schema and the recordings of hashicorp/google. See docs/google.md.
set -euo pipefail

. .ci/shared.sh
ours=$PROVIDERS/terraform-provider-google

cd tests/parity
./setup
if can_compare "the schema of google with upstream's"; then
  ./schema-diff --provider "$ours" "$SHARED/reference/google/schema.json"
fi
./run --provider "$ours" --jobs 2 cases/*

# The cases are many, so OpenTofu and the takeover each get a part that has every type in it.
./run --provider "$ours" --jobs 2 --cli tofu cases/{aws-cluster-and-pool,data-sources,gke-{failures,many-updates,module}}
./run --provider "$ours" --jobs 2 --peer "$PEER" --takeover \
  cases/{aws-cluster-and-pool,gke-{autopilot,cluster-every-attribute,module,pool-every-attribute}}

if can_compare "google with upstream on replies from the real GKE"; then
  ./replay --provider "$ours" --peer "$PEER" "$SHARED"/parity/replies/*.json
fi
./differential --provider "$ours" --peer "$PEER" --sequences 6

hook_lines=$(cat ../../specs/google/hooks/*.rs | wc -l)
[ "$hook_lines" -le 400 ] || { echo "google's hooks have $hook_lines lines, and may have 400."; exit 1; }

can_compare "the validators of google with upstream's" || GLOBIGNORE=gke_tests/test_validation.py
printf '%s\n' gke_tests/test_*.py | xargs -n 1 -P 2 python3 -m unittest
