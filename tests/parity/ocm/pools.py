"""OCM machine pools."""

import copy
import re

from acceptance.rest import Route
from acceptance.shape import parse, require
from loopback import Object, Reply, Request, get
from ocm.clusters import CLUSTER, DEFAULT_DISK, ROOT, Cluster, Clusters, check_spread, page

COUNT = range(250)
UPDATE = {
    "kind!": ("MachinePool",),
    "id!": re.compile(r"[a-z]([-a-z0-9]*[a-z0-9])?"),
    "replicas": COUNT,
    "autoscaling": {"kind": ("MachinePoolAutoscaling",), "min_replicas!": COUNT, "max_replicas!": COUNT},
    "labels": {"*": str},
    "taints": [{"key!": str, "value": str, "effect!": ("NoSchedule", "PreferNoSchedule", "NoExecute")}],
}
CREATE = UPDATE | {
    "instance_type!": str,
    "availability_zones": [str],
    "subnets": [str],
    "root_volume": {"aws!": {"size!": range(128, 16385)}},
    "aws": {
        "kind": ("AWSMachinePool",),
        "spot_market_options": {"kind": ("AWSSpotMarketOptions",), "max_price": float},
        "additional_security_group_ids": [str],
        "tags": {"*": str},
    },
}
USER_TAGS = ("fetchUserTagsOnly",)


class Pools:
    def __init__(self, clusters: Clusters) -> None:
        self.clusters = clusters
        self.protected: set[str] = set()  # names of pools whose deletion is refused
        pools = CLUSTER + "/machine_pools"
        self.routes = [
            Route("POST", pools, self.create, USER_TAGS),
            Route("GET", pools, self.search, ("page", "size", *USER_TAGS)),
            Route("GET", pools + "/([^/]+)", self.read, USER_TAGS),
            Route("PATCH", pools + "/([^/]+)", self.update, USER_TAGS),
            Route("DELETE", pools + "/([^/]+)", self.delete),
        ]

    def create(self, request: Request, cluster_id: str) -> Reply:
        cluster = self.clusters.find(cluster_id)
        pool = _without_kinds(parse(request.body, CREATE))
        name = pool.pop("id")
        require(cluster.progress.state == "ready", f"Cluster '{cluster_id}' is not in 'ready' state")
        require(name not in cluster.pools, f"Machine pool '{name}' already exists")
        _place(pool, cluster.body)
        _check_size(pool, pool["availability_zones"])
        if "aws" in cluster.body:
            size = pool.setdefault("root_volume", {"aws": {"size": DEFAULT_DISK}})["aws"]["size"]
            version = [int(part) for part in re.findall(r"\d+", cluster.body["version"]["id"])]
            require(size <= 1024 or version >= [4, 14], "Before 4.14 a root volume has at most 1024 GiB")
        else:
            require("aws" not in pool and "root_volume" not in pool, "'aws' is only for clusters on AWS")
        cluster.pools[name] = _without_empties(pool)
        return Reply(201, _view(request, cluster, name))

    def search(self, request: Request, cluster_id: str) -> Reply:
        cluster = self.clusters.find(cluster_id)
        return page(request, "MachinePoolList", [_view(request, cluster, name) for name in cluster.pools])

    def read(self, request: Request, cluster_id: str, name: str) -> Reply:
        return Reply(200, _view(request, self._owner(cluster_id, name), name))

    def update(self, request: Request, cluster_id: str, name: str) -> Reply:
        cluster = self._owner(cluster_id, name)
        change = _without_kinds(parse(request.body, UPDATE))
        require(change.pop("id") == name, "The id of a machine pool cannot be changed")
        require(cluster.progress.state == "ready", f"Cluster '{cluster_id}' is not in 'ready' state")
        _check_size(change, cluster.pools[name]["availability_zones"])
        kept = {key: value for key, value in cluster.pools[name].items() if key not in ("replicas", "autoscaling")}
        cluster.pools[name] = _without_empties(kept | change)
        return Reply(200, _view(request, cluster, name))

    def delete(self, request: Request, cluster_id: str, name: str) -> Reply:
        cluster = self._owner(cluster_id, name)
        require(len(cluster.pools) > 1, "The last machine pool of a cluster cannot be deleted")
        require(name not in self.protected, f"Machine pool '{name}' is protected")
        del cluster.pools[name]
        return Reply(204)

    def _owner(self, cluster_id: str, name: str) -> Cluster:
        cluster = self.clusters.find(cluster_id)
        require(name in cluster.pools, f"Machine pool with id '{name}' not found", 404)
        return cluster


def _view(request: Request, cluster: Cluster, name: str) -> Object:
    view = copy.deepcopy(cluster.pools[name])
    view |= {"kind": "MachinePool", "id": name, "href": f"{ROOT}/clusters/{cluster.id}/machine_pools/{name}"}
    if "aws" in cluster.body:
        tags = cluster.body["aws"]["tags"] | get(view, "aws.tags", {})
        if request.query.get("fetchUserTagsOnly") != "true":
            tags["api.openshift.com/id"] = cluster.id
        view.setdefault("aws", {})["tags"] = tags
    return view


def _without_kinds(body: Object) -> Object:
    for holder in (body, body.get("autoscaling"), body.get("aws"), get(body, "aws.spot_market_options")):
        (holder or {}).pop("kind", None)
    return body


def _without_empties(tree: Object) -> Object:
    """Empty maps and lists go. `spot_market_options` stays, since its presence is what asks for spot instances."""
    kept = {key: _without_empties(value) if key == "aws" else value for key, value in tree.items()}
    return {key: value for key, value in kept.items() if value not in ({}, []) or key == "spot_market_options"}


def _place(pool: Object, cluster: Object) -> None:
    """Fill in zones and subnets. The cluster's nth subnet lies in its nth zone."""
    zones, subnets = cluster["nodes"]["availability_zones"], get(cluster, "aws.subnet_ids", [])
    require(not (pool.get("availability_zones") and pool.get("subnets")), "Give zones or subnets, not both")
    if wanted := pool.get("subnets"):
        require(set(wanted) <= set(subnets), f"Subnets {wanted} are not the cluster's")
        pool["availability_zones"] = [zones[subnets.index(subnet) % len(zones)] for subnet in wanted]
        return
    wanted = pool["availability_zones"] = pool.get("availability_zones") or list(zones)
    require(set(wanted) <= set(zones), f"Zones {wanted} are not the cluster's")
    pool["subnets"] = [subnet for zone, subnet in zip(zones, subnets, strict=False) if zone in wanted]


def _check_size(body: Object, zones: list[str]) -> None:
    require(("replicas" in body) != ("autoscaling" in body), "Give exactly one of 'replicas' and 'autoscaling'")
    if scaling := body.get("autoscaling"):
        require(scaling["min_replicas"] <= scaling["max_replicas"], "'min_replicas' exceeds 'max_replicas'")
    else:
        check_spread(body["replicas"], zones)
