#!/bin/sh
# The OCM and Open Telekom Cloud fakes, the signing vectors and the request checker, tested on their own.
set -eu
. .ci/shared.sh
# These tests skip themselves.
can_compare "the fakes' signer, request checker and cases with upstream's vectors, API descriptions and schemas" || true
cd tests/parity
python3 -m unittest ocm.test_fake otc.test_fake acceptance.test_checks
