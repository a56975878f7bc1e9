"""A stateful fake of EKS and STS.

Requests and replies are held to Amazon's own model (see eks/model.py). Defaults and refusals are modelled on the
service's documents; they were not captured from the live service.
"""

import json
import re
from pathlib import Path

from eks import access, addons, clusters, model, node_groups, sts
from eks.region import OPERATIONS, Region, without
from harness.case import Failure
from loopback import Cloud, Json, Object, Reply, Request, put

__all__ = ["Fake", "access", "addons", "clusters", "node_groups"]  # these add to OPERATIONS

REGION = "us-west-2"
UPDATES = "Update|Tag|Untag|AssociateEncryption"


class Fake(Cloud):
    source = "hashicorp/aws"

    def __init__(self) -> None:
        self.sts = sts.Sts()
        self.regions: dict[tuple[str, str], Region] = {}
        self.answered: dict[str, Reply] = {}
        self.calls: set[str] = set()

    def provider_settings(self) -> Object:
        return {"region": REGION, "access_key": sts.ACCESS_KEY, "secret_key": sts.SECRET_KEY}

    def environment(self, home: Path) -> dict[str, str]:
        url = f"http://{self.address}"
        # Only our provider reads the last.
        return {
            "AWS_ENDPOINT_URL": url,
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_EC2_METADATA_SERVICE_ENDPOINT": url,
            "TF_AWS_POLL_INTERVAL": "10ms",
        }

    def stored(self) -> dict[str, tuple[Region, str]]:
        """Where each object is, by a name such as `ACCOUNT/REGION/cluster/main`."""
        return {f"{it.account}/{it.name}/{key}": (it, key) for it in self.regions.values() for key in it.objects}

    def objects(self) -> Object:
        objects = {name: without(region.objects[key], "modifiedAt") for name, (region, key) in self.stored().items()}
        # What a provider appends to a prefix differs from run to run.
        return dict(json.loads(re.sub(r"(generated|terraform)-[0-9a-z]{26}", r"\1-*", json.dumps(objects))))

    def pending(self) -> list[str]:
        return [key for region in self.regions.values() for key in region.running]

    def import_id(self, resource_type: str, attributes: Object) -> str:
        cluster = f"{attributes['cluster_name']}," if resource_type.endswith("pod_identity_association") else ""
        return cluster + str(attributes["id"]) + ("" if attributes["region"] == REGION else f"@{attributes['region']}")

    def drift(self, changes: Object) -> None:
        """`changes` maps an object's name to new values by dotted path, or to null to delete it."""
        for name, values in changes.items():
            if name not in self.stored():
                raise Failure(f"drift.json names {name}, which does not exist")
            region, key = self.stored()[name]
            if values is None:
                del region.objects[key]
            for path, value in (values or {}).items():
                put(region.objects[key], path, value)

    def update_calls(self) -> set[str]:
        return self.calls

    def handle(self, request: Request) -> Reply | None:
        try:
            if request.path == "/":
                return self.sts.handle(request)
            name, in_path = model.operation_of(request.method, request.target) or ("", {})
            return self.serve(name, in_path, request) if name in OPERATIONS else None
        except model.Refusal as refusal:
            return refusal.reply

    def serve(self, name: str, in_path: dict[str, str], request: Request) -> Reply:
        key, place = self.sts.caller(request, "eks")
        region = self.regions.setdefault((key.account, place), Region(key.account, place))
        given = model.arguments(name, in_path, request)
        token = given.pop("clientRequestToken", None)
        if token in self.answered:
            return self.answered[token]
        reply = Reply(200, shown(OPERATIONS[name](region, given)))
        model.check_reply(name, reply.body)
        if token:
            self.answered[token] = reply
        if re.match(UPDATES, name):
            self.calls |= kinds_of_update(name, given, json.loads(request.body or "{}"))
        return reply


def shown(value: Json) -> Json:
    """A copy without what the fake only notes, under keys that start with `_`."""
    if isinstance(value, dict):
        return {key: shown(member) for key, member in value.items() if not key.startswith("_")}
    return [shown(item) for item in value] if isinstance(value, list) else value


def kinds_of_update(name: str, given: Object, body: Object) -> set[str]:
    """An operation with each member of its body, or with the kind of object that it tags."""
    if "resourceArn" in given:
        return {f"{name} {given['resourceArn'].split(':')[5].split('/')[0]}"}
    members = without(body, "clientRequestToken")
    parts = {f"{key}.{part}" for key in ("resourcesVpcConfig", "labels", "taints") for part in members.pop(key, {})}
    return {f"{name} {member}" for member in parts | set(members)}
