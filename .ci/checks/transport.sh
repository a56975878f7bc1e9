#!/bin/sh
# The runtime's store against a real S3 server, and its YAML against an independent reader.
set -eu
. .ci/s3-server.sh
cargo test -p specform-runtime --all-features --test transport -- --ignored
