#!/usr/bin/env bash
# The format of the Rust, and that the general code names no provider.
set -euo pipefail
cargo fmt --check
git ls-files -z '*/hooks/*.rs' ':!tests/compat' | xargs -0 rustfmt --edition 2024 --check
if git grep -niwE 'rhcs|opentelekomcloud|kops|gke' -- core generator runtime constructs/src; then
  echo "The general code names a provider."
  exit 1
fi
