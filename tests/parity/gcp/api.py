"""What Google APIs share: errors, proto3 JSON and long-running operations."""

import copy
import functools
import hashlib
import json
import pathlib
import re

from loopback import get, put

REFERENCE = pathlib.Path(__file__).resolve().parents[4] / "shared" / "reference" / "google"
NOW = "2026-01-01T00:00:00Z"
VOLATILE = {"etag", "labelFingerprint", "resourceVersion", "createTime", "updateTime"}


class ApiError(Exception):
    KINDS = {
        "INVALID_ARGUMENT": (400, "badRequest"),
        "FAILED_PRECONDITION": (400, "failedPrecondition"),
        "UNAUTHENTICATED": (401, "authError"),
        "NOT_FOUND": (404, "notFound"),
        "ALREADY_EXISTS": (409, "alreadyExists"),
        "ABORTED": (409, "aborted"),
        "UNIMPLEMENTED": (501, "notImplemented"),
        "UNAVAILABLE": (503, "backendError"),
    }

    def __init__(self, message, status="INVALID_ARGUMENT"):
        code, reason = self.KINDS[status]
        errors = [{"message": message, "domain": "global", "reason": reason}]
        self.reply = code, {"error": {"code": code, "message": message, "errors": errors, "status": status}}


class Shapes:
    """The messages of one API, in Discovery notation."""

    def __init__(self, file):
        self.document = json.loads((REFERENCE / file).read_text())
        self.schemas = self.document["schemas"]

    def fields(self, message):
        return self.schemas[message]["properties"]

    def parse(self, request, message):
        """Check a request body as a proto3 JSON parser would, and drop output-only fields."""
        try:
            body = json.loads(request.body or b"{}")
        except ValueError:
            raise ApiError("Invalid JSON payload received.") from None
        return self._parse(body, {"$ref": message}, message)

    def _parse(self, value, spec, at):
        spec = self.schemas.get(spec.get("$ref"), spec)
        kind = spec["type"]
        if kind == "object" and isinstance(value, dict):
            parsed = {}
            for key, item in value.items():
                field = spec.get("properties", {}).get(key) or spec.get("additionalProperties")
                if field is None:
                    raise ApiError(f"Invalid JSON payload received. Unknown name \"{key}\" at '{at}'.")
                if item is not None and not field.get("readOnly"):
                    parsed[key] = self._parse(item, field, f"{at}.{key}")
            return parsed
        if kind == "array" and isinstance(value, list):
            return [self._parse(item, spec["items"], at) for item in value]
        if kind == "integer" or spec.get("format") == "int64":
            if re.fullmatch(r"-?\d+", str(value)):
                return int(value)
        elif kind == "string" and isinstance(value, str) and value in spec.get("enum", [value]):
            return value
        elif (kind, type(value)) in {("boolean", bool), ("number", int), ("number", float)}:
            return value
        raise ApiError(f"Invalid value at '{at}': {json.dumps(value)}")

    def render(self, value, message):
        """Encode as proto3 JSON: int64 as a string, and no zero scalars, first enum values or empty lists."""
        return self._render(value, {"$ref": message})

    def _render(self, value, spec):
        spec = self.schemas.get(spec.get("$ref"), spec)
        if "items" in spec:
            return [self._render(item, spec["items"]) for item in value]
        if "additionalProperties" in spec:
            return {key: self._render(item, spec["additionalProperties"]) for key, item in value.items()}
        if "properties" not in spec:
            return str(value) if spec.get("format") == "int64" else value
        fields = spec["properties"]
        return {
            key: self._render(item, fields[key])
            for key, item in value.items()
            if "$ref" in fields[key] or (item and item != fields[key].get("enum", [None])[0])
        }


shapes = functools.cache(Shapes)


def fill(tree, defaults):
    """Apply server defaults by dotted path: a message is defaulted if absent, anything else if zero."""
    for path, value in defaults.items():
        current = get(tree, path)
        if current is None or not (current or isinstance(current, (dict, bool))):
            put(tree, path, copy.deepcopy(value))


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def stable(value):
    if isinstance(value, dict):
        return {k: stable(v) for k, v in value.items() if k not in VOLATILE}
    return value


def last(name):
    return name.rsplit("/", 1)[-1]


def require(body, *paths):
    for path in paths:
        if not get(body, path):
            raise ApiError(f"{path} is required.")


def check_token(sent, current, what):
    if sent and sent != current:
        raise ApiError(f"The {what} is out of date.", "ABORTED")


class Service:
    """Objects by name, changed only through operations, one at a time per cluster."""

    def __init__(self):
        self.store = {}
        self.operations = {}
        self.running = {}  # cluster name -> its unfinished operation

    def find(self, name):
        """A private copy of a stored object."""
        if name not in self.store:
            raise ApiError(f"Not found: {name}.", "NOT_FOUND")
        return copy.deepcopy(self.store[name])

    def absent(self, name):
        if name in self.store:
            raise ApiError(f"Already exists: {name}.", "ALREADY_EXISTS")

    def children(self, parent):
        return [name for name in self.store if name.startswith(parent + "/")]

    @staticmethod
    def cluster_of(name):
        return "/".join(name.split("/")[:6])

    def start(self, target, changes, error=None):
        """Begin an operation. `changes` (name -> object, or None to delete) lands when it ends."""
        cluster = self.cluster_of(target)
        if cluster in self.running:
            message = f"Cluster is running incompatible operation {self.running[cluster]['id']}."
            raise ApiError(message, "FAILED_PRECONDITION")
        if target not in self.store:
            phase = "PROVISIONING"
            self.store.update(changes)
        else:
            phase = "STOPPING" if changes.get(target, {}) is None else "RECONCILING"
        identifier = f"operation-{len(self.operations) + 1}"
        name = "/".join(target.split("/")[:4] + ["operations", identifier])
        operation = dict(id=identifier, name=name, target=target, phase=phase, changes=changes, error=error, polls=0)
        self.operations[name] = self.running[cluster] = operation
        return self.show_operation(operation)

    def poll(self, request, name):
        """The first poll sees the operation running; the second finishes it."""
        if name not in self.operations:
            raise ApiError(f"Not found: {name}.", "NOT_FOUND")
        operation = self.operations[name]
        operation["polls"] += 1
        if operation["polls"] == 2:
            del self.running[self.cluster_of(operation["target"])]
            self.store = {k: v for k, v in (self.store | operation["changes"]).items() if v is not None}
        return self.show_operation(operation)

    def phase(self, name):
        operation = self.running.get(self.cluster_of(name))
        return operation["phase"] if operation and operation["target"] == name else None
