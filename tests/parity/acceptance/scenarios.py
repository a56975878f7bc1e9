"""Scenarios that hold for every provider. Each starts with its base.tf configured: a cluster and a pool."""

import json
import re
from collections.abc import Callable

from acceptance.rest import RestCloud
from acceptance.trial import Trial, expect
from harness.case import Failure
from loopback import Mishap, Object, Request


def converge(trial: Trial[RestCloud]) -> None:
    """Apply base.tf. Its cluster and its pool must then exist, and the plan must be empty."""
    trial.apply()
    expect("missing objects", sorted({"demo", "demo/extra"} - trial.cloud.objects().keys()), [])
    trial.expect_empty_plan()


def expect_cluster_in_state(trial: Trial[RestCloud]) -> None:
    found = [(attributes["name"], bool(attributes["id"])) for attributes in trial.resources().values()]
    expect("the resources in state, and whether they have an id", found, [("demo", True)])


def expect_refused_login(trial: Trial[RestCloud], reason: str, secret: str) -> None:
    if secret in json.dumps(trial.failed_plan(reason)):
        raise Failure("the error shows the secret")


def renews_tokens(trial: Trial[RestCloud]) -> None:
    """Every token expires as soon as a write is accepted, and the apply goes on."""
    trial.cloud.lapsing = True
    converge(trial)
    expect("accepted cluster creates", len(trial.requests("POST", "/clusters", 201)), 1)
    trial.destroy()


def survives_last_token(trial: Trial[RestCloud], settings: Object) -> None:
    """A token that cannot be renewed expires just after the create. The apply fails and keeps the cluster."""
    trial.sign_in(settings)
    trial.cloud.lapsing, trial.cloud.awaited = True, False
    trial.apply(must_fail="(?i)expired")
    expect_cluster_in_state(trial)
    trial.cloud.lapsing, trial.cloud.awaited = False, True
    trial.sign_in(trial.cloud.credentials())
    converge(trial)
    trial.destroy()


def throttled(trial: Trial[RestCloud]) -> None:
    trial.cloud.throttling = True
    converge(trial)
    trial.destroy()
    expect("cluster creates that got a 429", len(trial.requests("POST", "/clusters", 429)), 1)
    expect("accepted cluster creates", len(trial.requests("POST", "/clusters", 201)), 1)


def lost_replies(trial: Trial[RestCloud]) -> None:
    """Each create takes effect and its reply never comes. The objects are found, and not made twice."""

    def reset(_: int, request: Request) -> Mishap | None:
        return Mishap.RESET_AFTER if request.method == "POST" and not trial.cloud.is_login(request) else None

    trial.cloud.intercept = reset
    converge(trial)
    expect(
        "the statuses of the creates", [entry["status"] for entry in trial.cloud.log if "mishap" in entry], [201] * 2
    )
    trial.destroy()


def error_state(trial: Trial[RestCloud]) -> None:
    """The apply fails with the service's reason and keeps the cluster, so that the next one replaces it."""
    trial.cloud.doomed.add("demo")
    trial.apply(must_fail=re.escape(trial.cloud.failure))
    expect_cluster_in_state(trial)
    trial.cloud.doomed.clear()
    converge(trial)
    expect("accepted cluster creates", len(trial.requests("POST", "/clusters", 201)), 2)
    trial.destroy()


def deleted_elsewhere(trial: Trial[RestCloud]) -> None:
    """A 404 on read plans a new object, and a 404 on delete is success."""
    trial.apply()
    trial.cloud.remove("demo")
    expect("planned actions", sorted(trial.apply().values()), ["create", "create"])
    trial.cloud.remove("demo")
    trial.destroy("-refresh=false")


def name_taken(trial: Trial[RestCloud]) -> None:
    """Someone else's cluster of the same name is neither adopted nor touched."""
    trial.apply()
    (trial.directory / "terraform.tfstate").unlink()
    trial.apply(must_fail="already exists")
    expect("the resources in state", sorted(trial.resources()), [])
    expect("deletes", [entry["url"] for entry in trial.cloud.log if entry["method"] == "DELETE"], [])


def expect_same_as_resource(trial: Trial[RestCloud], found: Object, address: str) -> None:
    """A data source shows what the resource's state does, wherever that holds something."""
    stored = {key: value for key, value in trial.resources()[address].items() if value and key in found}
    expect(f"whether {address} has much to compare", len(stored) > 8, True)
    expect(f"the data source for {address}", {key: found[key] for key in stored}, stored)


SHARED: list[Callable[[Trial[RestCloud]], None]] = [throttled, lost_replies, error_state, deleted_elsewhere, name_taken]
