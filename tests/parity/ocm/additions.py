"""What the rhcs provider has and upstream lacks."""

from acceptance.scenarios import expect_same_as_resource
from acceptance.trial import Trial, expect
from fake_rhcs import Fake

CLUSTER, POOL = "rhcs_cluster.demo", "rhcs_machine_pool.extra"


def data_sources(trial: Trial[Fake]) -> None:
    trial.change('resource "rhcs_machine_pool" "extra" {\n  labels = { tier = "web" }\n  aws_tags = { a = "b" }\n}\n')
    trial.add(f"""
        data "rhcs_cluster" "by_id" {{ id = {CLUSTER}.id }}
        data "rhcs_cluster" "by_name" {{ name = {CLUSTER}.name }}
        data "rhcs_machine_pool" "by_name" {{
          cluster = {CLUSTER}.id
          name    = {POOL}.name
        }}
        data "rhcs_machine_pool" "by_id" {{
          cluster = {CLUSTER}.id
          id      = {POOL}.id
        }}
        output "found" {{
          value = {{
            "{CLUSTER}" = [data.rhcs_cluster.by_id, data.rhcs_cluster.by_name]
            "{POOL}"    = [data.rhcs_machine_pool.by_name, data.rhcs_machine_pool.by_id]
          }}
        }}
    """)
    trial.apply()
    for address in (CLUSTER, POOL):
        for found in trial.outputs()["found"][address]:
            expect_same_as_resource(trial, found, address)
    trial.add('data "rhcs_cluster" "none" { name = "no-such-cluster" }')
    trial.failed_plan("no-such-cluster")


def write_only_secrets(trial: Trial[Fake]) -> None:
    """They reach the API and nothing else. OCM cannot take new keys, so a new version is refused."""
    trial.add('variable "secret" {\n  ephemeral = true\n}\n')
    trial.change("""
        resource "rhcs_cluster" "demo" {
          ccs_enabled                      = true
          aws_account_id                   = "123456789012"
          aws_access_key_id_wo             = "${var.secret}-id"
          aws_secret_access_key_wo         = var.secret
          aws_secret_access_key_wo_version = 1
        }
    """)
    trial.work.environment["TF_VAR_secret"] = secret = "dummy-aws-secret"
    trial.apply_in_secret(secret)
    aws = trial.cloud.objects()["demo"]["aws"]
    expect("the keys", [aws["access_key_id"], aws["secret_access_key"]], [f"{secret}-id", secret])
    trial.expect_empty_plan()
    trial.change('resource "rhcs_cluster" "demo" {\n  aws_secret_access_key_wo_version = 2\n}\n')
    trial.apply(must_fail="aws_secret_access_key_wo_version")


def secret_leaves_state(trial: Trial[Fake]) -> None:
    """Moving a stored key to its write-only twin is an update of state alone."""
    trial.add('variable "secret" {\n  ephemeral = true\n}\n')
    trial.work.environment["TF_VAR_secret"] = secret = "dummy-aws-secret"
    trial.change(f'resource "rhcs_cluster" "demo" {{\n  aws_secret_access_key = "{secret}"\n}}\n')
    trial.apply()
    trial.change("""
        resource "rhcs_cluster" "demo" {
          aws_secret_access_key    = null
          aws_secret_access_key_wo = var.secret
        }
    """)
    expect("planned actions", trial.apply(), {CLUSTER: "update"})
    expect("whether state holds the key", secret in str(trial.work.state()), False)
    expect("updates", [entry["url"] for entry in trial.cloud.log if entry["method"] == "PATCH"], [])


ADDITIONS = [data_sources, write_only_secrets, secret_leaves_state]
