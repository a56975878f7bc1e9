#!/usr/bin/env bash
# The Google provider with an original of each protocol. See docs/original.md.
set -euo pipefail

RESTAPI=${RESTAPI:-$(find target/programs/ -type f -name 'terraform-provider-restapi_*' | head -n 1)}
: "${RESTAPI:?is not installed; delete target/programs and run .ci/run again}"
ORIGINAL_CACHE=$(mktemp -d)
trap 'rm -rf "$ORIGINAL_CACHE"' EXIT
export RESTAPI ORIGINAL_CACHE PYTHONPATH=tests/parity:tests/original

python3 -m unittest test_journeys test_child
SPECFORM_CLI=tofu python3 -m unittest test_journeys
