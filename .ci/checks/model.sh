#!/bin/sh
# Random stories on random specs, and that their judge can fail. See docs/faults.md.
set -eu
python3 -m unittest discover --start-directory tests/model
SPECFORM_CHECKOUT="$PWD" tests/model/run --seed 2 --steps 2400
