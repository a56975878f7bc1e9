"""The calls of AKS: clusters, their pools and their maintenance windows."""

import copy
import re
from collections.abc import Callable

from aks import clusters, pools, versions
from aks.entra import SUBSCRIPTION
from aks.kubeconfigs import credentials
from aks.shapes import Refusal, read_body, refuse_if
from aks.store import Store
from loopback import Object, Reply, Request, get, prune, put

CLUSTER = (
    rf"/subscriptions/{SUBSCRIPTION}/resourcegroups/[^/]+/providers/microsoft.containerservice/managedclusters/[^/]+"
)
FIRST_DAY, TODAY = "2026-01-01", "2026-06-01"
"""A window starts on the day that it is made, and that day has passed by the time of the next request."""

Action = Callable[[Request, str], Reply]


class Aks:
    def __init__(self) -> None:
        self.store = Store()
        self.calls: set[str] = set()
        """The kinds of request that have changed something that existed."""

        pool, window = f"{CLUSTER}/agentpools/[^/]+", f"{CLUSTER}/maintenanceconfigurations/[^/]+"
        self.routes: list[tuple[str, str, Action]] = [
            ("GET", f"({CLUSTER}|{pool}|{window})", self.get),
            ("PUT", f"({CLUSTER})", self.put_cluster),
            ("PUT", f"({pool})", self.put_pool),
            ("PUT", f"({window})", self.put_window),
            ("DELETE", f"({CLUSTER}|{pool})", self.delete),
            ("DELETE", f"({window})", self.delete_window),
            ("GET", f"({CLUSTER})/availableagentpoolversions", self.pool_versions),
            ("POST", f"({CLUSTER})/listcluster(?:user|admin)credential", self.credentials),
            ("POST", f"({CLUSTER})/resetserviceprincipalprofile", self.reset_principal),
            ("POST", f"({CLUSTER})/resetaadprofile", self.reset_entra),
        ]

    def pools_of(self, cluster: str) -> dict[str, Object]:
        return self.store.below(f"{cluster}/agentpools")

    def shown(self, name: str) -> Object:
        item = copy.deepcopy(self.store.find(name))
        if re.fullmatch(CLUSTER, name):
            by_name = sorted(self.pools_of(name).items())
            put(
                item,
                "properties.agentPoolProfiles",
                [pool["properties"] | {"name": pool["name"]} for _, pool in by_name],
            )
            put(item, "properties.windowsProfile.adminPassword", None)
            put(item, "properties.servicePrincipalProfile.secret", None)
        return item

    def get(self, _: Request, name: str) -> Reply:
        # hashicorp/azurerm follows a delete by reading the object, and pauses 10 seconds before each read.
        is_going = get(self.store.find(name), "properties.provisioningState") == "Deleting"
        self.store.look(name, 2 if is_going else 1)
        return Reply(200, self.shown(name))

    def accept(self, request: Request, name: str, changes: dict[str, Object | None]) -> Reply:
        status = 200 if name in self.store.objects else 201
        headers = self.store.begin(request, name, changes)
        return Reply(status, self.shown(name), headers)

    def put_cluster(self, request: Request, name: str) -> Reply:
        sent, old = read_body(request.body, "ManagedCluster"), self.store.objects.get(name)
        self.store.expect_idle(name)
        group, short = request.path.split("/")[4::4]
        cluster = clusters.settle(short, group, sent, old) | heading(request.path)
        changes: dict[str, Object | None] = {name: cluster}
        for profile in get(sent, "properties.agentPoolProfiles", []):
            path = f"{request.path}/agentPools/{profile.pop('name')}"
            is_added = old and path.lower() not in self.store.objects
            refuse_if(is_added, "BadRequest", "A pool cannot be added through the cluster. Use the API for pools.")
            changes[path.lower()] = self.settled_pool(path, profile, cluster)
        modes = [get(pool, "properties.mode") for pool in (self.pools_of(name) | changes).values()]
        refuse_if("System" not in modes, "MustDefineAtLeastOneSystemPool", "A cluster needs a system pool.")
        self.note_changes("PUT managedClusters", old, cluster)
        return self.accept(request, name, changes)

    def settled_pool(self, path: str, sent: Object, cluster: Object) -> Object:
        old = get(self.store.objects.get(path.lower()), "properties")
        return heading(path) | {"properties": pools.settle(path.split("/")[-1], sent, old, cluster["properties"])}

    def put_pool(self, request: Request, name: str) -> Reply:
        sent, cluster = read_body(request.body, "AgentPool"), self.store.find(parent(name))
        self.store.expect_idle(name)
        refuse_if(not re.fullmatch("[a-z][a-z0-9]{0,11}", request.path.split("/")[-1]), "InvalidParameter", "Bad name.")
        pool = self.settled_pool(request.path, sent.get("properties", {}), cluster)
        if pool["properties"]["mode"] != "System":
            self.expect_another_system_pool(name)
        self.note_changes("PUT agentPools", self.store.objects.get(name), pool)
        self.calls |= set() if name in self.store.objects else {"PUT agentPools (new)"}
        return self.accept(request, name, {name: pool})

    def expect_another_system_pool(self, name: str) -> None:
        others = [pool["properties"]["mode"] for key, pool in self.pools_of(parent(name)).items() if key != name]
        refuse_if("System" not in others, "OperationNotAllowed", "There has to be at least one system pool.")

    def delete(self, request: Request, name: str) -> Reply:
        if name not in self.store.objects:
            return Reply(204)
        self.store.expect_idle(name)
        if "/agentpools/" in name:
            self.expect_another_system_pool(name)
            self.calls.add("DELETE agentPools")
        return Reply(202, headers=self.store.begin(request, name, {name: None}))

    def put_window(self, request: Request, name: str) -> Reply:
        sent = read_body(request.body, "MaintenanceConfiguration").get("properties", {})
        self.store.find(parent(name))
        short = request.path.split("/")[-1]
        refuse_if(not sent or (short != "default" and set(sent) != {"maintenanceWindow"}), "BadRequest", "No window.")
        if window := sent.get("maintenanceWindow"):
            refuse_if(len(window["schedule"]) != 1, "InvalidParameter", "A window has one schedule.")
            refuse_if(window.get("startDate", TODAY) < TODAY, "InvalidParameter", "The start date has passed.")
            started = get(self.store.objects.get(name), "properties.maintenanceWindow.startDate", FIRST_DAY)
            window.setdefault("startDate", started)
        self.calls |= {f"PUT maintenanceConfigurations/{short}"} if name in self.store.objects else set()
        self.store.objects[name] = heading(request.path) | {"properties": sent}
        return Reply(200, self.shown(name))

    def delete_window(self, request: Request, name: str) -> Reply:
        self.calls.add(f"DELETE maintenanceConfigurations/{request.path.split('/')[-1]}")
        return Reply(200 if self.store.objects.pop(name, None) else 204)

    def pool_versions(self, _: Request, name: str) -> Reply:
        return Reply(200, versions.for_pools(self.store.find(name)["properties"]["currentKubernetesVersion"]))

    def credentials(self, request: Request, name: str) -> Reply:
        cluster, is_admin = self.store.find(name), request.path.lower().endswith("admincredential")
        is_barred = is_admin and cluster["properties"].get("disableLocalAccounts")
        refuse_if(is_barred, "BadRequest", "Getting static credentials is not allowed: local accounts are disabled.")
        return Reply(200, credentials(cluster, "clusterAdmin" if is_admin else "clusterUser"))

    def reset_principal(self, request: Request, name: str) -> Reply:
        sent, cluster = read_body(request.body, "ManagedClusterServicePrincipalProfile"), self.store.find(name)
        self.store.expect_idle(name)
        refuse_if("identity" in cluster, "BadRequest", "The cluster has a managed identity.")
        self.calls.add("POST resetServicePrincipalProfile")
        changed = cluster | {"properties": cluster["properties"] | {"servicePrincipalProfile": sent}}
        return Reply(202, headers=self.store.begin(request, name, {name: changed}))

    def reset_entra(self, request: Request, _: str) -> Reply:
        read_body(request.body, "ManagedClusterAADProfile")
        self.calls.add("POST resetAADProfile")
        raise Refusal("BadRequest", "A cluster's integration with Entra cannot be disabled.")

    def note_changes(self, call: str, old: Object | None, new: Object) -> None:
        if old:
            before, after = parts(old), parts(new)
            self.calls |= {f"{call} {key}" for key in before | after if before.get(key) != after.get(key)}


def parts(item: Object) -> Object:
    """What an update can change, as far down as a PUT tells members apart."""
    found = {key: value for key, value in (item | item["properties"]).items() if key != "properties"}
    for group in clusters.GROUPS if "location" in item else ():
        found |= {f"{group}.{key}": value for key, value in found.pop(group, {}).items()}
    follow = ("current", "provisioningState", "nodeImageVersion", "identityProfile", "servicePrincipalProfile")
    return dict(prune({key: value for key, value in found.items() if not key.startswith(follow)}))


def parent(name: str) -> str:
    return name.rsplit("/", 2)[0]


def heading(path: str) -> Object:
    """AKS writes `resourcegroups` in the ids that it returns, which is not what Terraform stores."""
    kind = "/".join([path.split("/")[6], *path.split("/")[7::2]])
    return {"id": path.replace("/resourceGroups/", "/resourcegroups/"), "name": path.split("/")[-1], "type": kind}
