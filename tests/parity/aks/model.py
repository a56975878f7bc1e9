"""The model of AKS's API, read from Microsoft's Python client on PyPI. It is Microsoft's, so none is committed."""

import ast
import json
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from loopback import Object

VERSION = "2025-10-01"
WHEEL = (
    "azure-mgmt-containerservice==40.2.0 --hash=sha256:a73d9720dd0ae29257dd6dcf39942b9274f15b588ffe25f4564aa77798eb4703"
)
FILE = Path(__file__).resolve().parents[3] / "target" / "parity" / f"aks.{VERSION}.json"
SCALARS = {"str": "string", "int": "integer", "float": "number", "bool": "boolean", "object": "object"}
FORMATS = {"iso-8601": "date-time", "date": "date", "bytearray": "byte", "base64": "byte", "duration": "duration"}
CHECKS = {"readonly": "readOnly", "max_length": "maxLength", "min_length": "minLength", "max_items": "maxItems"}


def fetch() -> None:
    """Write `FILE`, unless that has been done. The wheel is only read, never installed or imported."""
    if FILE.exists():
        return
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / "wheel.txt").write_text(WHEEL)
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run(
            [*pip, "download", "--no-deps", "--only-binary=:all:", "-r", "wheel.txt"], cwd=scratch, check=True
        )
        with zipfile.ZipFile(next(Path(scratch).glob("*.whl"))) as wheel:
            models, enums = (
                wheel.read(f"azure/mgmt/containerservice/models/{name}.py")
                for name in ("_models_py3", "_container_service_client_enums")
            )
    values = {enum.name: list(assignments(enum).values()) for enum in classes(enums)}
    FILE.parent.mkdir(parents=True, exist_ok=True)
    FILE.write_text(json.dumps({model.name: definition(model, values) for model in classes(models)}, indent=1))


def classes(source: bytes) -> list[ast.ClassDef]:
    return [node for node in ast.parse(source).body if isinstance(node, ast.ClassDef)]


def assignments(holder: ast.ClassDef) -> Object:
    found = (node for node in holder.body if isinstance(node, ast.Assign))
    return {ast.unparse(node.targets[0]): ast.literal_eval(node.value) for node in found}


def definition(model: ast.ClassDef, enums: dict[str, list[str]]) -> Object:
    """A class as a definition in Swagger 2.0. The client spreads `properties` out, which is undone here."""
    tables = assignments(model)
    annotations = {node.arg: node for node in ast.walk(model) if isinstance(node, ast.arg)}
    whole: Object = {"type": "object", "properties": {}}
    for name, place in tables.get("_attribute_map", {}).items():
        *parents, key = place["key"].split(".")
        holder = whole
        for parent in parents:
            holder = holder["properties"].setdefault(parent, {"type": "object", "properties": {}})
        words = [ast.unparse(node).strip("'") for node in ast.walk(annotations.get(name, ast.Pass()))]
        values = next((enums[enum] for word in words if (enum := word.removeprefix("_models.")) in enums), None)
        checks = tables.get("_validation", {}).get(name, {})
        if checks.pop("required", False):
            holder.setdefault("required", []).append(key)
        holder["properties"][key] = shape(place["type"], values) | {CHECKS.get(k, k): v for k, v in checks.items()}
    return whole


def shape(written: str, values: list[str] | None) -> Object:
    if written.startswith("["):
        return {"type": "array", "items": shape(written[1:-1], values)}
    if written.startswith("{"):
        return {"type": "object", "additionalProperties": shape(written[1:-1], values)}
    if written in FORMATS:
        return {"type": "string", "format": FORMATS[written]}
    if written in SCALARS:
        return {"type": SCALARS[written]} | ({"enum": values} if values else {})
    return {"$ref": f"#/definitions/{written}"}
