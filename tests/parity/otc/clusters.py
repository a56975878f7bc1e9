"""CCE clusters, their certificates and their public addresses."""

import base64
import copy
import re
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field

from acceptance.rest import GONE, Progress, Route
from acceptance.shape import parse, require
from loopback import Object, Reply, Request, get, prune
from otc.network import FLOATING_IPS, Network

# The group holds the region and the project: "eu-de/api/v3/projects/ID".
PROJECT = "/cce/([^/]+/api/v3/projects/[^/]+)"
CLUSTER = PROJECT + "/clusters/([^/]+)"
FAILURE = "The control plane ran out of ECS quota"
INTERNAL = "https://192.168.0.61:5443"
DELETE_OPTIONS = tuple("delete_" + kind for kind in ("efs", "eni", "evs", "net", "obs", "sfs"))
ADDONS = ("coredns", "everest")

BASE64 = re.compile(r"([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
API_VERSION = {"apiVersion": ("v3",), "apiversion": ("v3",)}
CREATE = API_VERSION | {
    "kind!": ("Cluster",),
    "metadata!": {
        "name!": re.compile(r"[a-z][a-z0-9-]{2,126}[a-z0-9]"),
        "labels": {"*": str},
        "annotations": {"*": str},
    },
    "spec!": {
        "type!": ("VirtualMachine", "BareMetal"),
        "flavor!": re.compile(r"cce\.(s1\.(small|medium)|s2\.(small|medium|large|xlarge))"),
        "version": re.compile(r"v\d+\.\d+(\.\d+(-r\d+)?)?"),
        "description": str,
        "hostNetwork!": {"vpc!": str, "subnet!": str, "highwaySubnet": str, "SecurityGroup": str},
        "containerNetwork!": {"mode!": ("overlay_l2", "vpc-router", "eni", "underlay_ipvlan"), "cidr": str},
        "eniNetwork": {"eniSubnetId!": str, "eniSubnetCIDR!": str},
        "authentication": {
            "mode": ("x509", "rbac", "authenticating_proxy"),
            "authenticatingProxy": {"ca": BASE64, "cert": BASE64, "privateKey": BASE64},
        },
        "billingMode": range(2),
        "kubernetesSvcIpRange": str,
        "kubeProxyMode": re.compile("ipvs|iptables", re.IGNORECASE),
        "extendParam": {"*": str},
        "enableMasterVolumeEncryption": bool,
    },
}
UPDATE = {"spec!": {"description": str, "hostNetwork": {"SecurityGroup!": str}}}
SIZES = ("small", "medium", "large", "xlarge")
MASTER_EIP = {"spec!": {"action!": ("bind", "unbind"), "elasticIp": str, "spec": {"id": str}}}


@dataclass
class Pool:
    id: str
    body: Object
    progress: Progress
    nodes: int = 0  # those that it had before its last change


@dataclass
class Cluster:
    id: str
    place: str
    body: Object  # `metadata` and `spec`, and what the API holds elsewhere: `region`, `project`, `eip` and `addons`
    progress: Progress
    pools: dict[str, Pool] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.body["metadata"]["name"])

    def endpoints(self) -> dict[str, str]:
        found = {"internal": INTERNAL, "external_otc": f"https://{self.id}.cce.example.com"}
        return found | ({"external": f"https://{self.body['eip']}:5443"} if "eip" in self.body else {})


class Clusters:
    def __init__(self, network: Network, doomed: set[str]) -> None:
        self.network = network
        self.items: dict[str, Cluster] = {}
        self.doomed = doomed
        self.endpoint_form = "object"  # a key of ENDPOINT_FORMS
        self.deletions: Object = {}
        self._created = 0
        self.routes = [
            Route("POST", PROJECT + "/clusters", self.create),
            Route("GET", PROJECT + "/clusters", self.search),
            Route("GET", CLUSTER, self.read),
            Route("PUT", CLUSTER, self.update),
            Route("DELETE", CLUSTER, self.delete, DELETE_OPTIONS),
            Route("POST", CLUSTER + "/operation/resize", self.resize),
            Route("PUT", CLUSTER + "/mastereip", self.move_eip),
            Route("GET", CLUSTER + "/clustercert", self.certificates),
            Route("POST", CLUSTER + "/clustercert", self.certificates),
        ]

    def new_id(self) -> str:
        self._created += 1
        return str(uuid.uuid5(uuid.NAMESPACE_OID, str(self._created)))

    def find(self, place: str, cluster_id: str) -> Cluster:
        require(cluster_id in self.items and self.items[cluster_id].place == place, "Cluster not found", 404)
        return self.items[cluster_id]

    def forget(self, cluster: Cluster) -> None:
        del self.items[cluster.id]
        self.network.remove_groups(cluster.id)

    def create(self, request: Request, place: str) -> Reply:
        sent = prune(parse_versioned(request, CREATE))
        name, spec = sent["metadata"]["name"], sent["spec"]
        require(all(c.name != name for c in self.items.values()), f"Cluster name {name} already exists", 409)
        _fill_defaults(name, spec)
        _check(spec)
        region, *_, project = place.split("/")
        body = {"metadata": sent["metadata"], "spec": spec, "region": region, "project": project, "addons": [*ADDONS]}
        if address := spec["extendParam"].get("clusterExternalIP"):
            self._check_free(address)
            body["eip"] = address
        end = "Unavailable" if name in self.doomed else "Available"
        cluster = Cluster(self.new_id(), place, body, Progress("Creating", ["Creating", "Creating", end]))
        self.items[cluster.id] = cluster
        self.network.add_groups(name, cluster.id)
        return Reply(201, self._view(cluster))

    def search(self, request: Request, place: str) -> Reply:
        items = [self._view(cluster) for cluster in self.items.values() if cluster.place == place]
        return Reply(200, {"kind": "Cluster", "apiVersion": "v3", "items": items})

    def read(self, request: Request, place: str, cluster_id: str) -> Reply:
        if (cluster := self.find(place, cluster_id)).progress.poll() == GONE:
            self.forget(cluster)
        return Reply(200, self._view(self.find(place, cluster_id)))

    def update(self, request: Request, place: str, cluster_id: str) -> Reply:
        cluster = self.find(place, cluster_id)
        spec, sent = cluster.body["spec"], parse(request.body, UPDATE)["spec"]
        spec["hostNetwork"] |= sent.pop("hostNetwork", {})
        spec |= sent
        if not spec.get("description"):
            spec.pop("description", None)
        return Reply(200, self._view(cluster))

    def resize(self, request: Request, place: str, cluster_id: str) -> Reply:
        cluster, flavor = self.find(place, cluster_id), parse(request.body, {"flavorResize!": str})["flavorResize"]
        (masters, _, size), (old_masters, _, old_size) = (
            it.rpartition(".") for it in (flavor, cluster.body["spec"]["flavor"])
        )
        require(masters == old_masters, "The number of masters cannot be changed")
        require(size in SIZES[SIZES.index(old_size) + 1 :], "A cluster can only grow")
        cluster.body["spec"]["flavor"], cluster.progress = flavor, Progress("Resizing", ["Resizing", "Available"])
        return Reply(201, {"jobID": str(uuid.uuid5(uuid.NAMESPACE_OID, flavor))})

    def delete(self, request: Request, place: str, cluster_id: str) -> Reply:
        cluster = self.find(place, cluster_id)
        for name, value in request.query.items():
            require(value.lower() in ("true", "try", "false"), f"'{name}' must be true, try or false")
        self.deletions[cluster.name] = dict(request.query)
        # The phase lags behind the request.
        cluster.progress.ahead = [cluster.progress.state, "Deleting", GONE]
        return Reply(200, self._view(cluster))

    def move_eip(self, request: Request, place: str, cluster_id: str) -> Reply:
        cluster, spec = self.find(place, cluster_id), parse(request.body, MASTER_EIP)["spec"]
        if spec["action"] == "unbind":
            require(cluster.body.pop("eip", None), "No EIP is bound to the cluster")
        else:
            require("eip" not in cluster.body, "An EIP is already bound to the cluster")
            self._check_free(address := spec.get("elasticIp", ""))
            require(get(spec, "spec.id") == FLOATING_IPS[address], f"'spec.spec.id' is not the id of {address}")
            cluster.body["eip"] = address
        status = {"privateEndpoint": INTERNAL, "publicEndpoint": cluster.endpoints().get("external", "")}
        return Reply(200, {"spec": spec, "status": status})

    def certificates(self, request: Request, place: str, cluster_id: str) -> Reply:
        cluster = self.find(place, cluster_id)
        if request.method == "POST":
            parse(request.body, {"duration!": range(-1, 1826)})

        def data(what: str) -> str:
            return base64.b64encode(f"{what} of {cluster.name}".encode()).decode()

        servers = [
            {"name": f"{kind}Cluster", "cluster": {"server": url, "certificate-authority-data": data("CA")}}
            for kind, url in cluster.endpoints().items()
            if kind != "external_otc"
        ]
        user = {"client-certificate-data": data("certificate"), "client-key-data": data("key")}
        return Reply(200, {"kind": "Config", "clusters": servers, "users": [{"name": "user", "user": user}]})

    def _check_free(self, address: str) -> None:
        require(address in FLOATING_IPS, f"EIP '{address}' not found")
        require(all(c.body.get("eip") != address for c in self.items.values()), f"EIP '{address}' is in use")

    def _view(self, cluster: Cluster) -> Object:
        spec = {"eniNetwork": {}} | copy.deepcopy(cluster.body["spec"])
        spec["authentication"]["authenticatingProxy"] = {}
        spec["extendParam"] |= {"upgradefrom": "", "kubernetes.io/cpuManagerPolicy": "none"}
        status: Object = {"phase": cluster.progress.state}
        if status["phase"] == "Creating":
            status["jobID"] = str(uuid.uuid5(uuid.NAMESPACE_OID, cluster.id))
        elif status["phase"] == "Unavailable":
            status |= {"reason": "CreateFailed", "message": FAILURE}
        else:
            status["endpoints"] = ENDPOINT_FORMS[self.endpoint_form](cluster.endpoints())
        metadata = {"name": cluster.name, "uid": cluster.id, "labels": {"FeatureGates": "elbv3,"}}
        return {"kind": "Cluster", "apiVersion": "v3", "metadata": metadata, "spec": spec, "status": status}


ENDPOINT_FORMS: dict[str, Callable[[dict[str, str]], object]] = {
    "object": lambda urls: urls,
    "capitalised": lambda urls: {kind.capitalize(): url for kind, url in urls.items()},
    "one-key objects": lambda urls: [{kind: url} for kind, url in urls.items()],
    "typed list": lambda urls: [{"url": url, "type": kind.capitalize()} for kind, url in urls.items()],
}


def parse_versioned(request: Request, shape: Object) -> Object:
    body = parse(request.body, shape)
    require(len(API_VERSION.keys() & body) == 1, "'apiVersion' is required, once")
    return body


def _fill_defaults(name: str, spec: Object) -> None:
    version = spec.get("version", "v1.29")
    version += ".2" if version.count(".") == 1 else ""
    spec["version"] = version if "-" in version else version + "-r0"
    spec["kubeProxyMode"] = spec.get("kubeProxyMode", "iptables").lower()
    spec.setdefault("billingMode", 0)
    spec.setdefault("kubernetesSvcIpRange", "10.247.0.0/16")
    spec.setdefault("extendParam", {})
    spec.setdefault("authentication", {}).setdefault("mode", "rbac")
    spec["hostNetwork"].setdefault("SecurityGroup", f"sg-{name}-node")
    if spec["containerNetwork"]["mode"] != "eni":
        spec["containerNetwork"].setdefault("cidr", "172.16.0.0/16")


def _check(spec: Object) -> None:
    if spec["authentication"]["mode"] == "authenticating_proxy":
        require(get(spec, "authentication.authenticatingProxy.ca"), "The authenticating proxy needs a CA")
    if spec["extendParam"].get("clusterAZ") == "multi_az":
        require(spec["flavor"].startswith("cce.s2."), "Only cce.s2 flavors can span zones")
    require((spec["containerNetwork"]["mode"] == "eni") == ("eniNetwork" in spec), "'eniNetwork' goes with mode eni")
    if "highwaySubnet" in spec["hostNetwork"]:
        require(spec["type"] == "BareMetal", "'highwaySubnet' is only for bare-metal clusters")
