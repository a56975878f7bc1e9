"""Changes to a running CCE cluster, and to the console's copy of it, that must not cost its workloads."""

import json

from acceptance.trial import Trial, expect
from fake_opentelekomcloud import Fake
from loopback import Mishap, Reply, Request, get

CLUSTER, POOL = "opentelekomcloud_cce_cluster_v3.demo", "opentelekomcloud_cce_node_pool_v3.extra"


def changes_in_place(trial: Trial[Fake]) -> None:
    """What has a call of its own replaces nothing, and the calls carry only what was written or reported."""
    trial.set(POOL, user_tags={"team": "web"})
    trial.apply()
    trial.set(CLUSTER, flavor_id="cce.s1.medium", security_group_id="sg-own", no_addons=True)
    trial.set(POOL, user_tags={"team": "shop"}, initial_node_count=2)
    expect("planned actions", trial.apply(), {CLUSTER: "update", POOL: "update"})
    spec = trial.cloud.objects()["demo"]["spec"]
    expect("the cluster", [spec["flavor"], spec["hostNetwork"]["SecurityGroup"]], ["cce.s1.medium", "sg-own"])
    sent = [json.loads(entry["body"])["spec"] for entry in trial.cloud.log if entry["method"] == "PUT"]
    pool = {"type": "vm", "initialNodeCount": 2, "nodeTemplate": {"userTags": [{"key": "team", "value": "shop"}]}}
    expect("the updates", sent, [{"hostNetwork": {"SecurityGroup": "sg-own"}}, pool])

    trial.set(POOL, user_tags=None, key_pair=None, password="First-password-1")
    expect("planned actions", trial.apply(), {POOL: "update"})
    expect("the tags", get(trial.cloud.objects()["demo/extra"], "spec.nodeTemplate.userTags"), None)
    login = {"userPassword": {"username": "root", "password": "First-password-1"}}
    expect("the login", get(trial.cloud.objects()["demo/extra"], "spec.nodeTemplate.login"), login)


def changed_in_the_console(trial: Trial[Fake]) -> None:
    """Nothing is replaced, before or after the configuration follows. Asking for a third value still replaces."""
    trial.set(CLUSTER, cluster_version="v1.28")
    trial.set(POOL, os="EulerOS 2.5", max_pods=32)
    trial.apply()
    disks = [{"size": 100, "volumetype": "SSD"}, {"size": 200, "volumetype": "SAS"}]
    template = {"os": "EulerOS 2.9", "rootVolume.size": 80, "dataVolumes": disks, "extendParam.maxPods": 64}
    cluster = {"spec.version": "v1.29.2-r0", "spec.flavor": "cce.s1.medium"}
    trial.cloud.drift({"demo": cluster, "demo/extra": {f"spec.nodeTemplate.{key}": it for key, it in template.items()}})
    names = ["data_volumes", "flavor_id", "max_pods", "os", "root_volume.size"]
    expect("the plan", list(trial.plan()), [{}, [f"`{name}` was changed outside" for name in names]])

    trial.set(POOL, initial_node_count=2, os="EulerOS 2.9")
    expect("planned actions", trial.apply(), {POOL: "update"})
    expect("the limit in state", trial.resources()[POOL]["max_pods"], 64)
    trial.set(POOL, max_pods=16)
    expect("planned actions", trial.plan()[0], {POOL: "replace"})


def upgrade_is_refused(trial: Trial[Fake]) -> None:
    """A newer `cluster_version` rebuilds the cluster only on request."""
    trial.apply()
    trial.set(CLUSTER, cluster_version="v1.30")
    trial.apply(must_fail="`cluster_version` cannot be changed")
    expect("accepted cluster creates", len(trial.requests("POST", "/clusters", 201)), 1)
    trial.work.run("apply", "-auto-approve", f"-replace={CLUSTER}")
    expect("the version", trial.resources()[CLUSTER]["cluster_version"], "v1.30.2-r0")


def retry_limits(trial: Trial[Fake]) -> None:
    trial.apply()
    throttled = Reply(429, {"message": "Too many requests"})
    trials: list[tuple[Reply | Mishap, dict[str, int], int]] = [
        (Mishap.RESET_BEFORE, {}, 3),
        (Mishap.RESET_BEFORE, {"max_retries": 0}, 1),
        (throttled, {"max_backoff_retries": 3}, 4),
    ]
    for fault, settings, tries in trials:

        def fail(_: int, request: Request, fault: Reply | Mishap = fault) -> Reply | Mishap | None:
            return fault if "/nodepools/" in request.path else None

        trial.cloud.intercept, start = fail, len(trial.cloud.log)
        trial.sign_in(trial.cloud.credentials() | settings)
        trial.failed_plan("which is the limit")
        expect(f"the tries with {settings}", sum("/nodepools/" in it["url"] for it in trial.cloud.log[start:]), tries)


SECOND_DAY = [changes_in_place, changed_in_the_console, upgrade_is_refused, retry_limits]
