#!/usr/bin/env bash
# Lints all Python, tests the parity harness and checks how much its recordings cover.
set -euo pipefail

# Commands have no .py suffix, so they are found by their first line.
mapfile -t files < <({ git ls-files '*.py'; git grep -l '^#!/usr/bin/env python3' -- ':!*.*'; } | sort -u)
ruff check "${files[@]}"
ruff format --check "${files[@]}"
# One folder at a time, as several have a command named `run`.
for folder in benchmarks tests/*/; do
  printf '%s\n' "${files[@]}" | { grep "^$folder" | grep -v '/test_[^/]*\.py$' || true; } | xargs --no-run-if-empty mypy
done

(cd tests/parity && python3 -m unittest test_harness)
tests/parity/coverage --provider "$PEER" --min-attributes 99 --min-calls 100
