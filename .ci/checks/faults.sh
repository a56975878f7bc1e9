#!/bin/sh
# A sample of the fault schedules, and that their judge can fail. See docs/faults.md.
set -eu
python3 -m unittest discover --start-directory tests/faults
tests/faults/run --sample 20
