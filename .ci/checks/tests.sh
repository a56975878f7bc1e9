#!/bin/sh
# The unit, snapshot and end-to-end tests.
exec cargo test --quiet --no-fail-fast
