"""Proto3 JSON, checked against an API's own message shapes."""

import functools
import json
import re

from gcp.api import ApiError
from gcp.descriptions import FOLDER
from harness.case import Failure
from loopback import Json, Object, Request


class Shapes:
    """The messages of one API, in Discovery notation."""

    def __init__(self, file: str) -> None:
        if not (FOLDER / file).exists():
            raise Failure(f"{FOLDER / file} is missing; run tests/parity/setup")
        self.document = json.loads((FOLDER / file).read_bytes())
        self.schemas: dict[str, Object] = self.document["schemas"]

    def fields(self, message: str) -> Object:
        return dict(self.schemas[message]["properties"])

    def parse(self, request: Request, message: str) -> Object:
        """Check a request body as a proto3 JSON parser would, and drop output-only fields."""
        try:
            body = json.loads(request.body or b"{}")
        except ValueError:
            raise ApiError("Invalid JSON payload received.") from None
        return dict(self._parse(body, {"$ref": message}, message))

    def _parse(self, value: Json, spec: Object, at: str) -> Json:
        spec = self.schemas.get(spec.get("$ref", ""), spec)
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
        elif (kind == "string" and isinstance(value, str) and value in spec.get("enum", [value])) or (
            kind,
            type(value),
        ) in {("boolean", bool), ("number", int), ("number", float)}:
            return value
        raise ApiError(f"Invalid value at '{at}': {json.dumps(value)}")

    def render(self, value: Json, message: str) -> Object:
        """Encode as proto3 JSON: int64 as a string, and no zero scalars, first enum values or empty lists."""
        return dict(self._render(value, {"$ref": message}))

    def _render(self, value: Json, spec: Object) -> Json:
        spec = self.schemas.get(spec.get("$ref", ""), spec)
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
