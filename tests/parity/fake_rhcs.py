"""A stateful fake of OpenShift Cluster Manager and its sign-on service.

It is modelled on the notes in the reference folder, not on our specs or the live service.
"""

from acceptance.rest import RestCloud, Route
from acceptance.shape import Refusal, require
from loopback import Object, Request
from ocm.clusters import FAILURE, ROOT, Cluster, Clusters
from ocm.pools import Pools
from ocm.sso import OFFLINE_TOKEN, Sso

TOKEN_PATH = "/sso/token"


class Fake(RestCloud):
    source = "terraform-redhat/rhcs"
    failure = FAILURE

    def __init__(self) -> None:
        super().__init__()
        self.sso, self.clusters = Sso(), Clusters(self.doomed)
        self.pools = Pools(self.clusters)
        self.routes = [Route("POST", TOKEN_PATH, self.sso.grant), *self.clusters.routes, *self.pools.routes]

    def credentials(self) -> Object:
        return {"token": OFFLINE_TOKEN}

    def endpoints(self) -> Object:
        url = f"http://{self.address}"
        return {"url": url, "token_url": url + TOKEN_PATH, "poll_interval": "10ms"}

    def is_login(self, request: Request) -> bool:
        return request.path == TOKEN_PATH

    def admit(self, request: Request) -> None:
        self.sso.admit(request.headers.get("Authorization", ""))
        is_json = request.headers.get("Content-Type", "").startswith("application/json")
        require(is_json or not request.body, "The content type must be application/json", 415)

    def expire_tokens(self) -> None:
        self.sso.expire()

    def word(self, request: Request, refusal: Refusal) -> Object:
        if self.is_login(request):
            code, _, description = refusal.reason.partition(": ")
            return {"error": code, "error_description": description}
        return {
            "kind": "Error",
            "id": str(refusal.status),
            "href": f"{ROOT}/errors/{refusal.status}",
            "code": f"CLUSTERS-MGMT-{refusal.status}",
            "reason": refusal.reason,
            "operation_id": "5d1f0c9e-0000-4000-8000-000000000001",
        }

    def objects(self) -> Object:
        """Clusters as `NAME` and pools as `CLUSTER/POOL`, with the secrets that the API holds back."""
        found = {}
        for cluster in self.clusters.items.values():
            found[cluster.body["name"]] = cluster.body
            found |= {f"{cluster.body['name']}/{name}": pool for name, pool in cluster.pools.items()}
        return found

    def unsettled(self) -> list[str]:
        return [cluster.body["name"] for cluster in self.clusters.items.values() if cluster.progress.ahead]

    def remove(self, name: str) -> None:
        cluster, _, pool = name.partition("/")
        if pool:
            del self.cluster(cluster).pools[pool]
        else:
            del self.clusters.items[self.cluster(cluster).id]

    def cluster(self, name: str) -> Cluster:
        return next(cluster for cluster in self.clusters.items.values() if cluster.body["name"] == name)

    def import_id(self, resource_type: str, attributes: Object) -> str:
        parent = f"{attributes['cluster']}," if resource_type == "rhcs_machine_pool" else ""
        return f"{parent}{attributes['id']}"
