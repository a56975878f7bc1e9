"""Random arguments with the manifest that the reference says they make.

Nothing here reads the specs.
"""

import json
import random
import unittest
from typing import Any

from workspace import REFERENCE, Object

if not REFERENCE.is_dir():
    raise unittest.SkipTest(f"there is no {REFERENCE}")

BEHAVIOUR = json.loads((REFERENCE / "behaviour.json").read_text())["resources"]
(SCHEMA,) = json.loads((REFERENCE / "schema.json").read_text())["provider_schemas"].values()
SCALARS = json.loads((REFERENCE / "scalars.json").read_text())
TEXTS = ["plain", "on", "No", "12:30", "0042", "1e3", "~", "a: b", "#x", " padded ", "two\nlines\n", "é☃", "'\"", "- x"]
ZEROS: Object = {"string": "", "bool": False, "int": 0, "list<string>": [], "map<string>": {}, "object": {}}


def place(target: Object, path: str, value: Any) -> None:
    first, _, rest = path.partition(".")
    if rest:
        place(target.setdefault(first, {}), rest, value)
    elif isinstance(value, dict) and first in target:
        target[first] |= value
    else:
        target[first] = value


class Sample:
    """Sets each optional attribute with the chance `density`, and makes a value zero with the chance `zeros`."""

    def __init__(self, resource: str, dice: random.Random, density: float, zeros: float, cloud: str = "aws") -> None:
        self.facts, self.dice, self.cloud = BEHAVIOUR[resource]["attributes"], dice, cloud
        self.density, self.zeros = density, zeros
        self.used: set[str] = set()
        self.arguments, self.manifest = self.block(SCHEMA["resource_schemas"][resource]["block"], "", "")

    def block(self, schema: Object, prefix: str, base: str) -> tuple[Object, Object]:
        arguments: Object = {}
        stored: Object = {}
        for name, member in (schema.get("attributes", {}) | schema.get("block_types", {})).items():
            facts = self.facts.get(prefix + name, {})
            if not facts.get("manifest"):
                continue
            path = facts["manifest"].removeprefix(base).lstrip("[].")
            # What is computed keeps its last value when unset, so it is always set.
            needed = member.get("required") or member.get("min_items") or facts.get("optional_computed")
            if name == "cloud_provider" and not prefix:
                arguments[name] = {self.cloud: self.cloud_block(member["block"], stored)}
            elif needed or self.dice.random() < self.density:
                self.used.add(prefix + name)
                arguments[name], value = self.value(prefix + name, member, facts, may_be_zero=not needed)
                if value or facts.get("zero") or facts["type"] in ("object", "nullable", "int_or_string"):
                    place(stored, path, value)
            elif facts.get("zero") == "always_written":
                place(stored, path, self.zero(prefix + name))
        return arguments, stored

    def zero(self, key: str) -> Any:
        if key.endswith(".pod_affinity_term"):
            return {"topologyKey": ""}
        return ZEROS.get(self.facts[key]["type"], [])

    def cloud_block(self, schema: Object, stored: Object) -> Object:
        key = f"cloud_provider.{self.cloud}"
        self.used |= {"cloud_provider", key}
        path = self.facts[key]["manifest"]
        place(stored, "spec.cloudProvider", self.facts[key]["tag"])
        arguments, contents = self.block(schema["block_types"][self.cloud]["block"], f"{key}.", path)
        if path:
            place(stored, path, contents)
        return arguments

    def value(self, key: str, member: Object, facts: Object, may_be_zero: bool) -> tuple[Any, Any]:
        kind, dice = facts["type"], self.dice
        if kind == "object":
            return self.block(member["block"], f"{key}.", facts["manifest"])
        if kind == "object_list":
            pairs = [self.block(member["block"], f"{key}.", facts["manifest"]) for _ in range(dice.randint(1, 2))]
            if key in ("etcd_cluster", "subnet", "etcd_cluster.member"):
                # None may be removed, and names tell them apart.
                pairs = [self.block(member["block"], f"{key}.", facts["manifest"]) for _ in range(2)]
                for name, (arguments, stored) in zip("ab", pairs, strict=True):
                    arguments["name"] = stored["name"] = name
            return [arguments for arguments, _ in pairs], [stored for _, stored in pairs]
        if kind == "complex_map":
            entries = {name: dice.sample(TEXTS, 2) for name in dice.sample(TEXTS, 3)}
            return [{"key": name, "value": value} for name, value in entries.items()], entries
        if kind in SCALARS:
            # 1e3 equals 1k, so an update from one to the other rightly writes nothing.
            given, stored = dice.choice([pair for pair in SCALARS[kind] if pair[1] not in (None, "1e3")])
            return given, stored
        given = self.plain(facts.get("value_type") or kind, may_be_zero and dice.random() < self.zeros)
        return {"value": given} if kind == "nullable" else given, not given if facts.get("inverted") else given

    def plain(self, kind: str, zero: bool) -> Any:
        dice = self.dice
        values = {
            "string": dice.choice(TEXTS),
            "bool": True,
            "int": dice.randint(1, 2**31 - 1),
            "list<string>": dice.sample(TEXTS, 2),
            "map<string>": dict(zip(dice.sample(TEXTS, 2), ["", dice.choice(TEXTS)], strict=True)),
        }
        return ZEROS[kind] if zero else values[kind]
