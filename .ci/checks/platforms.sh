#!/bin/sh
# The static amd64 provider applies from an empty root, and is type-checked for arm64 and Windows. See docs/platforms.md.
exec tests/platforms/run
