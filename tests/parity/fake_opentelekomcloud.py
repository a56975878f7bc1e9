"""A stateful fake of Open Telekom Cloud's identity service, Cloud Container Engine and network lists.

It is modelled on the notes in the reference folder, not on our specs or the live service.
"""

import http
import re

from acceptance.rest import RestCloud
from acceptance.shape import Refusal, require
from loopback import Object, Request
from otc import iam
from otc.addons import Addons
from otc.clusters import FAILURE, Cluster, Clusters, Pool
from otc.network import Network
from otc.pools import Pools

ERROR_CODES = {429: "CCE.01429002"}


class Fake(RestCloud):
    source = "opentelekomcloud/opentelekomcloud"
    failure = FAILURE

    def __init__(self) -> None:
        super().__init__()
        self.iam, self.network = iam.Iam(), Network()
        self.clusters = Clusters(self.network, self.doomed)
        self.pools, self.addons = Pools(self.clusters), Addons(self.clusters)
        services = (self.iam.routes, self.network.routes, self.clusters.routes, self.pools.routes, self.addons.routes)
        self.routes = [route for routes in services for route in routes]

    def credentials(self) -> Object:
        return {
            "domain_name": iam.DOMAIN.name,
            "tenant_name": iam.PROJECT.name,
            "user_name": iam.USER.name,
            "password": iam.PASSWORD,
        }

    def endpoints(self) -> Object:
        url = f"http://{self.address}"
        return {"auth_url": url + "/iam/v3", "cce_addon_endpoint": url + "/addons", "poll_interval": "10ms"}

    def is_login(self, request: Request) -> bool:
        return request.path.startswith("/iam")

    def admit(self, request: Request) -> None:
        project = self.iam.authenticate(request)
        if "Authorization" in request.headers:
            require(request.headers.get("X-Project-Id") == project.id, "X-Project-Id is missing or wrong", 401)
        if named := re.search("/projects/([^/]+)", request.path):
            require(named[1] == project.id, "The credentials are for another project", 403)
        if not request.path.startswith("/vpc/"):
            is_json = request.headers.get("Content-Type", "").startswith("application/json")
            require(is_json, "Content-Type must be application/json, also without a body")

    def expire_tokens(self) -> None:
        self.iam.expire()

    def word(self, request: Request, refusal: Refusal) -> Object:
        status, title = refusal.status, http.HTTPStatus(refusal.status).phrase
        if self.is_login(request):
            return {"error": {"code": status, "message": refusal.reason, "title": title}}
        if status == 401 or request.path.startswith("/vpc/"):
            return {"error_code": "APIGW.0301", "error_msg": refusal.reason}
        return {
            "kind": "Status",
            "apiVersion": "v1",
            "metadata": {},
            "status": "Failure",
            "code": status,
            "errorCode": ERROR_CODES.get(status, f"CCE.01{status}001"),
            "errorMessage": title + ".",
            "error_code": "CCE_CM.0004",
            "error_msg": title,
            "message": refusal.reason,
            "reason": title.replace(" ", ""),
        }

    def objects(self) -> Object:
        """Clusters as `NAME` and pools as `CLUSTER/POOL`, with the values that the API holds back."""
        return {name: item.body for name, item in self._named().items()}

    def unsettled(self) -> list[str]:
        return [name for name, item in self._named().items() if item.progress.ahead] + self.addons.being_deleted()

    def remove(self, name: str) -> None:
        item = self._named()[name]
        if isinstance(item, Cluster):
            self.clusters.forget(item)
        else:
            for cluster in self.clusters.items.values():
                cluster.pools.pop(item.id, None)

    def deletions(self) -> Object:
        return self.clusters.deletions

    def import_id(self, resource_type: str, attributes: Object) -> str:
        parent = f"{attributes['cluster_id']}/" if "cluster_id" in attributes else ""
        return f"{parent}{attributes['id']}"

    def _named(self) -> dict[str, Cluster | Pool]:
        found: dict[str, Cluster | Pool] = {}
        for cluster in self.clusters.items.values():
            found[cluster.name] = cluster
            found |= {f"{cluster.name}/{pool.body['metadata']['name']}": pool for pool in cluster.pools.values()}
        return found
