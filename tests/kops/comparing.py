"""Compares a manifest with its CRD, or with another manifest."""

import re
from pathlib import Path
from typing import Any

from workspace import Object, load

CRDS = {"Cluster": "clusters", "InstanceGroup": "instancegroups"}


def crd(folder: Path, kind: str) -> Any:
    versions = load((folder / f"crds/kops.k8s.io_{CRDS[kind]}.yaml").read_text())["spec"]["versions"]
    return versions[0]["schema"]["openAPIV3Schema"]


def violations(schema: Object, value: Any, path: str = "") -> list[str]:
    """Unlike kOps, this also objects to keys that the CRD lacks."""
    kinds = {"object": dict, "array": list, "string": str, "integer": int, "boolean": bool}
    if type(value) not in [kinds[each["type"]] for each in schema.get("anyOf", [schema])]:
        return [f"{path} has the wrong type"]
    if isinstance(value, str) and not re.search(schema.get("pattern", ""), value):
        return [f"{path} does not fit its pattern"]
    if isinstance(value, list):
        return [found for item in value for found in violations(schema["items"], item, f"{path}[]")]
    if not isinstance(value, dict) or path == ".metadata":
        return []
    found = [f"{path}.{key} is missing" for key in schema.get("required", []) if key not in value]
    for key, member in value.items():
        inner = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
        found += violations(inner, member, f"{path}.{key}") if inner else [f"{path}.{key} is unknown"]
    return found


def differences(expected: Any, got: Any, path: str = "") -> list[str]:
    if isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        expected, got = dict(enumerate(expected)), dict(enumerate(got))
    if isinstance(expected, dict) and isinstance(got, dict):
        # kOps reads a number as a key like the same text.
        expected, got = ({str(key): value for key, value in each.items()} for each in (expected, got))
        keys = sorted(expected.keys() | got.keys())
        return [line for key in keys for line in differences(expected.get(key), got.get(key), f"{path}.{key}")]
    same = type(expected) is type(got) and expected == got
    return [] if same else [f"{path}: expected {expected!r}, got {got!r}"]
