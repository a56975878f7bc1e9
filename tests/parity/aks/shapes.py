"""Holds a request's body to the API's model, as the resource manager does."""

import functools
import json
import re

from aks import model
from harness.case import Failure
from loopback import Json, Object, Reply

TYPES = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,), "array": (list,)}
FORMATS = {"date": r"\d{4}-\d\d-\d\d", "date-time": r"\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)", "byte": r"[\w+/=]*"}
SETS = (
    *("availabilityZones", "allowedUnsafeSysctls", "nodePublicIPTags", "authorizedIPRanges", "noProxy", "publicIPs"),
    *("publicIPPrefixes", "timeInWeek", "hourSlots", "notAllowedTime", "notAllowedDates"),
)
"""Lists whose order means nothing. They are stored sorted, as hashicorp/azurerm sends them in the order of a hash."""


class Refusal(Exception):
    def __init__(self, code: str, message: str, status: int = 400) -> None:
        self.reply = Reply(status, {"error": {"code": code, "message": message}})


def refuse_if(condition: object, code: str, message: str) -> None:
    if condition:
        raise Refusal(code, message)


@functools.cache
def definitions() -> Object:
    if not model.FILE.exists():
        raise Failure("the model of AKS is missing; run tests/parity/setup")
    return dict(json.loads(model.FILE.read_text()))


def read_body(body: bytes, name: str) -> Object:
    """What counts of a body. Members that are read-only, null or `""` are passed over."""
    try:
        return dict(checked(json.loads(body), definitions()[name], name))
    except ValueError:
        raise Refusal("InvalidRequestContent", "The request's content is not JSON.") from None


def checked(value: Json, shape: Object, path: str) -> Json:
    def expect(holds: object, what: str) -> None:
        refuse_if(not holds, "InvalidParameter", f"The value of {path} must {what}.")

    shape = definitions()[shape["$ref"].split("/")[-1]] if "$ref" in shape else shape
    expect(type(value) in TYPES.get(shape["type"], (dict,)), f"be of the type {shape['type']}")
    if isinstance(value, dict):
        return members(value, shape, path)
    if isinstance(value, list):
        expect(len(value) <= shape.get("maxItems", len(value)), "have fewer elements")
        items = [checked(item, shape["items"], f"{path}[]") for item in value]
        return sorted(items, key=lambda item: json.dumps(item, sort_keys=True)) if path.endswith(SETS) else items
    if isinstance(value, str):
        expect(value.lower() in map(str.lower, shape.get("enum", [value])), f"be one of {shape.get('enum')}")
        expect(re.search(shape.get("pattern", ""), value), f"match {shape.get('pattern')}")
        expect(re.fullmatch(FORMATS.get(shape.get("format", ""), "(?s:.*)"), value), f"be a {shape.get('format')}")
    elif value:  # hashicorp/azurerm sends 0 for a number that is unset, so the service must take that
        expect(shape.get("minimum", value) <= value <= shape.get("maximum", value), "be within its bounds")
    return value


def members(value: Object, shape: Object, path: str) -> Object:
    if entry := shape.get("additionalProperties"):
        return {key: checked(item, entry, f"{path}.{key}") for key, item in value.items()}
    known = shape.get("properties", {})
    for key in value:
        refuse_if(key not in known, "UnmarshalError", f"Invalid request body: unknown field {path}.{key}.")
    given = {key: item for key, item in value.items() if item not in (None, "") and not known[key].get("readOnly")}
    for key in shape.get("required", []):
        refuse_if(key not in given, "InvalidParameter", f"Required parameter {path}.{key} is missing.")
    return {key: checked(item, known[key], f"{path}.{key}") for key, item in given.items()}
