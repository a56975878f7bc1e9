"""What the fault test must know of each provider and its fake, beyond what parity tests need."""

import abc
import re
from typing import ClassVar

import fake_aws
import fake_azurerm
import fake_google
import fake_opentelekomcloud
import fake_rhcs
import fake_s3
from acceptance.rest import GONE, Progress
from aks import entra
from eks import sts
from loopback import Cloud, Object, Reply, Request
from ocm.sso import OFFLINE_TOKEN
from otc import iam


class Subject(abc.ABC):
    """A fake that is to hold a cluster `demo` and its pool `extra`."""

    cloud: Cloud
    types: tuple[str, str]
    """The resource types of the cluster and the pool."""

    creates: str
    """Matches `METHOD PATH` of the requests that make them."""

    starts_operation = "(?!)"
    found_by_listing = "(?!)"
    """Matches the creates whose object has an id that only the server knows."""

    repeatable = "(?!)"
    """Matches the URLs of the posts in an update that may be sent again, since the API refuses a second."""

    def changes(self, phase: str) -> int:
        """How many resources a phase changes."""
        return 2

    @abc.abstractmethod
    def existing(self) -> dict[str, str]:
        """The import id of each object in the fake, by resource type."""

    @abc.abstractmethod
    def secrets(self) -> list[str]:
        """The credentials that were configured or issued."""

    def finish(self) -> None:
        """End whatever is under way, as a real cloud does without being asked."""
        assert not self.cloud.pending()

    def fail_operation(self) -> None:
        """Make the operation that has just begun end in an error."""
        raise NotImplementedError

    def refusal(self, status: int, message: str) -> Reply:
        return Reply(status, {"error": {"code": status, "message": message}})

    def expire(self) -> Reply | None:
        """Let tokens lapse. Credentials that cannot be renewed get the returned reply for the rest of the run."""
        return self.refusal(401, "The token has expired.")


class Google(Subject):
    cloud: fake_google.Fake
    types = ("google_container_cluster", "google_container_node_pool")
    creates = "POST .*/(clusters|nodePools)"
    starts_operation = "(POST|PUT|DELETE) .*"

    def __init__(self) -> None:
        self.cloud = fake_google.Fake()
        self.gke = self.cloud.services[0]

    def existing(self) -> dict[str, str]:
        kinds = dict(zip(("demo", "extra"), self.types, strict=True))
        return {kinds[last]: name for name in self.gke.store if (last := name.split("/")[-1]) in kinds}

    def secrets(self) -> list[str]:
        return [fake_google.TOKEN]

    def finish(self) -> None:
        for operation in self.gke.running.values():
            operation.polls = 2
            self.gke.land(operation.changes)
        self.gke.running.clear()

    def fail_operation(self) -> None:
        for operation in self.gke.running.values():
            broken = {operation.target: self.gke.find(operation.target) | {"status": "ERROR"}}
            operation.error = "The zone does not have enough resources."
            operation.changes = broken if operation.phase == "PROVISIONING" else {}


def run_out(progress: Progress) -> bool:
    """Whether the object is gone at the end."""
    while progress.ahead:
        progress.poll()
    return progress.state == GONE


class Rhcs(Subject):
    cloud: fake_rhcs.Fake
    types = ("rhcs_cluster", "rhcs_machine_pool")
    creates = "POST .*/(clusters|machine_pools)"
    starts_operation = found_by_listing = "POST .*/clusters"

    def __init__(self) -> None:
        self.cloud = fake_rhcs.Fake()

    def existing(self) -> dict[str, str]:
        found = {}
        for cluster in self.cloud.clusters.items.values():
            found[self.types[0]] = cluster.id
            if "extra" in cluster.pools:
                found[self.types[1]] = f"{cluster.id},extra"
        return found

    def secrets(self) -> list[str]:
        return [OFFLINE_TOKEN, *self.cloud.sso.expiry, *self.cloud.sso.rotated]

    def finish(self) -> None:
        for cluster in list(self.cloud.clusters.items.values()):
            if run_out(cluster.progress):
                self.cloud.remove(cluster.body["name"])

    def fail_operation(self) -> None:
        self.cloud.cluster("demo").progress.ahead[-1] = "error"

    def expire(self) -> None:
        self.cloud.expire_tokens()


class Rosa(Rhcs):
    """A ROSA cluster with one of each part. What comes with the cluster cannot be lost, and is not listed here."""

    repeatable = ".*/(upgrade_policies|gate_agreements|htpasswd_users)"
    found_by_listing = "POST .*/(clusters|identity_providers|kubelet_configs|tuning_configs|log_forwarders)"
    made: ClassVar[dict[str, tuple[str, str]]]
    """By type, the collection that holds it and the form of its import id."""

    def existing(self) -> dict[str, str]:
        found = {}
        for cluster in self.cloud.clusters.items.values():
            found[self.types[0]] = cluster.id
            for kind, (collection, form) in self.made.items():
                for key in cluster.parts.get(collection, {}).keys() - {"workers"}:
                    found[kind] = form.format(cluster=cluster.id, id=key)
        return found


class RosaClassic(Rosa):
    types = ("rhcs_cluster_rosa_classic", "rhcs_identity_provider")
    made: ClassVar = {
        "rhcs_cluster_autoscaler": ("autoscaler", "{cluster}"),
        "rhcs_identity_provider": ("identity_providers", "{cluster},extra"),
        "rhcs_group_membership": ("groups/dedicated-admins/users", "{cluster},dedicated-admins,{id}"),
    }

    def changes(self, phase: str) -> int:
        return 5 if phase == "update" else 6  # a membership has no update


class RosaHcp(Rosa):
    types = ("rhcs_cluster_rosa_hcp", "rhcs_hcp_machine_pool")
    made: ClassVar = {
        "rhcs_hcp_machine_pool": ("node_pools", "{cluster},{id}"),
        "rhcs_kubeletconfig": ("kubelet_configs", "{cluster},extra"),
        "rhcs_tuning_config": ("tuning_configs", "{cluster},{id}"),
        "rhcs_log_forwarder": ("control_plane/log_forwarders", "{cluster},{id}"),
    }

    def changes(self, phase: str) -> int:
        return 7


class OpenTelekomCloud(Subject):
    cloud: fake_opentelekomcloud.Fake
    types = ("opentelekomcloud_cce_cluster_v3", "opentelekomcloud_cce_node_pool_v3")
    creates = starts_operation = found_by_listing = "POST .*/(clusters|nodepools)"

    def __init__(self) -> None:
        self.cloud = fake_opentelekomcloud.Fake()

    def existing(self) -> dict[str, str]:
        found = {}
        for cluster in self.cloud.clusters.items.values():
            found[self.types[0]] = cluster.id
            for pool in cluster.pools:
                found[self.types[1]] = f"{cluster.id}/{pool}"
        return found

    def secrets(self) -> list[str]:
        return [iam.PASSWORD, iam.TOKEN]  # every issued token starts with the latter

    def finish(self) -> None:
        for cluster in list(self.cloud.clusters.items.values()):
            cluster.pools = {key: pool for key, pool in cluster.pools.items() if not run_out(pool.progress)}
            if run_out(cluster.progress):
                self.cloud.clusters.forget(cluster)

    def fail_operation(self) -> None:
        (cluster,) = self.cloud.clusters.items.values()
        if cluster.progress.ahead:
            cluster.progress.ahead[-1] = "Unavailable"
        for pool in cluster.pools.values():
            pool.progress.ahead[-1] = "Error"

    def expire(self) -> None:
        self.cloud.expire_tokens()


class Kops(Subject):
    cloud: fake_s3.Fake
    types = ("kops_cluster", "kops_instance_group")
    creates = "PUT .*/(config|extra)"

    def __init__(self) -> None:
        self.cloud = fake_s3.Fake()

    def existing(self) -> dict[str, str]:
        files = ("demo/config", "demo/instancegroup/extra")
        ids = zip(self.types, files, ("demo", "demo/extra"), strict=True)
        return {kind: name for kind, file, name in ids if file in self.cloud.files}

    def secrets(self) -> list[str]:
        return [fake_s3.SECRET_KEY]

    def refusal(self, status: int, message: str) -> Reply:
        return fake_s3.refusal(status, "InternalError", message)

    def expire(self) -> Reply:
        return fake_s3.refusal(400, "ExpiredToken")


class EksLane(fake_aws.Fake):
    def provider_settings(self) -> Object:
        url = f"http://{self.address}"
        return super().provider_settings() | {"endpoints": {"eks": url, "sts": url}}


class Aws(Subject):
    cloud: fake_aws.Fake
    types = ("aws_eks_cluster", "aws_eks_node_group")
    creates = "POST /clusters(/demo/node-groups)?"
    starts_operation = "POST /clusters.*|DELETE /clusters/.*/extra"

    def __init__(self) -> None:
        self.cloud = EksLane()

    def existing(self) -> dict[str, str]:
        keys = [key for _, key in self.cloud.stored().values()]
        known = zip(self.types, ("cluster/demo", "nodegroup/demo/extra"), ("demo", "demo:extra"), strict=True)
        return {kind: name for kind, key, name in known if key in keys}

    def secrets(self) -> list[str]:
        return [sts.SECRET_KEY]

    def finish(self) -> None:
        for region in self.cloud.regions.values():
            for key in list(region.running):
                region.finish(key)

    def fail_operation(self) -> None:
        for region in self.cloud.regions.values():
            for work in region.running.values():
                work.fails = True

    def refusal(self, status: int, message: str) -> Reply:
        return Reply(status, {"message": message})

    def expire(self) -> Reply:
        return self.refusal(403, "The security token included in the request is expired")


class Azurerm(Subject):
    """The update rotates both the pool and the default pool."""

    cloud: fake_azurerm.Fake
    types = ("azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool")
    creates = "PUT .*/(demo|extra)"
    starts_operation = "(PUT|DELETE) .*/(managedClusters|agentPools)/[a-z]+|POST .*Profile"

    def __init__(self) -> None:
        self.cloud = fake_azurerm.Fake()

    def existing(self) -> dict[str, str]:
        # While it rotates, the pool lives on in its stand-in.
        kinds = {"demo": self.types[0], "extra": self.types[1], "extratmp": self.types[1]}
        return {kinds[item["name"]]: item["id"] for item in self.cloud.store.objects.values() if item["name"] in kinds}

    def secrets(self) -> list[str]:
        return [entra.SECRET, *self.cloud.entra.issued]

    def finish(self) -> None:
        for operation in list(self.cloud.store.running.values()):
            self.cloud.store.end(operation)

    def fail_operation(self) -> None:
        for operation in self.cloud.store.running.values():
            operation.error = "The region does not have enough machines."

    def expire(self) -> None:
        self.cloud.entra.valid.clear()


def matches(pattern: str, request: Request) -> bool:
    return re.fullmatch(pattern, f"{request.method} {request.path}") is not None


SUBJECTS: dict[str, type[Subject]] = {
    "google": Google,
    "rhcs": Rhcs,
    "opentelekomcloud": OpenTelekomCloud,
    "kops": Kops,
    "rosa-classic": RosaClassic,
    "rosa-hcp": RosaHcp,
    "aws": Aws,
    "azurerm": Azurerm,
}


def provider_of(name: str) -> str:
    """Several subjects may share a provider."""
    return SUBJECTS[name]().cloud.source.rpartition("/")[2]
