"""Just enough HCL to tell which attributes a configuration sets."""

import re
from collections.abc import Iterator

COMMENTS_AND_HEREDOCS = r"(?:#|//)[^\n]*|/\*.*?\*/|<<-?(\w+)\n.*?\n\s*\1\b"
STRING = r'"(?:\\.|\$\{[^}]*\}|[^"\\])*"'
TOKEN = re.compile(rf"{COMMENTS_AND_HEREDOCS}|{STRING}|[\w-]+|\n|\S", re.S)
OPENERS, CLOSERS = ("(", "[", "{"), (")", "]", "}")


def set_attributes(config: str) -> set[str]:
    """Paths such as `TYPE.block.attribute` that resource blocks assign anything but a literal null to."""
    tokens = (match[0] for match in TOKEN.finditer(config) if not match[0].startswith(("#", "//", "/*")))
    return {".".join(path[1:]) for path in _body(tokens, []) if path[0] == "resource"}


def _body(tokens: Iterator[str], parents: list[str]) -> Iterator[list[str]]:
    """The assignments up to the brace that closes this body."""
    words: list[str] = []
    for token in tokens:
        if token == "}":
            return
        if token == "{":
            yield from _body(tokens, parents + _block_path(words))
        elif token == "=":
            value, closed_body = _expression(tokens)
            if value != ["null"]:
                yield parents + words
            if closed_body:
                return
        elif token != "\n":
            words.append(token.strip('"'))
            continue
        words = []


def _block_path(header: list[str]) -> list[str]:
    match header:
        case ["dynamic", name]:
            return [name]
        case ["content"]:
            return []
    return header[:2]  # a resource's own name does not matter


def _expression(tokens: Iterator[str]) -> tuple[list[str], bool]:
    """The tokens of one value, and whether the brace of a one-line block ended it."""
    value: list[str] = []
    depth = 0
    for token in tokens:
        if depth == 0 and token in ("\n", "}"):
            return value, token == "}"
        depth += (token in OPENERS) - (token in CLOSERS)
        value.append(token)
    return value, False
