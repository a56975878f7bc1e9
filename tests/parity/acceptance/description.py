"""Checking logged requests against an OpenAPI 3 or Swagger 2 description.

Paths, methods, parameters and JSON bodies are checked; headers are not logged. An object with
`properties` is taken to be closed. A finding names no value, so that one line covers every request like it.
"""

import json
import re
import urllib.parse
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from loopback import Json, Object

TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
}
BOUNDS: dict[type, tuple[str, str]] = {
    str: ("minLength", "maxLength"),
    list: ("minItems", "maxItems"),
    int: ("minimum", "maximum"),
    float: ("minimum", "maximum"),
}


class Description:
    def __init__(self, document: Object, mount: str = "") -> None:
        """`mount` matches what the fake puts before the described paths."""
        self.document = document
        # A literal segment wins over a parameter.
        templates = sorted(document["paths"], key=lambda template: template.count("{"))
        self.paths = {t: re.compile(mount + re.sub(r"\{(\w+)}", r"(?P<\1>[^/]+)", t)) for t in templates}

    def findings(self, entry: Object) -> list[str]:
        method, url = entry["method"], urllib.parse.urlsplit(entry["url"])
        for template, pattern in self.paths.items():
            item = self.document["paths"][template]
            if (match := pattern.fullmatch(url.path)) and method.lower() in item:
                given = {"path": match.groupdict(), "query": dict(urllib.parse.parse_qsl(url.query, True))}
                problems = self._request(item, item[method.lower()], given, entry.get("body"))
                return [f"{method} {template}: {problem}" for problem in problems]
        return [f"{method} {url.path}: not described"]

    def _request(self, item: Object, operation: Object, given: Object, body: str | None) -> Iterator[str]:
        parameters = [self._resolve(p) for p in item.get("parameters", []) + operation.get("parameters", [])]
        for place, values in given.items():
            declared = {p["name"]: p for p in parameters if p["in"] == place}
            schemas = {name: p.get("schema") or p for name, p in declared.items()}
            shape = {"properties": schemas, "required": [name for name, p in declared.items() if p.get("required")]}
            typed = {name: _typed(text, schemas.get(name, {})) for name, text in values.items()}
            yield from self._value(typed, shape, place)

        holder = self._resolve(operation.get("requestBody") or next((p for p in parameters if p["in"] == "body"), {}))
        schema = holder.get("content", {}).get("application/json", holder).get("schema")
        if not body:
            yield from ["body is required"] if holder.get("required") else []
        elif schema is None:
            yield "body is not described"
        else:
            try:
                yield from self._value(json.loads(body), schema, "body")
            except json.JSONDecodeError:
                yield "body is not JSON"

    def _value(self, value: Json, schema: Object, path: str) -> Iterator[str]:
        schema = self._resolve(schema)
        kind = schema.get("type", "object" if "properties" in schema else None)
        if kind and type(value) not in TYPES[kind]:
            yield f"{path} is not of type {kind}"
        elif isinstance(value, dict):
            yield from self._object(value, schema, path)
        elif isinstance(value, list):
            for element in value:
                yield from self._value(element, schema.get("items", {}), path + "[]")
        if value not in schema.get("enum", [value]):
            yield f"{path} is not in the enum"
        if isinstance(value, str) and not re.search(schema.get("pattern", ""), value):
            yield f"{path} does not match the pattern"
        if type(value) in BOUNDS:
            size: Json = len(value) if isinstance(value, str | list) else value
            low, high = BOUNDS[type(value)]
            if size < schema.get(low, size) or size > schema.get(high, size):
                yield f"{path} is out of range"

    def _object(self, value: Object, schema: Object, path: str) -> Iterator[str]:
        properties, others = schema.get("properties", {}), schema.get("additionalProperties")
        yield from (f"{path}.{key} is required" for key in schema.get("required", []) if key not in value)
        for key, item in value.items():
            if key in properties:
                yield from self._value(item, properties[key], f"{path}.{key}")
            elif isinstance(others, dict):
                yield from self._value(item, others, f"{path}.*")
            elif "properties" in schema and not others:
                yield f"{path}.{key} is not described"

    def _resolve(self, node: Object) -> Object:
        while "$ref" in node:
            keys, node = node["$ref"].split("/")[1:], self.document
            for key in keys:
                node = node[key]
        return node


def _typed(text: str, schema: Object) -> Json:
    """A parameter's text as the type that it is declared to have, if it is one."""
    if schema.get("type") in ("integer", "number", "boolean") and re.fullmatch(r"-?(0|[1-9]\d*)|true|false", text):
        return json.loads(text)
    return text


@dataclass
class Verdict:
    requests: int
    new: Counter[str]
    unused: list[str]
    """Known differences that no request showed."""

    def report(self, complete: bool) -> bool:
        """Print it and return whether it passes. Only a `complete` run can tell that an entry is stale."""
        for finding, count in sorted(self.new.items()):
            print(f"differs  {finding} ({count} times)")
        for finding in self.unused if complete else []:
            print(f"unused   {finding}")
        print(f"{self.requests} requests checked, with {len(self.new)} differences that are not listed")
        return not self.new and not (complete and self.unused)


def judge(description: Description, known: Iterable[str], log: list[Object]) -> Verdict:
    found = Counter(finding for entry in log for finding in description.findings(entry))
    known = list(known)
    new = Counter({finding: count for finding, count in found.items() if finding not in known})
    return Verdict(len(log), new, [finding for finding in known if finding not in found])


def check(differences: Path, reference: Path, log: list[Object]) -> Verdict:
    """Judge a log by the description that a known-differences file names."""
    listed = yaml.safe_load(differences.read_bytes())
    file = reference / listed["description"]
    text = file.read_bytes()
    document = json.loads(text) if file.suffix == ".json" else yaml.load(text, yaml.CSafeLoader)
    known = [finding for entry in listed["known"] if entry["reason"] for finding in entry["findings"]]
    return judge(Description(document, listed.get("mount", "")), known, log)
