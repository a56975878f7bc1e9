#!/bin/sh
# Both editions of the kOps provider against references: schema, examples (also on a real S3 server), real manifests, CRDs.
set -eu
. .ci/shared.sh
limit_hooks kops 850
[ -n "${KOPS_SOURCE:-}" ] || echo "SKIPPED, NOT TESTED: kops@v1_36 with the CRDs and manifests of kOps 1.36, as KOPS_SOURCE names no checkout"

run() { python3 -m unittest discover --start-directory tests/kops "$@"; }
if ! can_compare "kops with upstream's schema, state and examples, and with kOps's manifests and CRDs"; then
  run # Those tests skip themselves.
  exit
fi

for cli in terraform tofu; do
  tests/parity/schema-diff --cli $cli --provider "$PROVIDERS/terraform-provider-kops" "$SHARED/reference/kops/schema.json"
done
. .ci/s3-server.sh
SPECFORM_CLI=tofu run --pattern test_examples.py &
tofu=$!
status=0
run || status=1
wait "$tofu"
exit "$status"
