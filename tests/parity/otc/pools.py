"""CCE node pools."""

import copy
import re
import uuid

from acceptance.rest import GONE, Progress, Route
from acceptance.shape import Refusal, parse, require
from loopback import Object, Reply, Request, get, prune, put
from otc.clusters import API_VERSION, BASE64, CLUSTER, Cluster, Clusters, Pool, parse_versioned

OWN_LABEL = "cce.cloud.com/cce-nodepool"
COUNT = range(2001)
NAME = re.compile(r"[a-z]([-a-z0-9]{0,48}[a-z0-9])?")
SCALING = {"enable": bool, "minNodeCount": COUNT, "maxNodeCount": COUNT, "scaleDownCooldownTime": int, "priority": int}
CHANGEABLE = {
    "k8sTags": {"*": str},
    "taints": [{"key!": str, "value": str, "effect!": ("NoSchedule", "PreferNoSchedule", "NoExecute")}],
    "userTags": [{"key!": str, "value!": str}],
}
LOGIN = {"sshKey": str, "userPassword": {"username": str, "password": str}}
VOLUME = {
    "volumetype!": str,
    "extendParam": {"*": str},
    "metadata": {"__system__cmkid!": str, "__system__encrypted!": ("1",)},
}
STORAGE = {
    "storageSelectors!": [{"name!": str, "storageType!": str, "matchLabels": {"*": str}}],
    "storageGroups!": [
        {
            "name!": str,
            "cceManaged": bool,
            "selectorNames!": [str],
            "virtualSpaces!": [{"name!": str, "size!": str, "lvmConfig": {"*": str}, "runtimeConfig": {"*": str}}],
        }
    ],
}
TEMPLATE = CHANGEABLE | {
    "flavor!": str,
    "az!": str,
    "os": str,
    "count": range(1, 2),
    "login!": LOGIN,
    "rootVolume!": VOLUME | {"size!": range(10, 32769)},
    "dataVolumes!": [VOLUME | {"size!": range(100, 32769)}],
    "storage": STORAGE,
    "publicIP": {},
    "runtime": {"name": ("docker", "containerd")},
    "nodeNicSpec": {"primaryNic": {"subnetId": str}},
    "extendParam": {
        "maxPods": int,
        "agency_name": str,
        "dockerBaseSize": int,
        "DockerLVMConfigOverride": str,
        "alpha.cce/preInstall": BASE64,
        "alpha.cce/postInstall": BASE64,
    },
}
SPEC = {"type": ("vm",), "initialNodeCount!": COUNT, "autoscaling": SCALING}
CREATE = API_VERSION | {
    "kind!": ("NodePool",),
    "metadata!": {"name!": NAME},
    "spec!": SPEC
    | {"nodeTemplate!": TEMPLATE, "nodeManagement": {"serverGroupReference": str}, "customSecurityGroups": [str]},
}
UPDATE = API_VERSION | {
    "kind": ("NodePool",),
    "metadata!": {"name!": NAME},
    "spec!": SPEC | {"nodeTemplate!": CHANGEABLE | {"login": LOGIN}},
}


class Pools:
    def __init__(self, clusters: Clusters) -> None:
        self.clusters = clusters
        self.sold_out: set[str] = set()  # flavors whose pools end in `SoldOut`
        self.busy = False  # the next create finds its cluster scaling, and gets a 403
        pools = CLUSTER + "/nodepools"
        self.routes = [
            Route("POST", pools, self.create),
            Route("GET", pools, self.search),
            Route("GET", pools + "/([^/]+)", self.read),
            Route("PUT", pools + "/([^/]+)", self.update),
            Route("DELETE", pools + "/([^/]+)", self.delete),
        ]

    def create(self, request: Request, place: str, cluster_id: str) -> Reply:
        cluster, sent = self.clusters.find(place, cluster_id), parse_versioned(request, CREATE)
        if self.busy:
            self.busy, cluster.progress = False, Progress("ScalingUp", ["ScalingUp", "Available"])
        require(cluster.progress.state == "Available", f"The cluster is {cluster.progress.state}", 403)
        body = _tidy({"metadata": sent["metadata"], "spec": sent["spec"]})
        _check(cluster, body, None)
        template = body["spec"]["nodeTemplate"]
        require(template.get("dataVolumes"), "A node needs a data volume")
        _fill_defaults(template, cluster)
        end = "SoldOut" if template["flavor"] in self.sold_out else ""
        pool = Pool(self.clusters.new_id(), body, _scaling(0, body, end))
        cluster.pools[pool.id] = pool
        return Reply(201, _view(pool))

    def search(self, request: Request, place: str, cluster_id: str) -> Reply:
        items = [_view(pool) for pool in self.clusters.find(place, cluster_id).pools.values()]
        return Reply(200, {"kind": "List", "apiVersion": "v3", "items": items})

    def read(self, request: Request, place: str, cluster_id: str, pool_id: str) -> Reply:
        cluster, pool = self._find(place, cluster_id, pool_id)
        if pool.progress.poll() == GONE:
            del cluster.pools[pool_id]
            raise Refusal(404, "Node pool not found")
        return Reply(200, _view(pool))

    def update(self, request: Request, place: str, cluster_id: str, pool_id: str) -> Reply:
        cluster, pool = self._find(place, cluster_id, pool_id)
        sent, body = parse(request.body, UPDATE), copy.deepcopy(pool.body)
        # An absent field keeps its value, and an empty one clears it.
        paths = ("metadata.name", "spec.initialNodeCount", "spec.autoscaling")
        for path in (*paths, *(f"spec.nodeTemplate.{key}" for key in [*CHANGEABLE, "login"])):
            if (value := get(sent, path)) is not None:
                put(body, path, value)
        body = _tidy(body)
        _check(cluster, body, pool)
        pool.nodes = pool.body["spec"]["initialNodeCount"]
        pool.body, pool.progress = body, _scaling(pool.nodes, body, "")
        return Reply(200, _view(pool))

    def delete(self, request: Request, place: str, cluster_id: str, pool_id: str) -> Reply:
        _, pool = self._find(place, cluster_id, pool_id)
        pool.progress = Progress("Deleting", ["Deleting", "Deleting", GONE])
        view = _view(pool)
        view["status"]["jobId"] = str(uuid.uuid5(uuid.NAMESPACE_OID, pool.id))
        return Reply(200, view)

    def _find(self, place: str, cluster_id: str, pool_id: str) -> tuple[Cluster, Pool]:
        cluster = self.clusters.find(place, cluster_id)
        require(pool_id in cluster.pools, "Node pool not found", 404)
        return cluster, cluster.pools[pool_id]


def _scaling(nodes: int, body: Object, end: str) -> Progress:
    """The phase is still empty at the first look after a request for other nodes."""
    lag = [] if nodes == body["spec"]["initialNodeCount"] else [""]
    return Progress("", [*lag, "Synchronizing", "Synchronized", end])


def _tidy(body: Object) -> Object:
    """The stored form, which does not depend on how a client spells "unset" or orders its tags."""
    body["spec"]["nodeTemplate"].get("k8sTags", {}).pop(OWN_LABEL, None)
    tidy: Object = prune(body)
    tidy["spec"] |= {"type": "vm", "initialNodeCount": body["spec"]["initialNodeCount"]}
    template = tidy["spec"]["nodeTemplate"]
    template.pop("count", None)
    template.get("userTags", []).sort(key=lambda tag: tag["key"])
    return tidy


def _check(cluster: Cluster, body: Object, itself: Pool | None) -> None:
    name, scaling = body["metadata"]["name"], body["spec"].get("autoscaling", {})
    others = (pool.body["metadata"]["name"] for pool in cluster.pools.values() if pool is not itself)
    require(name not in others, f"Node pool name {name} already exists", 409)
    require(scaling.get("minNodeCount", 0) <= scaling.get("maxNodeCount", 0), "'minNodeCount' exceeds 'maxNodeCount'")
    login = get(body, "spec.nodeTemplate.login", {})
    require(len(login) == 1, "Give exactly one of 'sshKey' and 'userPassword'")
    require("sshKey" in login or len(login["userPassword"]) == 2, "'userPassword' needs a username and a password")


def _fill_defaults(template: Object, cluster: Cluster) -> None:
    template.setdefault("os", "EulerOS 2.9")
    template.setdefault("runtime", {"name": "containerd"})
    template.setdefault("nodeNicSpec", {"primaryNic": {"subnetId": cluster.body["spec"]["hostNetwork"]["subnet"]}})
    template.setdefault("extendParam", {}).setdefault("maxPods", 110)


def _view(pool: Pool) -> Object:
    view: Object = copy.deepcopy(pool.body) | {"kind": "NodePool", "apiVersion": "v3"}
    view["metadata"]["uid"] = pool.id
    spec, template = view["spec"], view["spec"]["nodeTemplate"]
    if not get(spec, "autoscaling.enable"):
        spec["autoscaling"] = {}
    if template["runtime"]["name"] == "docker":
        template["runtime"] = {}
    template["login"].setdefault("userPassword", {}).pop("password", None)
    template.setdefault("k8sTags", {})[OWN_LABEL] = view["metadata"]["name"]
    template["extendParam"]["ecs:performancetype"] = "normal"
    template.get("userTags", []).reverse()
    has_all = not pool.progress.ahead and not pool.progress.state
    view["status"] = {"currentNode": spec["initialNodeCount"] if has_all else pool.nodes, "phase": pool.progress.state}
    # A settled pool's phase is empty or absent: here it is absent while the pool has no nodes.
    if not pool.progress.state and not spec["initialNodeCount"]:
        del view["status"]["phase"]
    return view
