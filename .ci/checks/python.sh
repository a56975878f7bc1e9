#!/usr/bin/env bash
# Lints all Python, tests the parity harness and checks how much its recordings cover.
set -euo pipefail

tools=target/python-tools
[ -x $tools/bin/pip ] || python3 -m venv $tools
$tools/bin/pip install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0 types-PyYAML==6.0.12.20261223

# Commands have no .py suffix, so they are found by their first line.
mapfile -t files < <({ git ls-files '*.py'; git grep -l '^#!/usr/bin/env python3' -- ':!*.*'; } | sort -u)
mapfile -t typed < <(printf '%s\n' "${files[@]}" | grep -v '/test_[^/]*\.py$')
$tools/bin/ruff check "${files[@]}"
$tools/bin/ruff format --check "${files[@]}"
$tools/bin/mypy "${typed[@]}"

tests/parity/setup
(cd tests/parity && python3 -m unittest test_harness)
tests/parity/coverage --provider "$PEER" --min-attributes 99 --min-calls 100
