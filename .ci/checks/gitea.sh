#!/bin/sh
# The worked example of docs/gitea.md, against a real Gitea server on loopback.
set -eu
. .ci/gitea-server.sh

cp -R "$root/examples/gitea/specs" "$root/examples/gitea/config" .
export SPECFORM_CHECKOUT="$root" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}"
"$SPECFORM" build --debug

api() { # METHOD PATH [BODY]
  curl --silent --noproxy '*' -X "$1" "$GITEA_URL/api/v1/$2" -H "Authorization: token $GITEA_TOKEN" \
    -H 'Content-Type: application/json' ${3:+--data "$3"}
}
has() { # PATH TEXT: what the server itself says
  api GET "$1" | grep -qF "$2" || { echo "GET $1 lacks $2:" && api GET "$1" && exit 1; }
}
tf() { # TEXT ARGUMENTS...: the command succeeds and prints the text
  expected=$1
  shift
  TF_CLI_ARGS=-no-color TF_INPUT=0 CHECKPOINT_DISABLE=1 TF_CLI_CONFIG_FILE="$scratch/target/providers/dev.tfrc" \
    terraform -chdir=config "$@" > "$scratch/output" 2>&1 && grep -F "$expected" "$scratch/output" && return
  echo "terraform $* should have printed: $expected" && cat "$scratch/output" && exit 1
}

echo '== create'
tf '3 added, 0 changed, 0 destroyed' apply -auto-approve
tf 'No changes.' plan
has orgs/acme '"full_name":"Acme Tools"'
has repos/acme/anvil '"private":true'
has repos/acme/anvil/topics '["rust","tools"]'
team=$(api GET orgs/acme/teams | python3 -c '
import json, sys
print(*(team["id"] for team in json.load(sys.stdin) if team["name"] == "builders"))')
has "teams/$team" '"repo.code":"read"'

echo '== update'
export TF_VAR_access=write
tf '0 added, 1 changed, 0 destroyed' apply -auto-approve
tf 'No changes.' plan
has "teams/$team" '"repo.code":"write"'

echo '== drift'
api PATCH orgs/acme '{"full_name": "Someone else"}' > /dev/null
api PATCH "teams/$team" '{"name": "renamed"}' > /dev/null
api PATCH repos/acme/anvil '{"private": false}' > /dev/null
tf '0 added, 3 changed, 0 destroyed' apply -auto-approve
has orgs/acme '"full_name":"Acme Tools"'
has "teams/$team" '"name":"builders"'
has repos/acme/anvil '"private":true'
api DELETE repos/acme/anvil
tf '1 added, 0 changed, 0 destroyed' apply -auto-approve

echo '== import'
rm config/terraform.tfstate
tf 'Import successful' import gitea_organization.acme acme
tf 'Import successful' import gitea_team.builders "$team"
tf 'Import successful' import gitea_repository.anvil acme/anvil
tf 'No changes.' plan

echo '== destroy'
tf '3 destroyed' destroy -auto-approve
[ "$(api GET orgs)" = '[]' ]

echo '== record'
"$SPECFORM" test gitea --real --record
[ "$(api GET orgs)" = '[]' ]
if grep -rF -e "$GITEA_TOKEN" -e 127.0.0.1 -e ":$port" recordings; then exit 1; fi

echo '== a test that fails leaves nothing behind'
sed -i 's/, body: { permission: read }//' specs/gitea/team.yaml
if "$SPECFORM" test gitea --real --resource team > output 2>&1; then cat output && exit 1; fi
grep 'clean up, FAILED' output
[ "$(api GET orgs)" = '[]' ]

echo '== replay, with no server and no token'
kill "$server"
wait "$server" || true
server=
unset GITEA_URL GITEA_TOKEN
if "$SPECFORM" test --replay --resource team > output 2>&1; then cat output && exit 1; fi
grep -A 2 'body.permission' output
cp "$root/examples/gitea/specs/gitea/team.yaml" specs/gitea/
"$SPECFORM" test --replay > output 2>&1 || { cat output && exit 1; }
grep -B 3 '^3 passed, 0 failed, 0 skipped' output
