#!/bin/sh
# The tutorial and the pages that go on from it, command by command. See docs/contributing.md.
set -eu
python3 -m unittest discover --start-directory tests/manual

# Only the pages' own providers are compiled.
export SPECFORM_CHECKOUT="$PWD" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
. .ci/gitea-server.sh
cd "$root"
tests/manual/follow docs/tutorial.md docs/hooks.md docs/debugging.md
