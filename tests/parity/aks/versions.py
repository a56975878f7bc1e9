"""The versions of Kubernetes that the fake offers."""

from aks.shapes import refuse_if
from loopback import Object

OFFERED = ["1.32.9", "1.32.10", "1.33.4", "1.33.5", "1.34.1", "1.35.0"]
DEFAULT, PREVIEW = "1.33.5", "1.35.0"


def numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def resolve(wanted: str, current: str = "") -> str:
    """A minor version stands for its newest patch, or for the one that runs already."""
    fitting = [version for version in [*OFFERED, current] if f"{version}.".startswith(f"{wanted}.")]
    refuse_if(not fitting, "K8sVersionNotSupported", f"Version {wanted} is not supported in this region.")
    refuse_if(current and numbers(fitting[-1]) < numbers(current), "OperationNotAllowed", "Downgrades are not allowed.")
    return fitting[-1]


def for_pools(control_plane: str) -> Object:
    offered = [{"kubernetesVersion": version} for version in OFFERED if numbers(version) <= numbers(control_plane)]
    return {"name": "default", "properties": {"agentPoolVersions": offered}}


def orchestrators() -> Object:
    flags = {DEFAULT: {"default": True}, PREVIEW: {"isPreview": True}}
    offered = [{"orchestratorType": "Kubernetes", "orchestratorVersion": v} | flags.get(v, {}) for v in OFFERED]
    return {"name": "default", "properties": {"orchestrators": offered}}
