#!/bin/sh
# The runtime's store against a real S3 server, and its YAML against an independent reader.
set -eu
. .ci/s3-server.sh
# With --workspace the runtime has all its features, and nothing is compiled again.
cargo test --workspace --test transport -- --ignored
