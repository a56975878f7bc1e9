"""Values of fields and what they mean. Configurations, state and the server's objects all have this one shape."""

import copy
import json
import re
from dataclasses import dataclass

from specs import Field, Json, Object

Path = tuple[str, ...]
"""Names of members. After that of a collection of objects comes an element's label or key."""


def is_zero(value: Json) -> bool:
    return value is not None and not value


def zero(field: Field) -> Json:
    if field.shape:
        return {} if field.shape == "map" else []
    return {"string": "", "int": 0, "float": 0, "bool": False, "json": {}}.get(field.kind)


def elements(field: Field, value: Json) -> Object:
    """A collection's objects by label or key."""
    return {each["label"]: each for each in value or []} if field.has_labels else dict(value or {})


def respell(field: Field, scalar: Json) -> Json:
    """The one spelling of all that mean the same."""
    if field.kind == "duration" and scalar:
        units = {"h": 3600, "m": 60, "s": 1}
        return f"{sum(int(count) * units[unit] for count, unit in re.findall('([0-9]+)([hms])', scalar))}s"
    if field["equivalent"]:
        return scalar.lower() if field["equivalent"] == "case" else scalar.strip()
    return scalar


def meaning(field: Field, value: Json) -> Json:
    """Equal for two values of a field without members if and only if the spec says that they are the same."""
    if value is None or (is_zero(value) and field["zero"] != "exact"):
        return None
    if field.shape == "map":
        return {key: respell(field, each) for key, each in value.items()}
    if field.shape:
        items = [respell(field, each) for each in value]
        return sorted(set(items) if field.shape == "set" else items) if field.is_unordered else items
    return json.dumps(value, sort_keys=True) if field.kind == "json" else respell(field, value)


@dataclass(frozen=True)
class Edit:
    """A change that can be made to any object, so that a story still reads when steps are taken out of it."""

    path: Path
    value: Json = None
    """None removes. Objects are only put where there are none."""

    position: int | None = None
    """Where an element goes in its list. With no value, it moves there."""

    def made_to(self, root: Field, target: Object) -> Object:
        result = copy.deepcopy(target)
        self.make(root, result, self.path)
        return result

    def make(self, parent: Field, holder: Object, path: Path) -> None:
        field = next((member for member in parent.members if member.name == path[0]), None)
        if field is None:
            return
        present = holder.get(field.name)
        if len(path) == 1:
            if self.value is None:
                holder.pop(field.name, None)
            elif present is None or not field.is_object:
                holder[field.name] = copy.deepcopy(self.value)
        elif present is None:
            return
        elif not field.shape:
            self.make(field, present, path[1:])
        elif len(path) == 2:
            holder[field.name] = self.rearranged(field, present, path[1])
        elif path[1] in elements(field, present):
            self.make(field, elements(field, present)[path[1]], path[2:])

    def rearranged(self, field: Field, collection: Json, label: str) -> Json:
        others = elements(field, collection)
        if label in others and self.value is not None:
            return collection
        element, items = others.pop(label, copy.deepcopy(self.value)), list(others.items())
        if element is not None and self.position is not None:
            items.insert(self.position, (label, element))
        if not items and field["required"]:
            return collection
        return [each for _, each in items] if field.has_labels else dict(items)
