"""Random specs: what one declares, and how it is written for the generator."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

Json = Any
Object = dict[str, Any]

STYLES = ("attributes", "blocks")
UPDATES: dict[str, Object] = {
    "patch": {},
    "patch-null": {"clear": "null"},
    "patch-changed": {"clear": "null", "send": "changed"},
    "patch-mask": {"mask": "mask"},
    "put": {"send": "object"},
    "put-merged": {"send": "merged"},
}


@dataclass(frozen=True)
class Field:
    name: str
    kind: str
    """A scalar type, or `object`."""

    shape: str = ""
    """`list`, `set` or `map`, if it holds many."""

    options: Object = field(default_factory=dict)
    members: tuple["Field", ...] = ()
    declared: bool = True
    """Whether the spec knows of it, as well as the server."""

    def __getitem__(self, option: str) -> Json:
        return self.options.get(option)

    @property
    def is_object(self) -> bool:
        return self.kind == "object"

    @property
    def is_derived(self) -> bool:
        return bool(self["value"] or self["merges"])

    @property
    def is_settable(self) -> bool:
        return self.declared and not self["output"] and not self.is_derived

    @property
    def is_unread(self) -> bool:
        return self["returned"] is not None or bool(self["write_only"])

    @property
    def is_secret(self) -> bool:
        return bool(self["sensitive"] or self["write_only"])

    @property
    def is_unordered(self) -> bool:
        return self.shape == "set" or bool(self["unordered"])

    @property
    def has_labels(self) -> bool:
        """Whether it is a list or set of objects. The server tells those apart by their `label`."""
        return self.is_object and self.shape in ("list", "set")

    @property
    def is_partly_fixed(self) -> bool:
        """Whether it is one object with an immutable member."""
        return not self.shape and any(each["immutable"] or each.is_partly_fixed for each in self.members)

    def walk(self) -> Iterator["Field"]:
        yield self
        for member in self.members:
            yield from member.walk()

    def written(self) -> Object:
        members = {"fields": written(self.members)} if self.is_object else {}
        return {"type": f"{self.shape}<{self.kind}>" if self.shape else self.kind, **self.options, **members}


LABEL = Field("label", "string", options={"required": True})


def written(fields: tuple[Field, ...]) -> Object:
    return {each.name: each.written() for each in fields if each.declared}


@dataclass(frozen=True)
class Spec:
    name: str
    style: str
    fields: tuple[Field, ...]
    update: str = "put"
    assigns_id: bool = False
    reads_list: bool = False
    can_find: bool = True

    @property
    def root(self) -> Field:
        return Field("", "object", members=self.fields)

    def written(self) -> Object:
        """Every path starts with `project`, which gives each story a part of the server to itself."""
        key = "id" if self.assigns_id else "name"
        things, thing = "{project}/things", f"{{project}}/things/{{{key}}}"

        def pick(member: str) -> Object:
            return {"get": things, "select": "items", "where": {member: f"{{{member}}}"}}

        lifecycle = {
            "timeouts": {"default": "30s", "read": "30s"},
            "create": {"post": things},
            "read": pick(key) if self.reads_list else {"get": thing},
            "delete": {"delete": thing},
        }
        if any(each.is_settable and not each["immutable"] for each in self.fields):
            lifecycle["update"] = {self.update.split("-")[0]: thing, **UPDATES[self.update]}
        if self.assigns_id and self.can_find:
            lifecycle["find"] = pick("name")
        fixed = {"type": "string", "required": True, "immutable": True}
        fields: Object = {"project": fixed | {"in": "path"}, "name": fixed}
        if self.assigns_id:
            fields["id"] = {"type": "string", "output": True}
        identity = {"import": ["{project}/things/{id}"]} if self.assigns_id else {"id": thing}
        return {"resource": self.name, **identity, "lifecycle": lifecycle, "fields": fields | written(self.fields)}


def random_spec(seed: int, style: str, number: int) -> Spec:
    chance = Random(f"{seed} {style} {number}")
    update = chance.choice(list(UPDATES))
    fields = Drafter(chance, style, update).members(depth=0, in_set=False)
    return Spec(f"r{number}", style, fields, update, *(chance.random() < odds for odds in (0.4, 0.3, 0.8)))


@dataclass
class Drafter:
    chance: Random
    style: str
    update: str
    count: int = 0

    def name(self, stem: str) -> str:
        """No two fields of a spec share one, so a message that has it means that field."""
        self.count += 1
        return f"{stem}{self.count}"

    def some(self, **odds: float) -> Object:
        return {option: True for option, odd in odds.items() if self.chance.random() < odd}

    def members(self, depth: int, in_set: bool) -> tuple[Field, ...]:
        nests = (0.5, 0.2, 0.15, 0)[depth]
        fields = [
            self.object(depth, in_set) if self.chance.random() < nests else self.leaf(in_set)
            for _ in range(self.chance.randint(1, 3))
        ]
        if self.chance.random() < 0.35:
            fields.append(Field(self.name("uid"), "string", options={"output": True}))
        texts = [each for each in fields if (each.kind, each.shape) == ("string", "") and each.is_settable]
        if texts and self.chance.random() < 0.25:
            fields.append(Field(self.name("url"), "string", options={"value": f"x:{{{texts[0].name}}}"}))
        if self.chance.random() < 0.05:
            maps = [Field(self.name("map"), "string", "map", self.some(sensitive=0.4)) for _ in range(2)]
            fields += [*maps, Field(self.name("all"), "string", "map", {"merges": [f"{{{m.name}}}" for m in maps]})]
        if self.update == "put-merged":
            fields.append(Field(self.name("foreign"), "string", options={"computed": True}, declared=False))
        return tuple(fields)

    def object(self, depth: int, in_set: bool) -> Field:
        shape = self.chance.choice(["", "", "list", "list", "list", "set", "set", "map"])
        shape = "list" if (shape, self.style) == ("map", "blocks") else shape
        options = self.some(immutable=0.08, required=0.1)
        members = self.members(depth + 1, in_set or shape == "set")
        if shape in ("list", "set"):
            members = (LABEL, *members)
            options |= {"key": "label"} if self.chance.random() < 0.5 else {}
            options |= self.sharing(shape, by_name="key" in options)
        return Field(self.name(f"{shape or 'one'}_of"), "object", shape, options, members)

    def sharing(self, shape: str, by_name: bool) -> Object:
        options = self.some(own_entries=0.15, unordered=0.4 if shape == "list" else 0)
        return options | ({"server_entries": "sys/*"} if by_name and self.chance.random() < 0.15 else {})

    def leaf(self, in_set: bool) -> Field:
        pick = self.chance.choice
        kind = pick(["string"] * 6 + ["int", "int", "bool", "bool", "float", "json", "duration"])
        shape = pick(["", "", "", "", "list", "set", "map"]) if kind in ("string", "int", "duration") else ""
        leaf = Field(self.name(shape or kind), kind, shape)
        is_text = (kind, shape) == ("string", "")
        options = self.some(immutable=0.15, sensitive=0.2 if kind == "string" else 0)
        mode = pick(["", "", "", "required", "computed", "computed", "default", "unread", "write_only"])
        if mode == "required" or (mode == "computed" and kind in ("string", "int") and shape != "map"):
            options[mode] = True
        elif mode in ("default", "unread"):
            if mode == "unread":
                options["returned"] = pick([False, False, "sometimes"])
            if not shape and kind in DEFAULTS and (mode == "default" or self.chance.random() < 0.2):
                options["default"] = DEFAULTS[kind]
        elif mode == "write_only" and is_text and not in_set:  # the CLI allows none in a set
            options["write_only"] = pick([True, "twin"])
        elif shape:
            options |= self.sharing(shape, by_name=kind == "string" or shape == "map")
        leaf = replace(leaf, options=options)
        if shape == "list":
            options |= self.some(unordered=0.2)
        if kind == "string" and not leaf.is_secret and self.chance.random() < 0.2:
            options["equivalent"] = pick(["case", "whitespace"])
        # A step that clears a field with its zero cannot unset one whose zero is exact.
        zeros = ["exact"] * (self.update != "patch") + ["omitted"] * (mode in ("", "unread") and not leaf["default"])
        if zeros and self.chance.random() < 0.3:
            options["zero"] = pick(zeros)
        if self.chance.random() < 0.25 and (form := wire_form(leaf)):
            options["send_as"] = form
        return leaf


DEFAULTS = {"string": "usual", "int": 7, "bool": True}


def wire_form(leaf: Field) -> str | None:
    if leaf.shape == "map":
        return "entries"
    if leaf.kind == "bool" and leaf["zero"] == "exact":
        return "negated"
    if leaf.kind in ("int", "bool", "float"):
        return "string"
    return "upper_case" if leaf["equivalent"] == "case" else None
