"""Breaks each validator and cross-field rule in $SHARED's behaviour.json, and expects a refusal."""

import json
import os
import subprocess
from pathlib import Path

from gke_tests.support import GoogleTest

REFERENCE = Path(os.environ["SHARED"]) / "reference/google"
RULES = json.loads((REFERENCE / "behaviour.json").read_text())["resources"]
(SCHEMAS,) = (
    p["resource_schemas"] for p in json.loads((REFERENCE / "schema.json").read_text())["provider_schemas"].values()
)
VALID = {
    "ValidateRFC1918Network": "10.0.0.0/14",
    "cidr_network": "10.0.0.0/28",
    "gke_name": "main",
    "rfc3339_timestamp": "2030-01-01T00:00:00Z",
    "time_hh_mm": "03:00",
}
INVALID = {
    "ValidateRFC1918Network": ["8.8.0.0/16", "10.0.0.0"],
    "cidr_network": ["10.0.0.0", "10.0.0.0/33"],
    "gke_name": ["Main", "main-", "1st", "m" * 41],
    "rfc3339_timestamp": ["2030-01-01"],
    "time_hh_mm": ["24:00", "noon"],
}


class Writer:
    """Writes the least configuration of one type that has the given values. None leaves a path out."""

    def __init__(self, kind):
        self.kind, self.rules = kind, RULES[kind]

    def resource(self, values):
        return self.block(SCHEMAS[self.kind]["block"], "", values)

    def block(self, schema, prefix, values):
        members = schema.get("attributes", {}) | schema.get("block_types", {})
        wanted = [name for name in members if any(f"{path}.".startswith(f"{prefix}{name}.") for path in values)]
        for name, member in members.items():
            rule = self.rules.get(prefix + name, {})
            group = [path.removeprefix(prefix) for path in rule.get("exactly_one_of", rule.get("at_least_one_of", []))]
            if name not in wanted and (
                member.get("required") or member.get("min_items") or (group and not set(group) & set(wanted))
            ):
                wanted.append(name)
        written = {name: self.member(members[name], prefix + name, values) for name in wanted}
        return {name: value for name, value in written.items() if value is not None}

    def member(self, schema, path, values):
        if values.get(path, ...) is not ...:
            return values[path]
        if "block" in schema:
            return [self.block(schema["block"], path + ".", values)]
        rule = self.rules.get(path, {})
        text = VALID.get(rule.get("validator")) or rule.get("enum", rule.get("item_enum", ["text"]))[0]
        return {"bool": True, "number": rule.get("min") or 1, "string": text}.get(str(schema["type"]), [text])

    def trials(self):
        """Yields values, and whether they are allowed."""
        for path, rule in self.rules.items():
            yield from (({path: value}, True) for value in rule.get("enum", []))
            yield from (({path: [value]}, True) for value in rule.get("item_enum", []))
            yield from (({path: value}, False) for value in INVALID.get(rule.get("validator"), []))
            yield from (({path: ..., other: ...}, False) for other in rule.get("conflicts_with", []))
            if {"validator", "conflicts_with", "exactly_one_of", "at_least_one_of"} & set(rule):
                yield {path: ...}, True
            for key, wrong in (
                ("enum", "wrong"),
                ("item_enum", ["wrong"]),
                ("item_pattern", ["wrong"]),
                ("min_items", []),
            ):
                if key in rule:
                    yield {path: wrong}, False
            for key, step in (("min", -1), ("max", 1)):
                if key in rule:
                    yield from (({path: rule[key]}, True), ({path: rule[key] + step}, False))
            if rule.get("allow_empty"):
                yield {path: ""}, True
            if group := rule.get("exactly_one_of"):
                yield dict.fromkeys(group, ...), False
            if group := rule.get("exactly_one_of", rule.get("at_least_one_of")):
                yield dict.fromkeys(group), False


class Validation(GoogleTest):
    def test_every_rule(self):
        writers = [Writer("google_container_cluster"), Writer("google_container_node_pool")]
        # The cluster's two copies of node_config are the pool's, from the same file.
        trials = [
            (w, *trial)
            for w in writers
            for trial in w.trials()
            if w is writers[1] or not any("node_config." in path for path in trial[0])
        ]
        for index, (writer, values, _) in enumerate(trials):
            config = {"resource": {writer.kind: {f"t{index}": writer.resource(values)}}}
            (self.work.directory / f"{index}.tf.json").write_text(json.dumps(config))
        done = subprocess.run(
            [self.work.cli.program, "validate", "-json"],
            cwd=self.work.directory,
            env=self.work.environment,
            capture_output=True,
        )
        errors = [d for d in json.loads(done.stdout)["diagnostics"] if d["severity"] == "error"]
        refused = {int(d["range"]["filename"].split(".")[0]): d["detail"] for d in errors}
        self.assertGreater(len(refused), 100)
        wrong = [
            (values, refused.get(index, "accepted"))
            for index, (_, values, allowed) in enumerate(trials)
            if allowed == (index in refused)
        ]
        self.assertEqual(wrong, [])
