"""Kubernetes objects as resources of a drafted provider."""

import json
import re

from loopback import Json, Object

MAPS = ("labels", "annotations", "matchLabels", "data", "stringData", "limits", "requests")
"""Members whose keys are data, and keep their spelling."""


def snake(key: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", key).lower()


def attributes(value: Json) -> Json:
    if isinstance(value, dict):
        return {snake(key): member if key in MAPS else attributes(member) for key, member in value.items()}
    return [attributes(item) for item in value] if isinstance(value, list) else value


def address(provider: str, manifest: Object) -> str:
    return f"{provider}_{snake(manifest['kind'])}.{manifest['metadata']['name']}"


def block(provider: str, manifest: Object, more: str = "") -> str:
    members = {key: value for key, value in manifest.items() if key not in ("apiVersion", "kind", "metadata")}
    lines = [f"  {key} = {json.dumps(value)}\n" for key, value in attributes(manifest["metadata"] | members).items()]
    kind, name = address(provider, manifest).split(".")
    return f'resource "{kind}" "{name}" {{\n{"".join(lines)}{more}\n}}\n'


def import_block(provider: str, manifest: Object) -> str:
    names = (manifest["metadata"][key] for key in ("namespace", "name"))
    return f'import {{\n  to = {address(provider, manifest)}\n  id = "{"/".join(names)}"\n}}\n'


def path(manifest: Object) -> str:
    version, metadata = manifest["apiVersion"], manifest["metadata"]
    plural = re.sub("ys$", "ies", f"{manifest['kind'].lower()}s")
    root = "apis" if "/" in version else "api"
    return f"/{root}/{version}/namespaces/{metadata['namespace']}/{plural}/{metadata['name']}"


def machine_deployment(name: str, **spec: Json) -> Object:
    template = {
        "clusterName": "main",
        "version": "v1.34.0",
        "bootstrap": {"dataSecretName": "workers"},
        "infrastructureRef": {"apiGroup": "infrastructure.cluster.x-k8s.io", "kind": "Template", "name": "workers"},
    }
    return {
        "apiVersion": "cluster.x-k8s.io/v1beta2",
        "kind": "MachineDeployment",
        "metadata": {"namespace": "default", "name": name},
        "spec": {"clusterName": "main", "selector": {"matchLabels": {"pool": "a"}}, "template": {"spec": template}}
        | spec,
    }
