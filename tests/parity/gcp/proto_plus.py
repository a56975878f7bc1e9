"""Reads the source of proto-plus message classes into Discovery notation."""

import ast
import re
from collections.abc import Iterable

from gcp.api import camel
from loopback import Object

SCALARS = {
    "STRING": {"type": "string"},
    "BOOL": {"type": "boolean"},
    "INT32": {"type": "integer", "format": "int32"},
    "INT64": {"type": "string", "format": "int64"},
}


class Messages:
    def __init__(self, sources: Iterable[bytes]) -> None:
        self.classes = {node.name: node for source in sources for node in nested_classes(ast.parse(source))}

    def schemas(self, *roots: str) -> Object:
        """The named messages and all that they refer to."""
        schemas: Object = {}
        wanted = list(roots)
        while wanted:
            if (name := wanted.pop()) not in schemas:
                properties = self.properties(self.classes[name])
                schemas[name] = {"id": name, "type": "object", "properties": properties}
                wanted += [ref for field in properties.values() if (ref := field.get("items", field).get("$ref"))]
        return schemas

    def listed_paths(self, request: str) -> list[str]:
        """The field paths in the bullet list of a request's docstring: those that its update mask may name."""
        return re.findall(r"^\s*- +``([\w.]+)``", ast.get_docstring(self.classes[request]) or "", re.M)

    def properties(self, message: ast.ClassDef) -> Object:
        output_only = re.findall(r"^ +(\w+) \(.*\):\n +Output only\.", ast.get_docstring(message) or "", re.M)
        properties = {}
        for node in message.body:
            if isinstance(node, ast.AnnAssign) and isinstance(node.value, ast.Call):
                name = last_name(node.target)
                properties[camel(name)] = self.field(message, node.value) | (
                    {"readOnly": True} if name in output_only else {}
                )
        return properties

    def field(self, message: ast.ClassDef, call: ast.Call) -> Object:
        keywords = {keyword.arg: last_name(keyword.value) for keyword in call.keywords}
        shape: Object
        if "enum" in keywords:
            (enum,) = (node for node in nested_classes(message) if node.name == keywords["enum"])
            shape = {
                "type": "string",
                "enum": [last_name(n.targets[0]) for n in enum.body if isinstance(n, ast.Assign)],
            }
        elif keywords.get("message") == "Timestamp":
            shape = {"type": "string", "format": "google-datetime"}
        elif "message" in keywords:
            shape = {"$ref": keywords["message"]}
        else:
            shape = SCALARS[last_name(call.args[-1])]
        return {
            "Field": shape,
            "RepeatedField": {"type": "array", "items": shape},
            "MapField": {"type": "object", "additionalProperties": shape},
        }[last_name(call.func)]


def nested_classes(parent: ast.Module | ast.ClassDef) -> list[ast.ClassDef]:
    return [node for node in parent.body if isinstance(node, ast.ClassDef)]


def last_name(node: ast.expr) -> str:
    """`Fleet` for any of `Fleet`, `"Fleet"` and `common_resources.Fleet`."""
    return ast.unparse(node).strip("'").split(".")[-1]
