"""The pools of a cluster with a hosted control plane."""

import re

from acceptance.shape import require
from loopback import Object, Request, get
from ocm import pools, rosa
from ocm.clusters import DEFAULT_DISK, Cluster
from ocm.parts import Parts

UPDATE = {
    "id!": re.compile(r"[a-z]([-a-z0-9]{0,13}[a-z0-9])?"),
    "replicas": pools.COUNT,
    "autoscaling": {"min_replica!": pools.COUNT, "max_replica!": pools.COUNT},
    "auto_repair": bool,
    "labels": {"*": str},
    "taints": pools.UPDATE["taints"],
    "tuning_configs": [str],
    "kubelet_configs": [str],
    "node_drain_grace_period": {"value!": range(10081)},
}
CREATE = UPDATE | {
    "subnet!": str,
    "version": rosa.ID,
    "image_type": ("Default", "Windows"),
    "aws_node_pool!": {
        "instance_type!": str,
        "tags": {"*": str},
        "additional_security_group_ids": [str],
        "ec2_metadata_http_tokens": ("optional", "required"),
        "root_volume": {"size!": range(75, 16385)},
        "capacity_reservation": {"id": str, "preference": ("none", "open", "capacity-reservations-only")},
    },
}


class NodePools(Parts):
    path, kind, hosted_only, query = "node_pools", "NodePool", True, pools.USER_TAGS
    create_shape, update_shape = CREATE, UPDATE

    def label(self, part: Object) -> str:
        return str(part["id"])

    def outfit(self, cluster: Cluster) -> None:
        if not rosa.is_hosted(cluster.body):
            return
        nodes = cluster.body["nodes"]
        subnets = cluster.body["aws"]["subnet_ids"][: len(nodes["availability_zones"])]
        for index, subnet in enumerate(subnets):
            pool = {
                "id": f"workers-{index}" if len(subnets) > 1 else "workers",
                "subnet": subnet,
                "replicas": nodes.get("compute", 2) // len(subnets),
                "aws_node_pool": {"instance_type": nodes["compute_machine_type"]["id"]},
            }
            self.add(cluster, pool)

    def prepare(self, cluster: Cluster, sent: Object) -> Object:
        zones, subnets = cluster.body["nodes"]["availability_zones"], cluster.body["aws"]["subnet_ids"]
        require(sent["subnet"] in subnets, f"Subnet '{sent['subnet']}' is not the cluster's")
        _check(cluster, sent)
        pool: Object = {
            "auto_repair": True,
            "image_type": "Default",
            "node_drain_grace_period": {"value": 0},
            "version": {"id": cluster.body["version"]["id"]},
            "availability_zone": zones[subnets.index(sent["subnet"]) % len(zones)],
        } | sent
        rosa.check_version(pool["version"]["id"], cluster.body["version"]["channel_group"])
        usual = {"ec2_metadata_http_tokens": "optional", "root_volume": {"size": DEFAULT_DISK}}
        pool["aws_node_pool"] = usual | sent["aws_node_pool"]
        return pool

    def change(self, request: Request, cluster: Cluster, part: Object, sent: Object) -> None:
        _check(cluster, sent)
        part.pop("replicas" if "autoscaling" in sent else "autoscaling", None)
        part |= sent

    def check_removal(self, cluster: Cluster, part: Object) -> None:
        require(len(self.members(cluster)) > 1, "The last node pool of a cluster cannot be deleted")

    def show(self, request: Request, cluster: Cluster, view: Object) -> None:
        machines = view["aws_node_pool"]
        machines["instance_profile"] = f"rosa-{cluster.body['name']}-worker"
        machines["tags"] = cluster.body["aws"]["tags"] | machines.get("tags", {})
        if request.query.get("fetchUserTagsOnly") != "true":
            machines["tags"]["api.openshift.com/id"] = cluster.id
        view["version"]["available_upgrades"] = rosa.UPGRADES[rosa.version_number(view["version"]["id"])]
        view["node_drain_grace_period"]["unit"] = "minutes"
        view["status"] = {"current_replicas": view.get("replicas", get(view, "autoscaling.min_replica"))}


def _check(cluster: Cluster, sent: Object) -> None:
    require(("replicas" in sent) != ("autoscaling" in sent), "Give exactly one of 'replicas' and 'autoscaling'")
    for kind in ("tuning_configs", "kubelet_configs"):
        known = {config["name"] for config in cluster.parts.get(kind, {}).values()}
        require(set(sent.get(kind, [])) <= known, f"'{kind}' names one that the cluster does not have")
