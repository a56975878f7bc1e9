"""What the opentelekomcloud provider has and upstream lacks."""

import base64
import dataclasses
import re

from acceptance.scenarios import expect_same_as_resource
from acceptance.trial import Trial, expect
from fake_opentelekomcloud import Fake
from loopback import Reply, Request, get

CLUSTER, POOL = "opentelekomcloud_cce_cluster_v3.demo", "opentelekomcloud_cce_node_pool_v3.extra"
SECRET = 'variable "secret" {\n  ephemeral = true\n}\n'


def _in_base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()


def _password(trial: Trial[Fake]) -> object:
    return get(trial.cloud.objects()["demo/extra"], "spec.nodeTemplate.login.userPassword")


def data_sources(trial: Trial[Fake]) -> None:
    trial.change('resource "opentelekomcloud_cce_cluster_v3" "demo" {\n  eip = "192.0.2.10"\n}\n')
    trial.add(f"""
        data "opentelekomcloud_cce_cluster_v3" "by_id" {{ id = {CLUSTER}.id }}
        data "opentelekomcloud_cce_cluster_v3" "by_name" {{ name = {CLUSTER}.name }}
        data "opentelekomcloud_cce_node_pool_v3" "by_id" {{
          cluster_id = {CLUSTER}.id
          id         = {POOL}.id
        }}
        data "opentelekomcloud_cce_node_pool_v3" "by_name" {{
          cluster_id = {CLUSTER}.id
          name       = {POOL}.name
        }}
        output "found" {{
          sensitive = true
          value = {{
            "{CLUSTER}" = [data.opentelekomcloud_cce_cluster_v3.by_id, data.opentelekomcloud_cce_cluster_v3.by_name]
            "{POOL}" = [data.opentelekomcloud_cce_node_pool_v3.by_id, data.opentelekomcloud_cce_node_pool_v3.by_name]
          }}
        }}
    """)
    trial.apply()
    for address in (CLUSTER, POOL):
        for found in trial.outputs()["found"][address]:
            expect_same_as_resource(trial, found, address)
    trial.add('data "opentelekomcloud_cce_cluster_v3" "none" { name = "no-such-cluster" }')
    trial.failed_plan("no-such-cluster")


def write_only_secrets(trial: Trial[Fake]) -> None:
    """They reach the API and nothing else. Only a new version sends one again."""
    trial.add(SECRET)
    trial.change("""
        resource "opentelekomcloud_cce_cluster_v3" "demo" {
          authentication_mode = "authenticating_proxy"
          authenticating_proxy {
            ca             = "dummy CA"
            cert           = "dummy certificate"
            private_key_wo = var.secret
          }
        }
        resource "opentelekomcloud_cce_node_pool_v3" "extra" {
          key_pair            = null
          password_wo         = var.secret
          password_wo_version = 1
        }
    """)
    trial.work.environment["TF_VAR_secret"] = first = "First-secret-1"
    trial.apply_in_secret(first, _in_base64(first))
    key = get(trial.cloud.objects()["demo"], "spec.authentication.authenticatingProxy.privateKey")
    expect("the proxy's key", key, _in_base64(first))
    expect("the login", _password(trial), {"username": "root", "password": first})

    trial.work.environment["TF_VAR_secret"] = second = "Second-secret-2"
    trial.expect_empty_plan()
    trial.change('resource "opentelekomcloud_cce_node_pool_v3" "extra" {\n  password_wo_version = 2\n}\n')
    expect("planned actions", trial.apply_in_secret(second), {POOL: "update"})
    expect("the login", _password(trial), {"username": "root", "password": second})


def ephemeral_credentials(trial: Trial[Fake]) -> None:
    """The client's key is handed to a write-only argument, so that the fake shows what it was."""
    trial.add(f"""
        ephemeral "opentelekomcloud_cce_cluster_credentials_v3" "standing" {{ cluster_id = {CLUSTER}.id }}
        ephemeral "opentelekomcloud_cce_cluster_credentials_v3" "fresh" {{
          cluster_id = {CLUSTER}.id
          duration   = 2
        }}
        locals {{
          standing = ephemeral.opentelekomcloud_cce_cluster_credentials_v3.standing
          fresh    = ephemeral.opentelekomcloud_cce_cluster_credentials_v3.fresh
          seen = [
            local.standing.host, local.standing.cluster_ca_certificate, local.standing.client_certificate,
            local.standing.client_key, yamldecode(local.fresh.kubeconfig).users[0].user.client-key-data,
          ]
        }}
    """)
    trial.change("""
        resource "opentelekomcloud_cce_cluster_v3" "demo" {
          ignore_certificate_users_data = true
        }
        resource "opentelekomcloud_cce_node_pool_v3" "extra" {
          key_pair    = null
          password_wo = join(", ", local.seen)
        }
    """)
    key = "key of demo"
    trial.apply_in_secret(key, _in_base64(key))
    expected = f"https://192.168.0.61:5443, CA of demo, certificate of demo, {key}, {_in_base64(key)}"
    expect("the credentials", _password(trial), {"username": "root", "password": expected})
    expect("the days asked for", trial.requests("POST", "/clustercert", 200)[0]["body"], '{"duration":2}')
    trial.apply_in_secret(key, _in_base64(key))  # this time the plan opens them too


def addon_host(trial: Trial[Fake]) -> None:
    """Without the override, add-ons are at the cluster's id before CCE's host name, or at CCE's own address."""
    hosts = set()

    # The fake is the provider's HTTP proxy too, so no name is ever resolved.
    def serve(_: int, request: Request) -> Reply | None:
        path = re.sub("^http://[^/]+", "", request.path)
        if "/api/v3/addons" in path:
            hosts.add(request.headers["Host"])
            path = path.replace("/cce/eu-de", "/addons")
        request.target = path + "".join(request.target.partition("?")[1:])  # as the log should have it
        return trial.cloud.handle(dataclasses.replace(request, path=path))

    trial.cloud.intercept = serve
    settings = trial.cloud.credentials() | {"cce_addon_endpoint": None}
    trial.sign_in(settings | {"auth_url": "http://cloud.test/iam/v3"})
    trial.apply()
    trial.sign_in(settings)
    trial.expect_empty_plan()
    expect("the hosts", sorted(hosts), sorted([trial.resources()[CLUSTER]["id"] + ".cloud.test", trial.cloud.address]))


ADDITIONS = [addon_host, data_sources, write_only_secrets, ephemeral_credentials]
