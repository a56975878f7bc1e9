"""The add-ons that CCE installs by itself, a little after the cluster is available."""

from acceptance.rest import GONE, Progress, Route
from acceptance.shape import require
from loopback import Object, Reply, Request
from otc.clusters import Cluster, Clusters

ADDONS = "/addons/api/v3/addons"
UNSEEN = "(unseen)"


class Addons:
    def __init__(self, clusters: Clusters) -> None:
        self.clusters = clusters
        self._progress: dict[tuple[str, str], Progress] = {}
        self.routes = [
            Route("GET", ADDONS, self.search, ("cluster_id",)),
            Route("GET", ADDONS + "/([^/]+)", self.read, ("cluster_id",)),
            Route("DELETE", ADDONS + "/([^/]+)", self.delete, ("cluster_id",)),
        ]

    def being_deleted(self) -> list[str]:
        live = ((name, p) for (owner, name), p in self._progress.items() if owner in self.clusters.items)
        return [f"add-on {name}" for name, progress in live if GONE in progress.ahead]

    def search(self, request: Request) -> Reply:
        cluster = self._cluster(request)
        names = list(cluster.body["addons"]) if cluster.progress.state != "Creating" else []
        items = [view for name in names if (view := self._poll(cluster, name))]
        return Reply(200, {"kind": "Addon", "apiVersion": "v3", "items": items})

    def read(self, request: Request, uid: str) -> Reply:
        view = self._poll(*self._find(request, uid))
        require(view, "Add-on not found", 404)
        return Reply(200, view)

    def delete(self, request: Request, uid: str) -> Reply:
        progress = self._of(*self._find(request, uid))
        require(progress.state == "running", f"The add-on is {progress.state}")
        progress.state, progress.ahead = "deleting", ["deleting", GONE]
        return Reply(200, b"success")

    def _cluster(self, request: Request) -> Cluster:
        require("cluster_id" in request.query, "'cluster_id' is required")
        require(request.query["cluster_id"] in self.clusters.items, "Cluster not found", 404)
        return self.clusters.items[request.query["cluster_id"]]

    def _find(self, request: Request, uid: str) -> tuple[Cluster, str]:
        cluster = self._cluster(request)
        names = {f"{cluster.name}-{name}": name for name in cluster.body["addons"]}
        require(uid in names, "Add-on not found", 404)
        return cluster, names[uid]

    def _of(self, cluster: Cluster, name: str) -> Progress:
        fresh = Progress(UNSEEN, [UNSEEN, "installing", "installing", "running"])
        return self._progress.setdefault((cluster.id, name), fresh)

    def _poll(self, cluster: Cluster, name: str) -> Object | None:
        state = self._of(cluster, name).poll()
        if state == GONE:
            cluster.body["addons"].remove(name)
        if state in (UNSEEN, GONE):
            return None
        return {"metadata": {"uid": f"{cluster.name}-{name}", "name": name}, "status": {"status": state}}
