# shellcheck shell=sh
# Sourced: runs SeaweedFS on loopback until the shell exits, with the bucket `state` at $TEST_S3_ENDPOINT.
data=$(mktemp -d)
echo '{"identities": [{"name": "test", "actions": ["Admin", "Read", "Write", "List"],
  "credentials": [{"accessKey": "dummy-id", "secretKey": "dummy-secret"}]}]}' > "$data/s3.json"

# shellcheck disable=SC2046 # eight free ports, as $1 to $8
set -- $(python3 -c '
import socket
print(*(held.getsockname()[1] for held in [socket.create_server(("127.0.0.1", 0)) for _ in range(8)]))')
weed server -dir="$data" -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -master.volumeSizeLimitMB=16 \
  -master.port="$1" -master.port.grpc="$2" -volume.port="$3" -volume.port.grpc="$4" \
  -filer.port="$5" -filer.port.grpc="$6" -filer.localSocket="$data/filer.sock" \
  -s3 -s3.port="$7" -s3.port.grpc="$8" -s3.port.iceberg=0 -s3.localSocket="$data/s3.sock" -s3.config="$data/s3.json" \
  > "$data/log" 2>&1 &
server=$!
trap 'kill -KILL "$server"; rm -rf "$data"' EXIT

export TEST_S3_ENDPOINT="http://127.0.0.1:$7"
curl --silent --fail --retry 60 --retry-delay 1 --retry-all-errors --noproxy '*' --output /dev/null -X PUT \
  --aws-sigv4 aws:amz:us-east-1:s3 --user dummy-id:dummy-secret -H 'x-amz-content-sha256: UNSIGNED-PAYLOAD' \
  "$TEST_S3_ENDPOINT/state" || { tail -20 "$data/log"; exit 1; }
