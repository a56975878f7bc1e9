#!/bin/sh
# The kOps provider against its reference: schema, examples (also on a real S3 server), real manifests and the CRDs.
set -eu
reference=$SHARED/reference/kops
for cli in terraform tofu; do
  "$SHARED/parity/schema-diff" --cli $cli --provider "$PROVIDERS/terraform-provider-kops" "$reference/schema.json"
done
lines=$(cat specs/kops/hooks/*.rs | wc -l)
[ "$lines" -le 500 ] || { echo "the hooks have $lines lines, and may have 500"; exit 1; }

. .ci/s3-server.sh
run() { python3 -m unittest discover --start-directory tests/kops "$@"; }
SPECFORM_CLI=tofu run --pattern test_examples.py &
tofu=$!
status=0
run || status=1
wait "$tofu"
exit "$status"
