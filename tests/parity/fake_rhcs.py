"""A stateful fake of OpenShift Cluster Manager and its sign-on service.

It is modelled on the notes in the reference folder and on upstream's subsystem tests, not on the live service.
"""

from acceptance.rest import RestCloud, Route
from acceptance.shape import Refusal, require
from loopback import Object, Request
from ocm import configs
from ocm.clusters import FAILURE, ROOT, Cluster, Clusters
from ocm.identity import IdentityProviders
from ocm.node_pools import NodePools
from ocm.parts import Parts
from ocm.pools import Pools
from ocm.sso import OFFLINE_TOKEN, Sso
from ocm.upgrades import MissingAgreements, Upgrades

TOKEN_PATH = "/sso/token"
COLLECTIONS: list[type[Parts]] = [
    NodePools,
    IdentityProviders,
    configs.Ingresses,
    configs.KubeletConfigs,
    configs.TuningConfigs,
    configs.LogForwarders,
    configs.ClusterAdmins,
    configs.DedicatedAdmins,
]
IMPORT_IDS = {
    "{id}": ("cluster", "cluster_rosa_classic", "cluster_rosa_hcp"),
    "{cluster},{id}": ("machine_pool", "hcp_machine_pool", "tuning_config", "log_forwarder"),
    "{cluster},{name}": ("identity_provider", "kubeletconfig"),
    "{cluster},{group},{user}": ("group_membership",),
}


class Fake(RestCloud):
    source = "terraform-redhat/rhcs"
    failure = FAILURE

    def __init__(self) -> None:
        super().__init__()
        self.sso, self.clusters = Sso(), Clusters(self.doomed)
        self.pools = Pools(self.clusters)
        self.routes = [Route("POST", TOKEN_PATH, self.sso.grant), *self.clusters.routes, *self.pools.routes]
        self.upgrades = Upgrades(self.clusters)
        self.parts: list[Parts | configs.Autoscalers | Upgrades] = [configs.Autoscalers(self.clusters), self.upgrades]
        self.parts += [collection(self.clusters) for collection in COLLECTIONS]
        self.routes += [route for part in self.parts for route in part.routes]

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
        } | ({"details": refusal.details} if isinstance(refusal, MissingAgreements) else {})

    def objects(self) -> Object:
        """Clusters as `NAME` and what they hold below that, with the secrets that the API holds back."""
        found = {}
        for cluster in self.clusters.items.values():
            found[cluster.body["name"]] = cluster.body
            found |= {f"{cluster.body['name']}/{name}": pool for name, pool in cluster.pools.items()}
            for part in self.parts:
                found |= {f"{cluster.body['name']}/{name}": held for name, held in part.objects(cluster)}
        return found

    def unsettled(self) -> list[str]:
        return [cluster.body["name"] for cluster in self.clusters.items.values() if cluster.progress.ahead]

    def remove(self, name: str) -> None:
        cluster, _, pool = name.partition("/")
        if "/" in pool:
            gone = self.objects()[name]
            for members in self.cluster(cluster).parts.values():
                for key in [key for key, member in members.items() if member is gone]:
                    del members[key]
        elif pool:
            del self.cluster(cluster).pools[pool]
        else:
            del self.clusters.items[self.cluster(cluster).id]

    def cluster(self, name: str) -> Cluster:
        return next(cluster for cluster in self.clusters.items.values() if cluster.body["name"] == name)

    def import_id(self, resource_type: str, attributes: Object) -> str:
        forms = (form for form, names in IMPORT_IDS.items() if resource_type.removeprefix("rhcs_") in names)
        return next(forms, "{cluster}").format(**attributes)
