#!/bin/sh
# The Cluster API provider and fresh drafts, against a real API server. See docs/kubernetes.md.
set -eu
. .ci/shared.sh
# Those tests skip themselves.
can_compare "the Cluster API provider and the page on Karpenter with those projects' definitions" || true
export SPECFORM_CHECKOUT="$PWD" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
python3 -m pytest --quiet tests/kubernetes
