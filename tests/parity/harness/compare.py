"""Differences between two JSON trees, leaf by leaf."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from loopback import Json

ABSENT = object()


@dataclass
class Difference:
    path: str
    left: Json
    right: Json

    def describe(self, left_name: str, right_name: str) -> str:
        left, right = ("nothing" if value is ABSENT else json.dumps(value)[:300] for value in (self.left, self.right))
        return f"{self.path or 'value'}: {left_name} {left}, {right_name} {right}"


def differences(left: Json, right: Json, path: str = "") -> Iterator[Difference]:
    prefix = path + "." if path else ""
    if isinstance(left, dict) and isinstance(right, dict):
        for key in sorted(left | right):
            yield from differences(left.get(key, ABSENT), right.get(key, ABSENT), prefix + key)
    elif isinstance(left, list) and isinstance(right, list) and len(left) == len(right):
        for index, pair in enumerate(zip(left, right, strict=True)):
            yield from differences(pair[0], pair[1], f"{prefix}{index}")
    elif left != right or isinstance(left, bool) != isinstance(right, bool):  # in Python, True == 1
        yield Difference(path, left, right)
