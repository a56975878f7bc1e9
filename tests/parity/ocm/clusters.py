"""OCM clusters."""

import copy
import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from acceptance.rest import GONE, Progress, Route
from acceptance.shape import Refusal, parse, require
from loopback import Object, Reply, Request, get, prune
from ocm import rosa

ROOT = "/api/clusters_mgmt/v1"
CLUSTER = ROOT + "/clusters/([^/]+)"
FAILURE = "The account has no quota left for 4 more vCPUs"
DEFAULT_DISK = 300
THUMBPRINT = "5f" * 20


def _reference(kind: str) -> Object:
    return {"kind": (kind,), "id!": str}


CREATE = {
    "kind!": ("Cluster",),
    "name!": re.compile(r"[a-z]([-a-z0-9]{0,52}[a-z0-9])?"),
    "domain_prefix": re.compile(r"[a-z]([-a-z0-9]{0,13}[a-z0-9])?"),
    "product!": _reference("Product") | {"id!": ("osd", "osdtrial", "rosa")},
    "cloud_provider!": _reference("CloudProvider") | {"id!": ("aws", "gcp")},
    "region!": _reference("CloudRegion"),
    "version": _reference("Version") | {"id!": re.compile(r"openshift-v\d+\.\d+\.\d+")},
    "multi_az": bool,
    "nodes": {"compute": range(2, 250), "compute_machine_type": _reference("MachineType"), "availability_zones": [str]},
    "ccs": {"kind": ("CCS",), "enabled": bool},
    "api": {"listening": ("internal", "external")},
    "aws": {
        "account_id": re.compile(r"\d{12}"),
        "access_key_id": str,
        "secret_access_key": str,
        "private_link": bool,
        "subnet_ids": [str],
        "additional_compute_security_group_ids": [str],
        "additional_infra_security_group_ids": [str],
        "additional_control_plane_security_group_ids": [str],
    },
    "network": {"machine_cidr": str, "service_cidr": str, "pod_cidr": str, "host_prefix": range(23, 27)},
    "proxy": {"http_proxy": str, "https_proxy": str, "no_proxy": str},
    "additional_trust_bundle": str,
    "properties": {"*": str},
}
UPDATE = {"kind!": ("Cluster",), "nodes!": {"compute!": range(2, 250)}}
NEVER_RETURNED = ("account_id", "access_key_id", "secret_access_key")
LINKS = {
    "product": ("ProductLink", "products"),
    "cloud_provider": ("CloudProviderLink", "cloud_providers"),
    "region": ("CloudRegionLink", "cloud_regions"),
    "version": ("Version", "versions"),
}


@dataclass
class Cluster:
    id: str
    body: Object
    progress: Progress
    pools: dict[str, Object] = field(default_factory=dict)
    parts: dict[str, Object] = field(default_factory=dict)
    """What else a ROSA cluster holds, by collection."""

    joined: int = 0
    """How many of its first nodes are there. One more joins at each look once it is ready."""

    def view(self) -> Object:
        view, state = copy.deepcopy(self.body), self.progress.state
        view |= {"kind": "Cluster", "id": self.id, "href": f"{ROOT}/clusters/{self.id}", "state": state}
        for key, (kind, collection) in LINKS.items():
            view[key] |= {"kind": kind, "href": f"{ROOT}/{collection}/{view[key]['id']}"}
        view["version"]["raw_id"] = view["version"]["id"].removeprefix("openshift-v")
        view["nodes"]["compute_machine_type"]["kind"] = "MachineTypeLink"
        for key in NEVER_RETURNED:
            view.get("aws", {}).pop(key, None)
        if "additional_trust_bundle" in view:
            view["additional_trust_bundle"] = "REDACTED"
        if state == "ready":
            view["api"]["url"] = f"https://api.{view['domain_prefix']}.example.com:6443"
            view["console"] = {"url": f"https://console.{view['domain_prefix']}.example.com"}
        view["status"] = {
            "state": state,
            "provision_error_code": "OCM3005" if state == "error" else "",
            "provision_error_message": FAILURE if state == "error" else "",
        }
        if rosa.is_rosa(view):
            rosa.show(view)
            view["status"]["current_compute"] = self.joined
        return view


class Clusters:
    def __init__(self, doomed: set[str]) -> None:
        self.items: dict[str, Cluster] = {}
        self.doomed = doomed
        self.outfitters: list[Callable[[Cluster], None]] = []  # each adds to a new ROSA cluster
        self._created = 0
        self.routes = [
            Route("POST", ROOT + "/clusters", self.create),
            Route("GET", ROOT + "/clusters", self.search, ("search", "page", "size")),
            Route("GET", CLUSTER, self.read),
            Route("PATCH", CLUSTER, self.update),
            Route("DELETE", CLUSTER, self.delete),
            Route("POST", ROOT + "/aws_inquiries/oidc_thumbprint", self.thumbprint),
        ]

    def find(self, cluster_id: str) -> Cluster:
        require(cluster_id in self.items, f"Cluster '{cluster_id}' not found", 404)
        return self.items[cluster_id]

    def ready(self, cluster_id: str) -> Cluster:
        cluster = self.find(cluster_id)
        require(cluster.progress.state == "ready", f"Cluster '{cluster_id}' is not in 'ready' state")
        return cluster

    def create(self, request: Request) -> Reply:
        sent = _without_kinds(parse(request.body, _create_shape(request.body)))
        body = _with_defaults(prune(sent))
        if sent.get("properties"):
            body["properties"] = sent["properties"]  # a property may be empty
        if rosa.is_rosa(body):
            rosa.complete(body, sent)
        if not rosa.is_hosted(body):
            _check(body)
        name = body["name"]
        require(all(c.body["name"] != name for c in self.items.values()), f"Cluster name '{name}' already exists")
        self._created += 1
        cluster_id = hashlib.sha256(f"{name} {self._created}".encode()).hexdigest()[:32]
        end = "error" if name in self.doomed else "ready"
        cluster = Cluster(cluster_id, body, Progress("validating", ["pending", "installing", end]))
        if not rosa.is_hosted(body):
            cluster.pools["worker"] = _worker_pool(body)
        for outfit in self.outfitters if rosa.is_rosa(body) else []:
            outfit(cluster)
        self.items[cluster_id] = cluster
        return Reply(201, cluster.view())

    def search(self, request: Request) -> Reply:
        found = [cluster.view() for cluster in self.items.values()]
        if search := request.query.get("search"):
            match = re.fullmatch(r"\s*(name|id)\s*=\s*'((?:[^']|'')*)'\s*", search)
            if not match:
                raise Refusal(400, f"Failed to parse search query: {search}")
            found = [view for view in found if view[match[1]] == match[2].replace("''", "'")]
        return page(request, "ClusterList", found)

    def read(self, request: Request, cluster_id: str) -> Reply:
        if self.find(cluster_id).progress.poll() == GONE:
            del self.items[cluster_id]
        cluster = self.find(cluster_id)
        view = cluster.view()
        if cluster.progress.state == "ready":
            cluster.joined = min(cluster.joined + 1, _first_size(cluster.body))
        return Reply(200, view)

    def thumbprint(self, request: Request) -> Reply:
        cluster = self.find(parse(request.body, {"cluster_id!": str})["cluster_id"])
        require(cluster.progress.state not in ("validating", "pending"), "The OIDC issuer is not there yet")
        return Reply(200, {"kind": "OidcThumbprint", "thumbprint": THUMBPRINT})

    def update(self, request: Request, cluster_id: str) -> Reply:
        cluster = self.ready(cluster_id)
        if rosa.is_rosa(cluster.body):
            shape = rosa.UPDATE_HOSTED if rosa.is_hosted(cluster.body) else rosa.UPDATE_CLASSIC
            rosa.change(cluster.body, parse(request.body, shape))
            return Reply(200, cluster.view())
        compute = parse(request.body, UPDATE)["nodes"]["compute"]
        check_spread(compute, cluster.body["nodes"]["availability_zones"])
        cluster.body["nodes"]["compute"] = compute
        return Reply(200, cluster.view())

    def delete(self, request: Request, cluster_id: str) -> Reply:
        self.find(cluster_id).progress = Progress("uninstalling", ["uninstalling", "uninstalling", GONE])
        return Reply(204)


def page(request: Request, kind: str, found: list[Object]) -> Reply:
    number, size = request.query.get("page", "1"), request.query.get("size", "100")
    require(number.isdecimal() and size.isdecimal() and int(number), "'page' and 'size' must be positive integers")
    limit = min(int(size), 100)
    items = found[(int(number) - 1) * limit :][:limit]
    return Reply(200, {"kind": kind, "page": int(number), "size": len(items), "total": len(found), "items": items})


def check_spread(count: int, zones: list[str]) -> None:
    require(count % len(zones) == 0, f"The number of nodes must be a multiple of {len(zones)}, the number of zones")


def _create_shape(text: bytes) -> Object:
    try:
        body = json.loads(text)
    except ValueError:
        return CREATE
    if not rosa.is_rosa(body):
        return CREATE
    return rosa.CREATE_HOSTED if rosa.is_hosted(body) else rosa.CREATE_CLASSIC


def _first_size(body: Object) -> int:
    return int(get(body, "nodes.compute", get(body, "nodes.autoscale_compute.min_replicas", 0)))


def _without_kinds(body: Object) -> Object:
    for holder in (body, body.get("ccs"), get(body, "nodes.compute_machine_type"), *map(body.get, LINKS)):
        (holder or {}).pop("kind", None)
    return body


def _with_defaults(body: Object) -> Object:
    name, on_aws, multi_az = body["name"], body["cloud_provider"]["id"] == "aws", body.get("multi_az", False)
    zones = [body["region"]["id"] + ("" if on_aws else "-") + letter for letter in ("abc" if multi_az else "a")]
    defaults: Object = {
        "domain_prefix": name if len(name) <= 15 else "x" + hashlib.sha256(name.encode()).hexdigest()[:14],
        "multi_az": False,
        "version": {"id": "openshift-v4.17.12"},
        "ccs": {"enabled": False},
        "api": {"listening": "external"},
        "nodes": {
            "master": 3,
            "infra": 3 if multi_az else 2,
            "compute": 9 if multi_az else 4,
            "availability_zones": zones,
            "compute_machine_type": {"id": "m5.xlarge" if on_aws else "custom-4-16384"},
        },
        "network": {
            "type": "OVNKubernetes",
            "machine_cidr": "10.0.0.0/16",
            "service_cidr": "172.30.0.0/16",
            "pod_cidr": "10.128.0.0/14",
            "host_prefix": 23,
        },
    }
    if on_aws:
        defaults["aws"] = {"private_link": False, "tags": {"red-hat-managed": "true"}}
    for key, default in defaults.items():
        body[key] = default | body.get(key, {}) if isinstance(default, dict) else body.get(key, default)
    return body


def _check(body: Object) -> None:
    zones, aws = body["nodes"]["availability_zones"], body.get("aws", {})
    require(len(zones) == (3 if body["multi_az"] else 1), "A cluster has one zone, or three with 'multi_az'")
    check_spread(_first_size(body), zones)
    if body["cloud_provider"]["id"] != "aws":
        require(not aws, "'aws' is only for clusters on AWS")
    elif body["ccs"]["enabled"] and not rosa.is_rosa(body):
        require(all(key in aws for key in NEVER_RETURNED), "A CCS cluster needs an AWS account and its keys")
    if aws.get("private_link"):
        require(body["api"]["listening"] == "internal", "A PrivateLink cluster must listen internally")


def _worker_pool(body: Object) -> Object:
    nodes = body["nodes"]
    pool: Object = {
        "instance_type": nodes["compute_machine_type"]["id"],
        "replicas": _first_size(body),
        "availability_zones": list(nodes["availability_zones"]),
    }
    if "aws" in body:
        pool["root_volume"] = {"aws": {"size": DEFAULT_DISK}}
        if subnets := body["aws"].get("subnet_ids"):
            pool["subnets"] = list(subnets)
    return pool
