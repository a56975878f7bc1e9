#!/bin/sh
# `specform probe` against a server with known habits. The tutorial runs it against a real one.
set -eu
export SPECFORM_CHECKOUT="$PWD" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
python3 -m pytest --quiet tests/probe
