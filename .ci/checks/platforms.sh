#!/bin/sh
# The static amd64 provider applies from an empty root, and the arm64 and Windows ones compile and link.
exec tests/platforms/run
