"""Versions, upgrade policies and version gates, after upstream's subsystem tests."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from acceptance.rest import Route
from acceptance.shape import Refusal, parse, require
from loopback import Object, Reply, Request
from ocm import rosa
from ocm.clusters import CLUSTER, ROOT, Cluster, Clusters, page
from ocm.parts import PAGED, made_up_id

POLICY = {"kind": str, "schedule_type!": ("manual",), "version!": str, "next_run!": str}
GATES: list[Object] = [
    {"id": "roles", "version_raw_id_prefix": "4.18", "sts_only": True, "description": "The roles need new policies."},
    {
        "id": "apis",
        "version_raw_id_prefix": "4.18",
        "sts_only": False,
        "description": "Some beta APIs are gone.",
        "warning_message": "Move your workloads first.",
        "documentation_url": "https://docs.example.com/4.18",
    },
]
VERSIONS: list[Object] = [
    {
        "kind": "Version",
        "id": rosa.version_id(number, group),
        "raw_id": number,
        "channel_group": group,
        "enabled": group != "candidate",
        "available_channels": [f"{group}-{number.rpartition('.')[0]}"],
    }
    for group in rosa.GROUPS
    for number in rosa.UPGRADES
]


class MissingAgreements(Refusal):
    def __init__(self, gates: list[Object]) -> None:
        super().__init__(400, "Version gates have not been agreed to")
        self.details = gates


class Upgrades:
    """A cluster's `policies` are by what they upgrade: "", "control_plane/" or "node_pools/NAME/"."""

    def __init__(self, clusters: Clusters) -> None:
        self.clusters = clusters
        self.starts: dict[str, str] = {}  # by policy id, and apart so that objects do not depend on the time
        policies = CLUSTER + "/(|control_plane/|node_pools/[^/]+/)upgrade_policies"
        self.routes = [
            Route("GET", ROOT + "/versions", self.versions, ("search", "order", *PAGED)),
            Route("POST", CLUSTER + "/gate_agreements", self.agree),
            Route("GET", policies, self.search, PAGED),
            Route("POST", policies, self.schedule, ("dryRun",)),
            Route("DELETE", policies + "/([^/]+)", self.cancel),
            Route("GET", CLUSTER + "/upgrade_policies/([^/]+)/state", self.state),
        ]

    def objects(self, cluster: Cluster) -> Iterable[tuple[str, Object]]:
        yield from ((f"{target}upgrade", policy) for target, policy in _policies(cluster).items())
        yield from ((f"gates/{gate}", agreed) for gate, agreed in cluster.parts.get("gates", {}).items())

    def carry_out(self, cluster: Cluster) -> None:
        for target, policy in cluster.parts.pop("policies", {}).items():
            group = cluster.body["version"]["channel_group"]
            _upgraded(cluster, target)["version"]["id"] = rosa.version_id(policy["version"], group)

    def versions(self, request: Request) -> Reply:
        found = VERSIONS
        for term in filter(None, re.split(r"(?i) and ", request.query.get("search", ""))):
            if not (match := re.fullmatch(r"(id|raw_id|channel_group|enabled) *= *'([^']*)'", term)):
                raise Refusal(400, f"Failed to parse search query: {term}")
            wanted = match[2] in ("t", "true") if match[1] == "enabled" else match[2]
            found = [version for version in found if version[match[1]] == wanted]
        if order := request.query.get("order"):
            require(order in ("id asc", "id desc"), f"Failed to parse order: {order}")
            found = sorted(found, key=lambda version: str(version["id"]), reverse=order == "id desc")
        return page(request, "VersionList", found)

    def agree(self, request: Request, cluster_id: str) -> Reply:
        agreed = self.clusters.ready(cluster_id).parts.setdefault("gates", {})
        sent = parse(request.body, {"kind": str, "version_gate!": {"id!": tuple(gate["id"] for gate in GATES)}})
        require(sent["version_gate"]["id"] not in agreed, "The agreement already exists")
        agreed[sent["version_gate"]["id"]] = {"agreed": True}
        return Reply(201, sent)

    def search(self, request: Request, cluster_id: str, target: str) -> Reply:
        cluster = self.clusters.find(cluster_id)
        found = [self._view(cluster, target)] if target in _policies(cluster) else []
        return page(request, "UpgradePolicyList", found)

    def schedule(self, request: Request, cluster_id: str, target: str) -> Reply:
        cluster, sent = self.clusters.ready(cluster_id), parse(request.body, POLICY)
        version, current = sent["version"], rosa.version_number(_upgraded(cluster, target)["version"]["id"])
        require(version in rosa.UPGRADES[current], f"There is no upgrade from {current} to {version}")
        is_late_enough = datetime.fromisoformat(sent["next_run"]) > datetime.now(UTC) + timedelta(minutes=5)
        require(is_late_enough, "'next_run' must be at least five minutes away")
        gates = [gate for gate in GATES if version.startswith(gate["version_raw_id_prefix"])]
        if closed := [gate for gate in gates if gate["id"] not in cluster.parts.get("gates", {})]:
            raise MissingAgreements(closed)
        require(target not in _policies(cluster), "An upgrade policy already exists")
        if request.query.get("dryRun") == "true":
            return Reply(204)
        _policies(cluster)[target] = {"version": version, "state": "scheduled"}
        self.starts[_id(cluster, target)] = sent["next_run"]
        return Reply(201, self._view(cluster, target))

    def cancel(self, request: Request, cluster_id: str, target: str, policy_id: str) -> Reply:
        cluster = self.clusters.find(cluster_id)
        require(_find(cluster, target, policy_id)["state"] != "started", "The upgrade has started")
        del _policies(cluster)[target]
        return Reply(204)

    def state(self, request: Request, cluster_id: str, policy_id: str) -> Reply:
        return Reply(200, {"value": _find(self.clusters.find(cluster_id), "", policy_id)["state"]})

    def _view(self, cluster: Cluster, target: str) -> Object:
        policy, identifier = _policies(cluster)[target], _id(cluster, target)
        kind = {"": "OSD", "control_plane/": "ControlPlane"}.get(target, "NodePool")
        view = {"id": identifier, "upgrade_type": kind, "schedule_type": "manual", "version": policy["version"]}
        return view | {"next_run": self.starts[identifier]} | ({"state": {"value": policy["state"]}} if target else {})


def _policies(cluster: Cluster) -> Object:
    return cluster.parts.setdefault("policies", {})


def _id(cluster: Cluster, target: str) -> str:
    return made_up_id(f"{cluster.id} {target} {_policies(cluster)[target]['version']}")


def _find(cluster: Cluster, target: str, policy_id: str) -> Object:
    require(target in _policies(cluster) and _id(cluster, target) == policy_id, "Upgrade policy not found", 404)
    policy: Object = _policies(cluster)[target]
    return policy


def _upgraded(cluster: Cluster, target: str) -> Object:
    require(bool(target) == rosa.is_hosted(cluster.body), "This kind of cluster keeps its policies elsewhere")
    if not target.startswith("node_pools/"):
        return cluster.body
    pool: Object = cluster.parts["node_pools"].get(target.split("/")[1], {})
    require(pool, "Node pool not found", 404)
    return pool
