#!/bin/sh
# With no edits, the drafts of real APIs and of the awkward ones in tests/import/ build, and Terraform loads them.
set -eu
. .ci/shared.sh
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Only the providers' own crates are compiled.
export SPECFORM_CHECKOUT="$root" CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}"
"$SPECFORM" init "$scratch" > /dev/null
cd "$scratch"
while read -r name file; do
  case $file in "$SHARED"/*) can_compare "the drafts of ${file##*/}" || continue ;; esac
  "$SPECFORM" import "$file" --provider "$name" --all > summary
  if grep 'does not pass the checks' summary; then exit 1; fi
done <<EOF
stackit $SHARED/reference/apis/stackit-ske.v2.json
exoscale $SHARED/reference/apis/exoscale.v2.yaml
forge $SHARED/reference/apis/gitea.v1.swagger.json
ocm $SHARED/reference/rhcs/clusters_mgmt.v1.openapi.json
cce $SHARED/reference/opentelekomcloud/cce.v3.swagger.yaml
gke $SHARED/reference/google/container.v1.json
crds $SHARED/reference/kops/crds/kops.k8s.io_clusters.yaml
crds $SHARED/reference/kops/crds/kops.k8s.io_instancegroups.yaml
garden $root/tests/import/crds.yaml
fleet $root/tests/import/fleet.yaml
awkward $root/tests/import/awkward.yaml
library $root/tests/import/library.json
EOF
# A real provider too. Its `original` also gives the runtime the features that takeover.sh builds it with.
restapi=$(find "$root/target/programs/" -type f -name 'terraform-provider-restapi_*' | head -n 1)
restapi=${RESTAPI:-$restapi}
"$SPECFORM" import "$restapi" --provider restapi --all > summary
if grep '^Differs\|^Skipped' summary; then exit 1; fi
export SPECFORM_ORIGINAL_RESTAPI=off
"$SPECFORM" build --debug

# Terraform reads a provider's schema without configuring it, so nothing here calls an API.
mkdir config
for folder in specs/*/; do
  name=$(basename "$folder")
  echo "terraform {
  required_providers { $name = { source = \"local/$name\" } }
}" > config/main.tf
  CHECKPOINT_DISABLE=1 TF_CLI_CONFIG_FILE="$scratch/target/providers/dev.tfrc" \
    terraform -chdir=config providers schema -json > schema.json
  drafted=$(cat "$folder"*.yaml | grep -c '^resource:')
  loaded=$(python3 -c 'import json; print(*(len(p["resource_schemas"]) for p in json.load(open("schema.json"))["provider_schemas"].values()))')
  echo "$name: Terraform loads $loaded of $drafted resources"
  [ "$loaded" = "$drafted" ]
done

# Each test would generate the large drafts again. Without gke the runtime would lose a feature, and be compiled again.
rm -rf specs/exoscale specs/forge specs/ocm specs/cce specs/crds
for name in fleet garden library; do "$SPECFORM" test "$name"; done
