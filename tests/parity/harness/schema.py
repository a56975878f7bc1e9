"""Provider schemas, as `terraform providers schema -json` prints them."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness.workspace import install
from loopback import Object


def served_schema(cli: Path, binary: Path, name: str) -> Object:
    """The schema that a binary serves as the provider `name`."""
    source = f"example.com/parity/{name}"
    with tempfile.TemporaryDirectory() as scratch:
        environment = install(Path(scratch), source, binary)
        command = [str(cli), "providers", "schema", "-json"]
        done = subprocess.run(command, cwd=scratch, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{done.stderr}\nthe provider served no schema")
    schema: Object = json.loads(done.stdout)["provider_schemas"][source]
    return schema


def saved_schema(file: Path) -> tuple[str, Object]:
    """The name and schema of the one provider in a file."""
    try:
        ((address, schema),) = json.loads(file.read_bytes())["provider_schemas"].items()
    except (OSError, ValueError, KeyError) as error:
        sys.exit(f"{file} is not the output of `providers schema -json` for one provider: {error}")
    return address.split("/")[-1], schema


def paths(block: Object, prefix: str) -> Iterator[tuple[str, Object]]:
    """Every attribute and block below `block`, as (dotted path, its own facts)."""
    for name, attribute in block.get("attributes", {}).items():
        nested = attribute.get("nested_type")
        shape = f"nested {nested['nesting_mode']}" if nested else json.dumps(attribute["type"], sort_keys=True)
        yield f"{prefix}.{name}", {**attribute, "shape": shape}
        if nested:
            yield from paths(nested, f"{prefix}.{name}")
    for name, inner in block.get("block_types", {}).items():
        yield f"{prefix}.{name}", {**inner, "shape": f"block {inner['nesting_mode']}"}
        yield from paths(inner["block"], f"{prefix}.{name}")


def is_settable(facts: Object) -> bool:
    return bool(facts.get("required") or facts.get("optional"))
