#!/bin/sh
# The OCM and Open Telekom Cloud fakes, the signing vectors and the request checker, tested on their own.
set -eu
SHARED=$(cd "$SHARED" && pwd)
cd tests/parity
python3 -m unittest ocm.test_fake otc.test_fake acceptance.test_checks
