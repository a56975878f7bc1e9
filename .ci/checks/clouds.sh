#!/bin/sh
# The rhcs and opentelekomcloud providers against upstream's schemas, the fakes and the API descriptions.
set -eu
. .ci/shared.sh
limit_hooks rhcs 400
limit_hooks opentelekomcloud 400

if can_compare "the opentelekomcloud signer with upstream's signing vectors"; then
  # With --workspace the runtime has the features that it was built with already.
  SIGNING_VECTORS="$SHARED/reference/opentelekomcloud/signing-vectors.json" \
    cargo test --quiet --manifest-path generated/Cargo.toml --target-dir "${CARGO_TARGET_DIR:-target}" \
    --workspace --bin terraform-provider-opentelekomcloud -- --ignored | grep 'ok. 1 passed'
fi

log=$(mktemp)
trap 'rm -f "$log"' EXIT
status=0
for name in rhcs opentelekomcloud; do
  provider="$PROVIDERS/terraform-provider-$name"
  if can_compare "the schema of $name with upstream's"; then
    tests/parity/schema-diff --provider "$provider" "$SHARED/reference/$name/schema.json"
  fi
  tests/parity/accept "$name" --provider "$provider" --cli tofu > "$log" 2>&1 &
  echo "-- $name under Terraform"
  tests/parity/accept "$name" --provider "$provider" --cli terraform || status=1
  wait $! || status=1
  echo "-- $name under OpenTofu"
  cat "$log"
done
exit $status
