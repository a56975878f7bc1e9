"""Writes a configuration as its style wants it."""

import json
import textwrap
from dataclasses import dataclass
from decimal import Decimal

from specs import Field, Json, Object, Spec
from values import Path, elements

LATE = 'resource "terraform_data" "late" {\n  input = 0\n}\n'
"""Made anew by every apply, so its output is unknown in every plan."""


def resource(spec: Spec, name: str, config: Object, unknown: Path = ()) -> str:
    body = f'project = "{name}"\nname = "thing"\n{Writer(spec.style, unknown).members(spec.root, config, ())}'
    return f'resource "{spec.style}_{spec.name}" "{name}" {braced(body)}\n'


def braced(body: str, brackets: str = "{}") -> str:
    return f"{brackets[0]}\n{textwrap.indent(body, '  ')}{brackets[1]}"


def late(expression: str) -> str:
    return f"[{expression}][terraform_data.late.output]"


def scalar(field: Field, value: Json) -> str:
    if field.kind == "json":
        return json.dumps(json.dumps(value))
    if isinstance(value, float) and len(repr(value)) > 15:
        return str(Decimal(value))  # every digit, as a division in a configuration gives
    return json.dumps(value, ensure_ascii=False).replace("${", "$${")


@dataclass
class Writer:
    style: str
    unknown: Path

    def members(self, parent: Field, holder: Object, path: Path) -> str:
        present = (field for field in parent.members if field.name in holder)
        return "".join(self.member(field, holder[field.name], (*path, field.name)) for field in present)

    def member(self, field: Field, value: Json, path: Path) -> str:
        if field.is_object and self.style == "blocks":
            objects = (
                {(*path, label): each for label, each in elements(field, value).items()}
                if field.shape
                else {path: value}
            )
            return "".join(
                self.block(field, each, here, self.unknown in (path, here)) for here, each in objects.items()
            )
        if not field["write_only"]:
            return f"{field.name} = {self.value(field, value, path)}\n"
        name = field.name + "_wo" * (field["write_only"] == "twin")
        return f"{name} = {self.value(field, value, path)}\n{name}_version = {int(value[-7:], 16)}\n"

    def block(self, field: Field, value: Object, path: Path, is_unknown: bool) -> str:
        body = braced(self.members(field, value, path))
        if is_unknown:
            return f'dynamic "{field.name}" ' + braced(f"for_each = {late('[0]')}\ncontent {body}\n") + "\n"
        return f"{field.name} {body}\n"

    def value(self, field: Field, value: Json, path: Path) -> str:
        if not field.shape:
            return self.one(field, value, path)
        if field.shape == "map":
            text = braced("".join(f'"{key}" = {self.one(field, each, (*path, key))}\n' for key, each in value.items()))
        else:
            named = elements(field, value) if field.is_object else {f"#{at}": each for at, each in enumerate(value)}
            text = braced("".join(f"{self.one(field, each, (*path, key))},\n" for key, each in named.items()), "[]")
        return late(text) if path == self.unknown else text

    def one(self, field: Field, value: Json, path: Path) -> str:
        text = braced(self.members(field, value, path)) if field.is_object else scalar(field, value)
        return late(text) if path == self.unknown else text
