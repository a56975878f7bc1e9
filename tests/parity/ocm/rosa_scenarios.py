"""What the ROSA types do about upgrades, waits, refused changes and look-ups."""

import json

from acceptance.trial import Trial, arguments, expect
from fake_rhcs import Fake
from loopback import Object, Reply
from ocm.clusters import THUMBPRINT

CLASSIC, HOSTED, POOL = "rhcs_cluster_rosa_classic.demo", "rhcs_cluster_rosa_hcp.demo", "rhcs_hcp_machine_pool.first"
CLUSTER = """
    resource "rhcs_cluster_rosa_%s" "demo" {
      name               = "demo"
      cloud_region       = "us-east-1"
      aws_account_id     = "123456789012"
      availability_zones = ["us-east-1a"]
      aws_subnet_ids     = ["subnet-a"]
      version            = "4.17.12"
      properties         = { rosa_creator_arn = "arn:aws:iam::123456789012:user/me" }
      sts = {
        role_arn             = "arn:installer"
        support_role_arn     = "arn:support"
        operator_role_prefix = "demo"
        instance_iam_roles   = { %s worker_role_arn = "arn:worker" }
      }
      wait_for_create_complete = true
    }
"""
CLASSIC_CLUSTER = CLUSTER % ("classic", 'master_role_arn = "arn:master",')
HOSTED_CLUSTER = CLUSTER % ("hcp", "")
FIRST_POOL = f"""
    resource "rhcs_hcp_machine_pool" "first" {{
      cluster       = {HOSTED}.id
      name          = "workers"
      subnet_id     = "subnet-a"
      auto_repair   = true
      replicas      = 2
      autoscaling   = {{ enabled = false }}
      aws_node_pool = {{ instance_type = "m5.xlarge" }}
    }}
"""


def _scheduled(trial: Trial[Fake]) -> dict[str, str]:
    return {name: held["version"] for name, held in trial.cloud.objects().items() if name.endswith("/upgrade")}


def rosa_upgrades(trial: Trial[Fake]) -> None:
    """The cases of upstream's upgrade tests, one after another."""

    def ask(version: str, then: str | None, must_fail: str | None = None, **more: str) -> None:
        trial.set(CLASSIC, version=version, **more)
        trial.apply(must_fail)
        expect(f"the upgrade after asking for {version}", _scheduled(trial).get("demo/upgrade"), then)

    trial.work.configure(CLASSIC_CLUSTER)
    trial.apply()
    ask("4.19.0", None, r"OCM offers \[4.17.14, 4.18.1\]")
    ask("4.18.1", None, r"(?s)4\.18.*Some beta APIs are gone.*docs.example.com", upgrade_acknowledgements_for="4.17")
    trial.expect_objects("demo", "demo/worker", "demo/ingresses/default", "demo/ingresses/second")
    ask("openshift-v4.17.14", "4.17.14")
    ask("4.17.12", None)
    ask("4.17.14", "4.17.14")
    ask("4.18.1", "4.18.1", upgrade_acknowledgements_for="4.18")
    trial.cloud.objects()["demo/upgrade"]["state"] = "started"
    ask("4.17.14", "4.18.1", "has begun")
    trial.cloud.upgrades.carry_out(trial.cloud.cluster("demo"))
    ask("4.17.14", None, "cannot go back")
    ask("4.18.1", None)
    expect("the running version", trial.resources()[CLASSIC]["current_version"], "4.18.1")


def rosa_first_pool(trial: Trial[Fake]) -> None:
    """It is taken over only if its machines are as configured, and is then brought to the configured version."""
    trial.work.configure(HOSTED_CLUSTER + FIRST_POOL)
    trial.set(POOL, aws_node_pool={"instance_type": "c5.xlarge"})
    trial.apply(must_fail="aws_node_pool.instance_type.*m5.xlarge")
    trial.set(POOL, aws_node_pool={"instance_type": "m5.xlarge"}, version="4.17.14")
    trial.apply()
    expect("the upgrades", _scheduled(trial), {"demo/node_pools/workers/upgrade": "4.17.14"})

    before = json.dumps(trial.cloud.objects())
    trial.set(POOL, subnet_id="subnet-b")
    trial.apply(must_fail="subnet_id")
    trial.set(HOSTED, replicas=3)
    trial.apply(must_fail="replicas")
    expect("the objects after refused changes", json.dumps(trial.cloud.objects()), before)
    trial.destroy()


def rosa_creation_fails(trial: Trial[Fake]) -> None:
    trial.work.configure(HOSTED_CLUSTER)
    trial.cloud.doomed.add("demo")
    trial.apply(must_fail=trial.cloud.failure)
    trial.cloud.doomed.clear()
    expect("the next apply", trial.apply(), {HOSTED: "replace"})
    trial.set(HOSTED, disable_waiting_in_destroy=True)
    trial.apply()
    trial.cloud.awaited = False
    trial.work.run("destroy", "-auto-approve")
    expect("the cluster's state after the destroy", trial.cloud.cluster("demo").progress.state, "uninstalling")


def rosa_made_up_password(trial: Trial[Fake]) -> None:
    """It reaches OCM and state, and not an error that quotes the request."""
    trial.work.configure(CLASSIC_CLUSTER)
    trial.set(CLASSIC, create_admin_user=True)
    trial.cloud.intercept = lambda _, request: (
        Reply(400, {"reason": json.dumps(json.loads(request.body)["htpasswd"])})
        if b"htpasswd" in request.body
        else None
    )
    printed = json.dumps(trial.work.run("apply", "-auto-approve", must_fail="cluster-admin"))
    expect("whether the error shows the password", "Rosa-" in printed, False)
    trial.cloud.intercept = None
    trial.apply()
    (login,) = trial.cloud.objects()["demo"]["htpasswd"]["users"]["items"]
    expect("the login in state", trial.resources()[CLASSIC]["admin_credentials"], login | {"username": "cluster-admin"})


def rosa_data_sources(trial: Trial[Fake]) -> None:
    trial.work.configure(f"""
        {HOSTED_CLUSTER}{FIRST_POOL}{CLASSIC_CLUSTER.replace('name               = "demo"', 'name = "old"')}
        resource "rhcs_log_forwarder" "demo" {{
          cluster      = {HOSTED}.id
          s3           = {{ bucket_name = "logs" }}
          applications = ["etcd"]
        }}
        data "rhcs_cluster_rosa_classic" "it" {{ id = {CLASSIC}.id }}
        data "rhcs_cluster_rosa_hcp" "it" {{ id = rhcs_log_forwarder.demo.cluster }}
        data "rhcs_log_forwarders" "it" {{ cluster = rhcs_log_forwarder.demo.cluster }}
        data "rhcs_hcp_machine_pool" "it" {{
          cluster = {POOL}.cluster
          name    = {POOL}.id
        }}
        data "rhcs_versions" "all" {{ order = "id desc" }}
        data "rhcs_versions" "one" {{ search = "raw_id = '4.18.1' and channel_group = 'fast'" }}
    """)
    trial.apply()
    sources = (resource for resource in trial.work.state()["resources"] if resource["mode"] == "data")
    found = {f"{source['type']}.{source['name']}": source["instances"][0]["attributes"] for source in sources}
    made = trial.resources()
    for address in (CLASSIC, HOSTED):
        cluster = found[address.replace(".demo", ".it")]
        for name in ("name", "sts", "domain", "aws_account_id", "api_url", "current_version", "properties", "proxy"):
            expect(f"{name} of {address}", cluster[name], made[address][name])
        issuer = [cluster["sts"]["oidc_endpoint_url"], cluster["sts"]["thumbprint"]]
        expect("the issuer", issuer, [f"oidc.example.com/{cluster['name']}", THUMBPRINT])
    expect("the pool", found["rhcs_hcp_machine_pool.it"], made[POOL] | {"ignore_deletion_error": None})
    forwarder = made["rhcs_log_forwarder.demo"]
    forwarder["cluster_id"] = forwarder.pop("cluster")
    expect("the forwarders", found["rhcs_log_forwarders.it"]["items"], [forwarder])
    expect("their ids", found["rhcs_cluster_rosa_hcp.it"]["log_forwarder_ids"], [forwarder["id"]])
    every, one = found["rhcs_versions.all"], found["rhcs_versions.one"]
    expect(
        "all versions",
        [len(every["items"]), every["items"][0]["id"], every["item"]],
        [9, "openshift-v4.18.1-fast", None],
    )
    expect(
        "one version",
        one["item"],
        {"id": "openshift-v4.18.1-fast", "name": "4.18.1", "available_channels": ["fast-4.18"]},
    )


def rosa_import_by_cluster(trial: Trial[Fake]) -> None:
    """Upstream imports a classic cluster's one kubelet config by the cluster's id alone."""
    config = f'resource "rhcs_kubeletconfig" "it" {{\n  cluster = {CLASSIC}.id\n  pod_pids_limit = 5000\n}}\n'
    trial.work.configure(CLASSIC_CLUSTER)
    trial.apply()
    cluster = trial.cloud.cluster("demo")
    trial.add(f'{config}import {{\n  to = rhcs_kubeletconfig.it\n  id = "{cluster.id}"\n}}\n')
    trial.failed_plan("no such object")
    cluster.parts["kubelet_configs"] = {"k1": {"name": "made-by-hand", "pod_pids_limit": 5000}}
    trial.apply()
    expect("its id", trial.resources()["rhcs_kubeletconfig.it"]["id"], "k1")


def rosa_wrong_configurations(trial: Trial[Fake]) -> None:
    """Each is refused before any call, with a message that names what is wrong."""
    user = {"username": "ann", "password": "Dummy-password-1"}
    wrong: dict[str, tuple[str, Object]] = {
        "at least 14": ("identity_provider", {"name": "a", "htpasswd": {"users": [user | {"password": "Short-1"}]}}),
        "cannot be blank": ("identity_provider", {"name": "a", "htpasswd": {"users": [user | {"username": "a:b"}]}}),
        "ann": ("identity_provider", {"name": "a", "htpasswd": {"users": [user, user]}}),
        "neither JSON nor YAML": ("tuning_config", {"name": "a", "spec": "{"}),
        "4096": ("kubeletconfig", {"pod_pids_limit": 10}),
        "at least one entry": ("log_forwarder", {"s3": {"bucket_name": "a"}, "applications": []}),
        "above `max`": ("cluster_autoscaler", {"resource_limits": {"cores": {"min": 2, "max": 1}}}),
        "remove its key": ("default_ingress", {"component_routes": {"oauth": {"hostname": ""}}}),
    }
    blocks = (
        f'resource "rhcs_{kind}" "r{n}" {{\ncluster = "c"\n{arguments(values)}}}\n'
        for n, (kind, values) in enumerate(wrong.values())
    )
    trial.work.configure("".join(blocks))
    errors = json.dumps([[error["summary"], error["detail"]] for error in trial.failed_plan(".")])
    expect("the faults that are not named", [words for words in wrong if words not in errors], [])


ROSA = [
    rosa_upgrades,
    rosa_first_pool,
    rosa_creation_fails,
    rosa_made_up_password,
    rosa_data_sources,
    rosa_import_by_cluster,
    rosa_wrong_configurations,
]
