"""What the collections under a ROSA cluster have in common."""

import copy
import hashlib
from collections.abc import Iterable
from typing import ClassVar

from acceptance.rest import Route
from acceptance.shape import parse, require
from loopback import Object, Reply, Request
from ocm import rosa
from ocm.clusters import CLUSTER, Cluster, Clusters, page

PAGED = ("page", "size")


class Parts:
    """One collection. Its members are in the cluster's `parts`, by id."""

    path: ClassVar[str]
    kind: ClassVar[str]
    create_shape: ClassVar[Object | None] = None
    """Without one, its members come with the cluster and go with it."""

    update_shape: ClassVar[Object | None] = None
    hosted_only: ClassVar[bool] = False
    query: ClassVar[tuple[str, ...]] = ()

    def __init__(self, clusters: Clusters) -> None:
        self.clusters = clusters
        clusters.outfitters.append(self.outfit)
        every, one = f"{CLUSTER}/{self.path}", f"{CLUSTER}/{self.path}/([^/]+)"
        self.routes = [Route("GET", every, self.search, PAGED), Route("GET", one, self.read, self.query)]
        if self.create_shape:
            self.routes += [Route("POST", every, self.create, self.query), Route("DELETE", one, self.delete)]
        if self.update_shape:
            self.routes += [Route("PATCH", one, self.update, self.query)]

    def label(self, part: Object) -> str:
        """What tests call it. No two members have the same."""
        return str(part["name"])

    def outfit(self, cluster: Cluster) -> None:
        """Add the members that a new ROSA cluster comes with."""

    def prepare(self, cluster: Cluster, sent: Object) -> Object:
        """The new member, if the cluster can have it."""
        return sent

    def change(self, request: Request, cluster: Cluster, part: Object, sent: Object) -> None:
        part |= sent

    def check_removal(self, cluster: Cluster, part: Object) -> None:
        """Refuse to delete a member that is needed."""

    def show(self, request: Request, cluster: Cluster, view: Object) -> None:
        """Turn what is stored into what a reply holds."""

    def members(self, cluster: Cluster) -> dict[str, Object]:
        return cluster.parts.setdefault(self.path, {})

    def labels(self, cluster: Cluster) -> list[str]:
        return [self.label(part) for part in self.members(cluster).values()]

    def objects(self, cluster: Cluster) -> Iterable[tuple[str, Object]]:
        return ((f"{self.path.split('/')[-1]}/{self.label(part)}", part) for part in self.members(cluster).values())

    def add(self, cluster: Cluster, sent: Object) -> str:
        part = self.prepare(cluster, sent)
        label = self.label(part)
        require(label not in self.labels(cluster), f"{self.kind} '{label}' already exists")
        identifier: str = part.get("id") or made_up_id(f"{cluster.id} {self.path} {label}")
        self.members(cluster)[identifier] = without_empties(part)
        return identifier

    def create(self, request: Request, cluster_id: str) -> Reply:
        cluster = self.clusters.ready(cluster_id)
        require(rosa.is_hosted(cluster.body) or not self.hosted_only, "Only a hosted control plane has these")
        return Reply(201, self._view(request, cluster, self.add(cluster, _parse(request, self.create_shape))))

    def search(self, request: Request, cluster_id: str) -> Reply:
        cluster = self.clusters.find(cluster_id)
        return page(request, f"{self.kind}List", [self._view(request, cluster, key) for key in self.members(cluster)])

    def read(self, request: Request, cluster_id: str, identifier: str) -> Reply:
        return Reply(200, self._view(request, self.clusters.find(cluster_id), identifier))

    def update(self, request: Request, cluster_id: str, identifier: str) -> Reply:
        cluster, sent = self.clusters.ready(cluster_id), _parse(request, self.update_shape)
        part = copy.deepcopy(self.find(cluster, identifier))
        require(sent.pop("id", identifier) == identifier, "The id cannot be changed")
        self.change(request, cluster, part, sent)
        self.members(cluster)[identifier] = without_empties(part)
        return Reply(200, self._view(request, cluster, identifier))

    def delete(self, request: Request, cluster_id: str, identifier: str) -> Reply:
        cluster = self.clusters.find(cluster_id)
        self.check_removal(cluster, self.find(cluster, identifier))
        del self.members(cluster)[identifier]
        return Reply(204)

    def find(self, cluster: Cluster, identifier: str) -> Object:
        require(identifier in self.members(cluster), f"{self.kind} '{identifier}' not found", 404)
        return self.members(cluster)[identifier]

    def _view(self, request: Request, cluster: Cluster, identifier: str) -> Object:
        view = copy.deepcopy(self.find(cluster, identifier)) | {"kind": self.kind, "id": identifier}
        self.show(request, cluster, view)
        return view


def _parse(request: Request, shape: Object | None) -> Object:
    return {key: value for key, value in parse(request.body, {"kind": str} | (shape or {})).items() if key != "kind"}


def made_up_id(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def without_empties(part: Object) -> Object:
    return {key: value for key, value in part.items() if value not in ("", [], {})}
