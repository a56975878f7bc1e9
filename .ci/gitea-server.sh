# Sourced by a check. Starts a real Gitea on loopback, sets GITEA_URL and GITEA_TOKEN, and goes to an empty folder.
root=$PWD
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT

port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
export GITEA_URL="http://127.0.0.1:$port"
home=$scratch/server
mkdir "$home"
cat > "$home/app.ini" <<EOF
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = $port
ROOT_URL = $GITEA_URL/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[oauth2]
ENABLED = false
[cron.update_checker]
ENABLED = false
EOF

# Gitea refuses to run as root.
set -- env HOME="$home" "$(command -v gitea)" --work-path "$home" --config "$home/app.ini"
if [ "$(id -u)" = 0 ]; then
  chmod o+x "$scratch"
  chown -R nobody "$home"
  set -- setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups env USER=nobody "$@"
fi
cd "$scratch"
"$@" migrate > "$scratch/log" 2>&1 || { tail -20 "$scratch/log"; exit 1; }
"$@" admin user create --username tester --email tester@example.com --random-password --must-change-password=false \
  >> "$scratch/log"
GITEA_TOKEN=$("$@" admin user generate-access-token --username tester --scopes all --raw | tail -1)
export GITEA_TOKEN
"$@" web >> "$scratch/log" 2>&1 &
server=$!
curl --silent --fail --retry 120 --retry-delay 1 --retry-all-errors --noproxy '*' --output /dev/null \
  "$GITEA_URL/api/healthz" || { tail -20 "$scratch/log"; exit 1; }
