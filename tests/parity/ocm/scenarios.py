"""What the rhcs provider does about credentials, faults and changes that OCM cannot make."""

import json
import re

from acceptance.scenarios import SHARED, converge, expect_refused_login, renews_tokens, survives_last_token
from acceptance.trial import Trial, arguments, expect
from fake_rhcs import Fake
from harness.case import Failure
from loopback import Object
from ocm.additions import ADDITIONS
from ocm.rosa_scenarios import ROSA
from ocm.sso import CLIENT_ID, CLIENT_SECRET, OFFLINE_TOKEN, OPAQUE_TOKEN, PULL_SECRET

CLIENT = {"client_id": CLIENT_ID, "client_secret": CLIENT_SECRET}


def authentication(trial: Trial[Fake]) -> None:
    """Each way of signing in reads the resources, with the grant that the notes give for it."""
    sso = trial.cloud.sso
    trial.apply()
    from_environment = {"RHCS_CLIENT_ID": CLIENT_ID, "RHCS_CLIENT_SECRET": CLIENT_SECRET}
    ways: dict[str, tuple[Object, dict[str, str], list[str]]] = {
        "an access token": ({"token": sso.access_token()}, {}, []),
        "an access token given as refresh_token": ({"refresh_token": sso.access_token()}, {}, []),
        "a pull secret": ({"token": PULL_SECRET}, {}, []),
        "an offline token": ({"token": OFFLINE_TOKEN}, {}, ["configured"]),
        "an opaque refresh token": ({"token": OPAQUE_TOKEN}, {}, ["configured"]),
        "an expired access token with a refresh token": (
            {"token": sso.access_token(-10), "refresh_token": sso.refresh_token()},
            {},
            ["configured"],
        ),
        "client credentials": (CLIENT, {}, ["client_credentials"]),
        "client credentials from the environment": ({}, from_environment, ["client_credentials"]),
        "a setting against the environment": ({"token": OFFLINE_TOKEN}, {"RHCS_TOKEN": "wrong"}, ["configured"]),
    }
    for way, (settings, environment, grants) in ways.items():
        sso.grants.clear()
        trial.sign_in(settings, environment)
        try:
            trial.expect_empty_plan()
        except Failure as failure:
            raise Failure(f"{way}: {failure}") from None
        expect(f"the grants for {way}", sso.grants, grants)


def bad_credentials(trial: Trial[Fake]) -> None:
    trial.apply()
    trial.sign_in(CLIENT | {"client_secret": "wrong-secret"})
    expect_refused_login(trial, "Invalid client", "wrong-secret")
    trial.sign_in({"token": "revoked-token"})
    expect_refused_login(trial, "not active", "revoked-token")
    trial.sign_in({})
    trial.failed_plan("token")


def offline_token_renewed(trial: Trial[Fake]) -> None:
    trial.cloud.sso.lifetime = 30  # under the 60 s within which a token must be renewed
    renews_tokens(trial)
    expect("whether a returned refresh token replaced the old one", "rotated" in trial.cloud.sso.grants, True)


def client_credentials_renewed(trial: Trial[Fake]) -> None:
    trial.cloud.sso.lifetime = 30
    trial.sign_in(CLIENT)
    renews_tokens(trial)


def access_token_expires(trial: Trial[Fake]) -> None:
    survives_last_token(trial, {"token": trial.cloud.sso.access_token()})


def without_waiting(trial: Trial[Fake]) -> None:
    """With `wait = false` the cluster is stored unready, its pool waits for it, and the delete does not wait."""
    trial.cloud.awaited = False
    trial.change('resource "rhcs_cluster" "demo" {\n  wait = false\n}\n')
    trial.apply()
    expect("whether the cluster was stored ready", trial.resources()["rhcs_cluster.demo"]["state"] == "ready", False)
    expect("pool creates that came too early", trial.requests("POST", "/machine_pools", 400), [])
    converge(trial)
    trial.work.run("destroy", "-auto-approve")
    expect("clusters on their way out", trial.cloud.unsettled(), ["demo"])


def parent_fails(trial: Trial[Fake]) -> None:
    """A pool stops waiting when its cluster ends in `error`."""
    trial.cloud.doomed.add("demo")
    trial.change('resource "rhcs_cluster" "demo" {\n  wait = false\n}\n')
    trial.apply(must_fail=r"rhcs_machine_pool\.extra: ")
    expect("the resources in state", sorted(trial.resources()), ["rhcs_cluster.demo"])


def undeletable_pools(trial: Trial[Fake]) -> None:
    """A refused delete is an error, unless `ignore_deletion_error` is set."""
    only_the_pool = ("destroy", "-auto-approve", "-target=rhcs_machine_pool.extra")
    trial.apply()
    trial.cloud.pools.protected.add("extra")
    trial.work.run(*only_the_pool, must_fail="is protected")
    expect("the resources in state", sorted(trial.resources()), ["rhcs_cluster.demo", "rhcs_machine_pool.extra"])
    trial.change('resource "rhcs_machine_pool" "extra" {\n  ignore_deletion_error = true\n}\n')
    trial.apply()
    messages = trial.work.run(*only_the_pool)
    expect("the resources in state", sorted(trial.resources()), ["rhcs_cluster.demo"])
    warnings = [message for message in messages if message.get("@level") == "warn"]
    expect("whether a warning gives the reason", "is protected" in json.dumps(warnings), True)


def worker_cannot_be_adopted(trial: Trial[Fake]) -> None:
    """Adoption fails if an immutable attribute differs or the pool is gone, and never creates a pool."""
    trial.change('resource "rhcs_machine_pool" "extra" {\n  name = "worker"\n  machine_type = "r5.xlarge"\n}\n')
    trial.apply(must_fail="machine_type")
    expect("the worker pool's size", trial.cloud.objects()["demo/worker"]["replicas"], 4)
    expect("the resources in state", sorted(trial.resources()), ["rhcs_cluster.demo"])
    trial.cloud.remove("demo/worker")
    trial.change('resource "rhcs_machine_pool" "extra" {\n  machine_type = "m5.xlarge"\n}\n')
    trial.apply(must_fail="worker")
    trial.expect_objects("demo")


CLUSTER = {"product": "osd", "cloud_provider": "aws", "cloud_region": "us-east-1", "aws_subnet_ids": ["subnet-a"]}
CLUSTER |= {"aws_account_id": "123456789012", "aws_access_key_id": "key-id", "aws_secret_access_key": "key"}
POOL = {"cluster": "${rhcs_cluster.home.id}", "machine_type": "m5.xlarge", "replicas": 3, "use_spot_instances": True}
HOME = {"name": "home", "multi_az": True, "aws_subnet_ids": ["subnet-a", "subnet-b", "subnet-c"]}
# `on_change` in behaviour.json is `not_sent` or `error` for these, and `replace` for the next. We refuse both.
REFUSED: dict[str, Object] = {
    "rhcs_cluster": {
        "name": "renamed",
        "product": "rosa",
        "cloud_provider": "gcp",
        "cloud_region": "us-west-2",
        "domain_prefix": "other",
        "version": "openshift-v4.18.1",
        "ccs_enabled": True,
        "aws_account_id": "210987654321",
        "aws_access_key_id": "other-key-id",
        "aws_secret_access_key": "other-key",
        "aws_additional_compute_security_group_ids": ["sg-1"],
        "machine_cidr": "10.9.0.0/16",
        "service_cidr": "172.31.0.0/16",
        "pod_cidr": "10.132.0.0/14",
        "host_prefix": 24,
        "properties": {"owner": "shop"},
        "proxy": {"http_proxy": "http://proxy.example:3128"},
    },
    "rhcs_machine_pool": {
        "name": "renamed",
        "machine_type": "r5.xlarge",
        "disk_size": 400,
        "availability_zone": "us-east-1b",
        "subnet_id": "subnet-b",
        "multi_availability_zone": False,
        "use_spot_instances": False,
        "max_spot_price": 0.5,
        "aws_tags": {"team": "shop"},
        "aws_additional_security_group_ids": ["sg-1"],
    },
}
REPLACED: Object = {
    "multi_az": True,
    "availability_zones": ["us-east-1b"],
    "compute_machine_type": "r5.xlarge",
    "aws_private_link": True,
    "aws_subnet_ids": ["subnet-b"],
    "aws_additional_infra_security_group_ids": ["sg-1"],
    "aws_additional_control_plane_security_group_ids": ["sg-1"],
}


def refused_by_name(trial: Trial[Fake]) -> None:
    """One resource per attribute, so that one apply must refuse every change. Destroy still works."""
    changes = [(kind, key, value) for kind, values in REFUSED.items() for key, value in values.items()]
    changes += [("rhcs_cluster", key, value) for key, value in REPLACED.items()]
    _make_one_change_each(trial, changes)
    start = len(trial.cloud.log)
    messages = trial.work.run("apply", "-auto-approve", must_fail="cannot be changed")
    for level in ("warn", "error"):
        found = [message["diagnostic"] for message in messages if message.get("@level") == level]
        missed = [f"{kind}.{key}" for n, (kind, key, _) in enumerate(changes) if not _names(found, f"{kind}.r{n}", key)]
        expect(f"changes with no '{level}' that names them", missed, [])
    calls = [it["url"] for it in trial.cloud.log[start:] if it["method"] != "GET" and "/sso/" not in it["url"]]
    expect("calls that change something", calls, [])
    trial.destroy()


def upgraded_elsewhere(trial: Trial[Fake]) -> None:
    trial.set("rhcs_cluster.demo", version="openshift-v4.16.3")
    trial.apply()
    trial.cloud.drift({"demo": {"version.id": "openshift-v4.16.9"}})
    trial.set("rhcs_cluster.demo", compute_nodes=5)
    expect("planned actions", trial.apply(), {"rhcs_cluster.demo": "update"})
    expect("the version in state", trial.resources()["rhcs_cluster.demo"]["version"], "openshift-v4.16.9")
    trial.destroy()


def replaced_on_request(trial: Trial[Fake]) -> None:
    """`-replace` makes a change that is refused otherwise, and a pool follows its cluster."""
    trial.apply()
    trial.set("rhcs_machine_pool.extra", machine_type="r5.xlarge")
    trial.work.run("apply", "-auto-approve", "-replace=rhcs_machine_pool.extra")
    trial.set("rhcs_cluster.demo", cloud_region="us-west-2")
    trial.work.run("apply", "-auto-approve", "-replace=rhcs_cluster.demo")
    pool = trial.cloud.objects()["demo/extra"]
    expect("the pool", [pool["instance_type"], pool["availability_zones"]], ["r5.xlarge", ["us-west-2a"]])
    trial.expect_empty_plan()


def _make_one_change_each(trial: Trial[Fake], changes: list[tuple[str, str, object]]) -> None:
    def block(kind: str, label: str, values: Object) -> str:
        return f'resource "{kind}" "{label}" {{\n{arguments(values)}}}\n'

    bases: Object = {"rhcs_cluster": CLUSTER, "rhcs_machine_pool": POOL}
    blocks = (block(kind, f"r{n}", bases[kind] | {"name": f"r{n}"}) for n, (kind, _, _) in enumerate(changes))
    trial.work.configure(block("rhcs_cluster", "home", CLUSTER | HOME) + "".join(blocks))
    trial.apply()
    trial.change("".join(block(kind, f"r{n}", {key: value}) for n, (kind, key, value) in enumerate(changes)))


def _names(errors: list[Object], address: str, attribute: str) -> bool:
    texts = (f"{error['summary']} {error.get('detail', '')}" for error in errors if error.get("address") == address)
    return any(re.search(rf"\b{attribute}\b", text) for text in texts)


SCENARIOS = [
    *SHARED,
    *ADDITIONS,
    *ROSA,
    authentication,
    bad_credentials,
    offline_token_renewed,
    client_credentials_renewed,
    access_token_expires,
    without_waiting,
    parent_fails,
    undeletable_pools,
    worker_cannot_be_adopted,
    refused_by_name,
    upgraded_elsewhere,
    replaced_on_request,
]
