"""The smaller parts of a ROSA cluster, after upstream's subsystem tests."""

import re
import urllib.parse
from collections.abc import Iterable

from acceptance.rest import Route
from acceptance.shape import parse, require
from loopback import Object, Reply, Request
from ocm import rosa
from ocm.clusters import CLUSTER, Cluster, Clusters
from ocm.parts import Parts

PIDS = range(4096, 3694304)
DURATION = re.compile(r"([\d.]+[a-z]+)+")
RANGE = {"min!": int, "max!": int}
HOSTED_AUTOSCALER = {
    "kind!": ("ClusterAutoscaler",),
    "max_pod_grace_period": int,
    "pod_priority_threshold": int,
    "max_node_provision_time": DURATION,
    "resource_limits": {"max_nodes_total": int},
}
CLASSIC_AUTOSCALER = HOSTED_AUTOSCALER | {
    "balance_similar_node_groups": bool,
    "balancing_ignored_labels": [str],
    "skip_nodes_with_local_storage": bool,
    "ignore_daemonsets_utilization": bool,
    "log_verbosity": int,
    "resource_limits": {
        "max_nodes_total": int,
        "cores": RANGE,
        "memory": RANGE,
        "gpus": [{"type!": str, "range!": RANGE}],
    },
    "scale_down": {"enabled": bool, "utilization_threshold": str}
    | dict.fromkeys(("unneeded_time", "delay_after_add", "delay_after_delete", "delay_after_failure"), DURATION),
}
ROUTE = {"hostname!": str, "tls_secret_ref!": str}
INGRESS = {
    "listening": ("internal", "external"),
    "load_balancer_type": ("classic", "nlb"),
    "route_selectors": {"*": str},
    "excluded_namespaces": [str],
    "route_wildcard_policy": ("WildcardsDisallowed", "WildcardsAllowed"),
    "route_namespace_ownership_policy": ("Strict", "InterNamespaceAllowed"),
    "cluster_routes_hostname": str,
    "cluster_routes_tls_secret_ref": str,
    "component_routes": {"oauth": ROUTE, "console": ROUTE, "downloads": ROUTE},
}
KUBELET = {"id": str, "name": str, "pod_pids_limit!": PIDS}
TUNING = {"spec!": dict}


class NamedByPools(Parts):
    def check_removal(self, cluster: Cluster, part: Object) -> None:
        pools = cluster.parts.get("node_pools", {}).values()
        require(all(part["name"] not in pool.get(self.path, []) for pool in pools), "A node pool uses it")


class KubeletConfigs(NamedByPools):
    path, kind = "kubelet_configs", "KubeletConfig"
    create_shape = update_shape = KUBELET

    def prepare(self, cluster: Cluster, sent: Object) -> Object:
        require(rosa.is_hosted(cluster.body) or not self.members(cluster), "A KubeletConfig already exists")
        return {"name": f"kubelet-{len(self.members(cluster))}"} | sent

    def change(self, request: Request, cluster: Cluster, part: Object, sent: Object) -> None:
        require(sent.get("name", part["name"]) == part["name"], "The name cannot be changed")
        part |= sent


class TuningConfigs(NamedByPools):
    path, kind, hosted_only = "tuning_configs", "TuningConfig", True
    create_shape, update_shape = TUNING | {"name!": str}, TUNING


class LogForwarders(Parts):
    path, kind, hosted_only = "control_plane/log_forwarders", "LogForwarder", True
    create_shape = update_shape = rosa.LOG_ROUTE

    def label(self, part: Object) -> str:
        return "s3" if "s3" in part else "cloudwatch"

    def outfit(self, cluster: Cluster) -> None:
        for sent in cluster.body.pop("control_plane", {"log_forwarders": {"items": []}})["log_forwarders"]["items"]:
            self.add(cluster, sent)

    def prepare(self, cluster: Cluster, sent: Object) -> Object:
        require(("s3" in sent) != ("cloudwatch" in sent), "Give exactly one of 's3' and 'cloudwatch'")
        require(sent.get("applications") or sent.get("groups"), "Give 'applications' or 'groups'")
        return sent | {"groups": [{"version": "v1"} | group for group in sent.get("groups", [])]}

    def change(self, request: Request, cluster: Cluster, part: Object, sent: Object) -> None:
        part.clear()
        part |= self.prepare(cluster, sent)


class Ingresses(Parts):
    path, kind, update_shape = "ingresses", "Ingress", INGRESS

    def label(self, part: Object) -> str:
        return "default" if part["default"] else "second"

    def outfit(self, cluster: Cluster) -> None:
        usual = {
            "listening": cluster.body["api"]["listening"],
            "load_balancer_type": "nlb",
            "route_wildcard_policy": "WildcardsDisallowed",
            "route_namespace_ownership_policy": "Strict",
        }
        # A second one is listed first, so that a client must look for the default.
        for is_default in (True,) if rosa.is_hosted(cluster.body) else (False, True):
            self.add(cluster, usual | {"default": is_default})

    def change(self, request: Request, cluster: Cluster, part: Object, sent: Object) -> None:
        require(sent.keys() <= {"listening"} or not rosa.is_hosted(cluster.body), "Only 'listening' can be changed")
        routes = part.get("component_routes", {}) | sent.get("component_routes", {})
        part |= sent | {"component_routes": {name: route for name, route in routes.items() if any(route.values())}}


class Group(Parts):
    kind, create_shape = "User", rosa.ID

    def label(self, part: Object) -> str:
        return str(part["id"])

    def objects(self, cluster: Cluster) -> Iterable[tuple[str, Object]]:
        return ((f"{self.path.split('/')[1]}/{name}", user) for name, user in self.members(cluster).items())

    def read(self, request: Request, cluster_id: str, identifier: str) -> Reply:
        return super().read(request, cluster_id, urllib.parse.unquote(identifier))

    def delete(self, request: Request, cluster_id: str, identifier: str) -> Reply:
        return super().delete(request, cluster_id, urllib.parse.unquote(identifier))


class ClusterAdmins(Group):
    path = "groups/cluster-admins/users"


class DedicatedAdmins(Group):
    path = "groups/dedicated-admins/users"


class Autoscalers:
    """A classic cluster may have one, and a hosted one always has. A PATCH replaces all its settings."""

    def __init__(self, clusters: Clusters) -> None:
        self.clusters = clusters
        clusters.outfitters.append(self.outfit)
        actions = {"POST": self.create, "GET": self.read, "PATCH": self.update, "DELETE": self.delete}
        self.routes = [Route(method, CLUSTER + "/autoscaler", action) for method, action in actions.items()]

    def objects(self, cluster: Cluster) -> Iterable[tuple[str, Object]]:
        return [("autoscaler", cluster.parts["autoscaler"])] if "autoscaler" in cluster.parts else []

    def outfit(self, cluster: Cluster) -> None:
        if rosa.is_hosted(cluster.body):
            cluster.parts["autoscaler"] = {}

    def create(self, request: Request, cluster_id: str) -> Reply:
        cluster = self.clusters.ready(cluster_id)
        require("autoscaler" not in cluster.parts, "An autoscaler already exists")
        return Reply(201, self._store(request, cluster))

    def read(self, request: Request, cluster_id: str) -> Reply:
        return Reply(200, self._owner(cluster_id).parts["autoscaler"] | {"kind": "ClusterAutoscaler"})

    def update(self, request: Request, cluster_id: str) -> Reply:
        return Reply(200, self._store(request, self._owner(cluster_id)))

    def delete(self, request: Request, cluster_id: str) -> Reply:
        cluster = self._owner(cluster_id)
        require(not rosa.is_hosted(cluster.body), "A hosted control plane keeps its autoscaler")
        del cluster.parts["autoscaler"]
        return Reply(204)

    def _store(self, request: Request, cluster: Cluster) -> Object:
        sent = parse(request.body, HOSTED_AUTOSCALER if rosa.is_hosted(cluster.body) else CLASSIC_AUTOSCALER)
        cluster.parts["autoscaler"] = {key: value for key, value in sent.items() if key != "kind" and value != {}}
        return cluster.parts["autoscaler"] | {"kind": "ClusterAutoscaler"}

    def _owner(self, cluster_id: str) -> Cluster:
        cluster = self.clusters.find(cluster_id)
        require("autoscaler" in cluster.parts, f"Autoscaler for cluster '{cluster_id}' not found", 404)
        return cluster
