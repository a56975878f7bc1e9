"""Random stories: what a user, other people and the network do to one resource, step by step."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from specs import Field, Json, Object, Spec
from values import Edit, Path, elements, respell, zero

HABITS = ("reorders", "respells", "omits-empties", "pads", "lags", "html-404", "merges-deeply", "has-neighbour")
PASSING_FAULTS = ("lost-reply", "reset", "busy")
LASTING_FAULTS = ("refusal", "gateway")
OUTAGES = ("gateway", "200-error", "200-text", "200-nothing", "200-empty")

SCALARS: dict[str, list[Json]] = {
    "string": ["red", "green", "blue", 'a "b" ${c} é'],
    "int": [1, 2, -3, 2**53 + 1, 2**63 - 1],
    "bool": [True, False],
    "float": [1.5, 0.1, 3, -2.5e-7, 1234567891 / 2**30, 2**53 + 1],
    "json": [{"a": 1}, {"b": [1.5, "x", {}], "a": False}, [1, 2], {"serial": 2**100 + 1}],
    "duration": ["60s", "1m", "90s", "1m30s", "5s"],
}


@dataclass(frozen=True)
class Step:
    action: str
    """`apply` the edits, `drift` by them, `import`, `vanish` from the server, or plan during an `outage`."""

    edits: tuple[Edit, ...] = ()
    unknown: Path = ()
    """What is not known until apply."""

    fault: str = ""


@dataclass(frozen=True)
class Story:
    number: int
    spec: Spec
    habits: frozenset[str]
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Spot:
    """A field of one object in a configuration."""

    path: Path
    field: Field
    value: Json
    keyless: Path
    """The outermost collection around it whose elements have no declared key."""


def spots(parent: Field, holder: Object, path: Path = (), keyless: Path = ()) -> Iterator[Spot]:
    for field in (member for member in parent.members if member.is_settable):
        here, value = (*path, field.name), holder.get(field.name)
        around = keyless or (here if field.has_labels and not field["key"] else ())
        yield Spot(here, field, value, around)
        if field.is_object and field.shape:
            for label, element in elements(field, value).items():
                yield from spots(field, element, (*here, label), around)
        elif field.is_object and value is not None:
            yield from spots(field, value, here, around)


def random_story(seed: int, spec: Spec, number: int, length: int) -> Story:
    chance = Random(f"{seed} story {number}")
    habits = frozenset(habit for habit in HABITS if chance.random() < 0.4)
    author = Author(chance, spec)
    return Story(number, spec, habits, (author.first_step(), *(author.step() for _ in range(length - 1))))


class Author:
    def __init__(self, chance: Random, spec: Spec) -> None:
        self.chance, self.root = chance, spec.root
        self.config: Object = {}

    def first_step(self) -> Step:
        self.config = self.object(self.root)
        edits = tuple(Edit((name,), value) for name, value in self.config.items())
        return Step("apply", edits, self.unknown(self.config, edits), self.fault(PASSING_FAULTS, 0.3))

    def step(self) -> Step:
        action = self.chance.choices(["apply", "drift", "import", "vanish", "outage"], [14, 2, 2, 1, 1])[0]
        if action == "drift":
            return Step(action, self.edits(1))
        if action != "apply":
            faults = {"vanish": self.fault(PASSING_FAULTS, 0.5), "outage": self.fault(OUTAGES, 1)}
            return Step(action, fault=faults.get(action, ""))
        edits, fault = self.edits(self.chance.choice([1, 1, 2, 4])), self.fault(PASSING_FAULTS + LASTING_FAULTS, 0.12)
        config = self.config
        for edit in edits:
            config = edit.made_to(self.root, config)
        if fault in LASTING_FAULTS:
            # With an unknown value, its failed delete would hold up every other story that has one.
            return Step(action, edits, fault=fault)
        self.config = config
        return Step(action, edits, self.unknown(config, edits), fault)

    def fault(self, faults: tuple[str, ...], odds: float) -> str:
        return self.chance.choice(faults) if self.chance.random() < odds else ""

    def unknown(self, config: Object, edits: tuple[Edit, ...]) -> Path:
        """Most often it is in a field that changes. A last part such as `#0` is an element of a list."""
        known = [spot for spot in spots(self.root, config) if spot.value is not None]
        near = [spot for spot in known if any(edit.path[0] == spot.path[0] for edit in edits)]
        if not known or self.chance.random() > 0.25:
            return ()
        spot = self.chance.choice(self.chance.choice([known, near or known, near or known]))
        if spot.field.shape and spot.value and self.chance.random() < 0.6:
            by_name = spot.field.is_object or spot.field.shape == "map"
            return (*spot.path, self.chance.choice(list(elements(spot.field, spot.value)) if by_name else ["#0"]))
        return spot.path

    def edits(self, count: int) -> tuple[Edit, ...]:
        """Two edits among keyless elements could be read in several ways, and then no pairing would be wrong."""
        open_spots = [spot for spot in spots(self.root, self.config) if spot.field.name != "label"]
        edits: list[Edit] = []
        while open_spots and len(edits) < count:
            weights = [3 if spot.field.shape and spot.field.is_object else 1 for spot in open_spots]
            spot = self.chance.choices(open_spots, weights)[0]
            edits.append(self.edit(spot))
            if spot.keyless:
                open_spots = [other for other in open_spots if other.keyless != spot.keyless]
            if spot.field.is_object and len(edits[-1].path) == len(spot.path):
                open_spots = [other for other in open_spots if other.path[: len(spot.path)] != spot.path]
        return tuple(edits)

    def edit(self, spot: Spot) -> Edit:
        field, roll = spot.field, self.chance.random()
        if spot.value is None:
            return Edit(spot.path, self.value(field))
        if roll < (0.1 if field.is_object and field.shape else 0.3) and not field["required"]:
            return Edit(spot.path)
        if not field.is_object:
            return Edit(spot.path, self.varied(field, spot.value) if field.shape and roll < 0.8 else self.value(field))
        if not field.shape:
            return Edit(spot.path, spot.value) if field["required"] else Edit(spot.path)
        present, label = elements(field, spot.value), self.chance.choice(self.names(field))
        position = self.chance.randint(0, len(present))
        if label not in present:
            return Edit((*spot.path, label), self.element(field, label), position)
        return Edit((*spot.path, label), None, position if roll > 0.55 else None)

    def names(self, field: Field) -> list[str]:
        return ["a", "b", "c", "d"] + ["sys/mine"] * bool(field["server_entries"])

    def object(self, parent: Field) -> Object:
        def is_set(field: Field) -> bool:
            return field["required"] or self.chance.random() < (0.3 if field["computed"] else 0.7)

        return {field.name: self.value(field) for field in parent.members if field.is_settable and is_set(field)}

    def element(self, field: Field, label: str) -> Object:
        return self.object(field) | ({"label": label} if field.has_labels else {})

    def value(self, field: Field) -> Json:
        may_be_zero = (
            zero(field) is not None and not field["write_only"] and not (field.is_object and field["required"])
        )
        if may_be_zero and self.chance.random() < 0.12:
            return zero(field)
        if not field.shape:
            return self.object(field) if field.is_object else self.scalar(field)
        names = self.chance.sample(self.names(field), self.chance.randint(1, 3))
        if field.shape == "map":
            return {name: self.element(field, name) if field.is_object else self.scalar(field) for name in names}
        if field.is_object:
            return [self.element(field, name) for name in names]
        items = [name if name == "sys/mine" else self.scalar(field) for name in names]
        is_distinct = field.shape == "set" or field["own_entries"]
        return list({respell(field, item): item for item in items}.values()) if is_distinct else items

    def varied(self, field: Field, collection: Json) -> Json:
        """The same entries in another order, perhaps less one."""
        items = list(collection.items() if field.shape == "map" else collection)
        self.chance.shuffle(items)
        items = items[1:] if field.shape == "map" or self.chance.random() < 0.5 else items
        return dict(items) if field.shape == "map" else items

    def scalar(self, field: Field) -> Json:
        if field.is_secret:
            return f"secret-{self.chance.getrandbits(40):010x}"
        scalar = self.chance.choice(SCALARS[field.kind] + ([field["default"]] if field["default"] else []))
        if field["equivalent"] and self.chance.random() < 0.5:
            return scalar.title() if field["equivalent"] == "case" else f" {scalar}\n"
        return scalar
