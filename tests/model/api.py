"""The API that one story talks to. It does what the spec declares, in the ways that its habits say."""

import functools
import itertools
import json
from collections.abc import Callable
from random import Random

from specs import Field, Json, Object
from stories import Story
from values import Edit, elements, is_zero, respell, zero

Reply = tuple[int, Json]
"""Bytes are a page of HTML, and status 0 breaks the connection."""

PAGE_404: Reply = 404, b"<html><head><title>404 Not Found</title></head><body>Not Found</body></html>"
ODD_REPLIES: dict[str, Reply] = {
    "gateway": PAGE_404,
    "200-error": (200, {"error": {"code": 13, "message": "backend unavailable"}}),
    "200-text": (200, "down for maintenance"),
    "200-nothing": (200, None),
    "200-empty": (200, {}),
}


def each(field: Field, value: Json, change: Callable[[Json], Json]) -> Json:
    if field.shape == "map":
        return {key: None if item is None else change(item) for key, item in value.items()}
    return [change(item) for item in value] if field.shape else change(value)


def decode(field: Field, wire: Json) -> Json:
    if wire is None:
        return None
    if field["send_as"] == "entries":
        wire = {entry["key"]: entry["value"] for entry in wire}

    def one(item: Json) -> Json:
        if field.is_object:
            return {m.name: decode(m, item[m.name]) for m in field.members if m.name in item}
        if field["send_as"] == "string" and item:
            return json.loads(item)
        return not item if field["send_as"] == "negated" else item

    return each(field, wire, one)


def patched(field: Field, old: Json, patch: Json) -> Json:
    """RFC 7396, except that a JSON document is one value."""
    if patch is None or old is None or field.shape in ("list", "set") or field["send_as"] == "entries":
        return patch
    if field.shape == "map":
        one = Field(field.name, field.kind, members=field.members)
        return old | {key: patched(one, old.get(key), item) for key, item in patch.items()}
    if field.is_object:
        return old | {m.name: patched(m, old.get(m.name), patch[m.name]) for m in field.members if m.name in patch}
    return patch


def replaced(parent: Field, old: Object, patch: Object) -> Object:
    """Each member is replaced whole, unless it is an object with a part that cannot change."""
    new = old | patch
    for field in parent.members:
        if field.is_partly_fixed and old.get(field.name) and patch.get(field.name):
            new[field.name] = replaced(field, old[field.name], patch[field.name])
    return new


def masked(old: Json, sent: Json, path: list[str]) -> Json:
    if not path:
        return sent
    if old is None and sent is None:
        return None
    return (old or {}) | {path[0]: masked((old or {}).get(path[0]), (sent or {}).get(path[0]), path[1:])}


class Api:
    def __init__(self, story: Story) -> None:
        self.spec, self.habits, self.root = story.spec, story.habits, story.spec.root
        self.chance, self.serial = Random(story.number), itertools.count(1000)
        self.objects: dict[str, Object] = {}
        self.begin("")

    def begin(self, fault: str, is_outage: bool = False) -> None:
        """Starts a step. A fault other than an outage waits for the first write."""
        self.fault, self.has_struck = fault, is_outage
        self.unseen, self.made, self.writes = 0, 0, 0
        self.log: list[str] = []

    def drift(self, edit: Edit) -> None:
        self.objects = {
            key: self.stored(self.root, edit.made_to(self.root, old), old) for key, old in self.objects.items()
        }

    def handle(self, method: str, path: list[str], mask: list[str], text: str) -> Reply:
        reply = self.meet_fault(method, text, lambda: self.answer(method, path, mask, json.loads(text or "null")))
        self.log.append(f"{method} /{'/'.join(path)} {text} -> {reply[0]} {reply[1]}")
        return reply

    def meet_fault(self, method: str, text: str, act: Callable[[], Reply]) -> Reply:
        is_write = method != "GET"
        self.writes += is_write
        is_first = is_write and not self.has_struck
        self.has_struck |= is_write
        # To an API that leaves empty lists out, `{}` is the list of nothing.
        if self.has_struck and self.fault in ODD_REPLIES and not (self.fault == "200-empty" and self.spec.reads_list):
            return ODD_REPLIES[self.fault]
        if is_write and self.fault == "refusal":
            return 400, {"message": f"cannot accept {text}"}
        if is_first and self.fault == "busy":
            return 429, {"message": "slow down"}
        reply = act()
        if is_first and self.fault in ("lost-reply", "reset"):
            return (504, {"message": "upstream timed out"}) if self.fault == "lost-reply" else (0, None)
        return reply

    def answer(self, method: str, path: list[str], mask: list[str], body: Json) -> Reply:
        missing = PAGE_404 if "html-404" in self.habits else (404, {"message": "no such thing"})
        visible = self.objects
        if method == "GET" and self.unseen:
            self.unseen, visible = self.unseen - 1, {}
        match method, path:
            case "GET", ["things"]:
                items = [{"name": "neighbour", "id": "t0"}] * ("has-neighbour" in self.habits)
                items += [self.shown(key) for key in visible]
                return 200, {"items": items} if items or "omits-empties" not in self.habits else {}
            case "POST", ["things"]:
                key = f"t{next(self.serial)}" if self.spec.assigns_id else body["name"]
                if key in self.objects:
                    return 409, {"message": "it exists"}
                self.objects[key] = self.stored(self.root, decode(self.root, body), {})
                self.made, self.unseen = self.made + 1, self.chance.randint(1, 3) * ("lags" in self.habits)
                return 201, self.shown(key, is_new=True)
            case "GET", ["things", key] if key in visible:
                return 200, self.shown(key)
            case "DELETE", ["things", key] if key in visible:
                del self.objects[key]
                return 204, None
            case (("PUT" | "PATCH"), ["things", key]) if key in visible:
                self.objects[key] = self.stored(
                    self.root, self.updated(self.objects[key], body, mask), self.objects[key]
                )
                return 200, self.shown(key)
        return missing

    def updated(self, old: Object, body: Object, mask: list[str]) -> Json:
        sent = decode(self.root, body)
        if self.spec.update.startswith("put"):
            return sent
        if self.spec.update == "patch-mask":
            return functools.reduce(lambda new, path: masked(new, sent, path.split(".")), mask, old)
        return patched(self.root, old, sent) if "merges-deeply" in self.habits else replaced(self.root, old, sent)

    def stored(self, parent: Field, new: Object, old: Object) -> Object:
        """An object as the server keeps it. An output stays with its element; a computed value must be sent again."""
        kept = {}
        for field in (member for member in parent.members if not member.is_derived):
            value = old.get(field.name) if field["output"] else new.get(field.name)
            if value is None and (field["output"] or field["computed"]):
                value = next(self.serial) if field.kind == "int" else f"given-{next(self.serial)}"
                value = [value] if field.shape else value
            if field["own_entries"] or field["server_entries"]:
                value = with_servers_entry(field, value)
            if value is not None:
                kept[field.name] = self.stored_value(field, value, old.get(field.name))
        return kept

    def stored_value(self, field: Field, value: Json, old: Json) -> Json:
        if field.shape == "map":
            value = {key: item for key, item in value.items() if item is not None}
        if not field.is_object:
            return each(field, value, lambda item: respell(field, item)) if "respells" in self.habits else value
        if not field.shape:
            return self.stored(field, value, old or {})
        olds = elements(field, old)
        if field.shape == "map":
            return {key: self.stored(field, item, olds.get(key, {})) for key, item in value.items()}
        return [self.stored(field, item, olds.get(item["label"], {})) for item in value]

    def shown(self, key: str, is_new: bool = False) -> Object:
        return {"name": "thing", "id": key} | self.members_shown(self.root, self.objects[key], is_new)

    def members_shown(self, parent: Field, holder: Object, is_new: bool) -> Object:
        shown = {}
        for field in parent.members:
            if field.is_derived or (field.is_unread and not (is_new and field["returned"] == "sometimes")):
                continue
            value, is_loose = holder.get(field.name), field["zero"] != "exact"
            if value is None and is_loose and "pads" in self.habits:
                value = zero(field)
            if value is None:
                continue
            wire = self.encode(field, value, is_new)
            if not (is_zero(wire) and is_loose and "omits-empties" in self.habits):
                shown[field.name] = wire
        return shown

    def encode(self, field: Field, value: Json, is_new: bool) -> Json:
        def one(item: Json) -> Json:
            if field.is_object:
                return self.members_shown(field, item, is_new)
            if field["send_as"] == "string":
                return json.dumps(item)
            return not item if field["send_as"] == "negated" else item

        wire = each(field, value, one)
        if field["send_as"] == "entries":
            wire = [{"key": key, "value": item} for key, item in wire.items()]
        if "reorders" in self.habits and (field.is_unordered or field["send_as"] == "entries"):
            self.chance.shuffle(wire)
        return wire


def with_servers_entry(field: Field, collection: Json) -> Json:
    scalar = {"string": "sys/added", "int": 99, "duration": "99s", "object": {"label": "sys/added"}}[field.kind]
    if field.shape == "map":
        return (collection or {}) | {"sys/added": scalar}
    items = collection or []
    is_there = "sys/added" in elements(field, items) if field.is_object else scalar in items
    return items if is_there else [scalar, *items]
