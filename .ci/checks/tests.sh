#!/bin/sh
# The unit, snapshot and end-to-end tests. Under .ci/run, compiling them and the providers lints both; see .ci/rustc.
exec cargo test --quiet
