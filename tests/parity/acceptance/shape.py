"""Strict request shapes, written as Python literals.

A dict is an object with exactly these keys; a key that ends in `!` is required, and `{"*": shape}`
is a map. `[shape]` is a list, a tuple is an enum, a range bounds an integer, a compiled pattern
matches a whole string, and a type is itself. Null fits nothing.
"""

import json
import re
from typing import Any

from loopback import Object


class Refusal(Exception):
    """An error response. Each fake words it in the format of its API."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status, self.reason = status, reason


def require(condition: object, reason: str, status: int = 400) -> None:
    if not condition:
        raise Refusal(status, reason)


def parse(body: bytes, shape: Object) -> Object:
    """The request body, if it has this shape."""
    try:
        value: Object = json.loads(body)
    except ValueError as error:
        raise Refusal(400, f"The body is not JSON: {error}") from None
    _check(value, shape, "body")
    return value


def _check(value: Any, shape: Any, path: str) -> None:
    if isinstance(shape, dict):
        require(isinstance(value, dict), f"'{path}' must be an object")
        fields = {key.removesuffix("!"): field for key, field in shape.items()}
        for key, item in value.items():
            require(key in fields or "*" in fields, f"Unknown field '{path}.{key}'")
            _check(item, fields.get(key, fields.get("*")), f"{path}.{key}")
        for key in shape:
            require(not key.endswith("!") or key[:-1] in value, f"'{path}.{key[:-1]}' is required")
    elif isinstance(shape, list):
        require(isinstance(value, list), f"'{path}' must be a list")
        for index, item in enumerate(value):
            _check(item, shape[0], f"{path}[{index}]")
    elif isinstance(shape, tuple):
        require(value in shape, f"'{path}' must be one of {list(shape)}")
    elif isinstance(shape, range):
        require(type(value) is int and value in shape, f"'{path}' must be {shape.start} to {shape.stop - 1}")
    elif isinstance(shape, re.Pattern):
        require(isinstance(value, str) and shape.fullmatch(value), f"'{path}' must match {shape.pattern}")
    else:
        require(type(value) is shape or (shape is float and type(value) is int), f"'{path}' must be {shape.__name__}")
