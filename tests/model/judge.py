"""Holds one step against the guarantees. It knows the spec and the server's objects, and nothing of the runtime."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from places import Place, Sides, places
from programs import Outcome
from specs import Json, Object, Spec
from stories import LASTING_FAULTS, Step, spots
from values import meaning

INVALID_PLAN = re.compile("Provider produced|Provider returned invalid")


@dataclass(frozen=True)
class Finding:
    kind: str
    """Empty if the provider fell short and said so, as the guarantees allow."""

    detail: str


def secrets(spec: Spec, config: Object, option: str) -> set[str]:
    marked = [spot.value for spot in spots(spec.root, config) if spot.field[option]]
    return set(re.findall("secret-[0-9a-f]{10}", json.dumps(marked)))


def leaks(hidden: set[str], text: str, kind: str) -> Iterator[Finding]:
    for line in text.splitlines():
        for secret in sorted(secret for secret in hidden if secret in line):
            yield Finding(kind, line[max(0, line.index(secret) - 300) :][:600].strip())


def judge_plan(outcome: Outcome, during_outage: bool) -> Iterator[Finding]:
    """For a plan when the server holds what is configured."""
    if outcome.errors and not during_outage:
        yield failure(outcome)
    elif outcome.action != "noop":
        yield Finding("absence without proof" if during_outage else "plan not empty", f"it plans to {outcome.action}")


def failure(outcome: Outcome) -> Finding:
    text = "\n".join(outcome.errors)
    return Finding("invalid plan" if INVALID_PLAN.search(text) else "failed run", text)


@dataclass
class Applied:
    """One apply of one resource."""

    spec: Spec
    step: Step
    outcome: Outcome
    config: Object
    previous: Object
    """The configuration that was last applied."""

    before: Object | None
    objects: dict[str, Object]
    """What the server has now, by id."""

    state: Object | None
    made: int = 0
    writes: int = 0
    is_trusting: bool = False
    """It was imported, and no apply has changed it since."""

    def findings(self) -> Iterator[Finding]:
        """The first is the verdict."""
        yield from self.one_object()
        if self.outcome.errors and failure(self.outcome).kind == "invalid plan":
            yield failure(self.outcome)
        if self.step.fault in LASTING_FAULTS and self.writes:
            if not self.outcome.errors:
                yield Finding("failure not reported", "the API turned every write away, and the apply succeeded")
            return
        after = next(iter(self.objects.values()), None)
        if self.before is not None:
            yield from self.replacement(self.places(self.before, after))
        here = self.places(None if self.made else self.before, after)
        if self.outcome.errors:
            # A PATCH that merges has no sure way to remove, so an error that names what stayed is in order.
            yield from (Finding("", "the error names what stayed") for p in here if p.stayed and self.names(p))
            mistrusted = (p for p in here if p.is_frozen and p.differs(p.wanted, p.after) and self.is_adopted(p))
            yield from (Finding("", "the error names what was trusted in vain") for _ in mistrusted)
            yield failure(self.outcome)
        if after is None:
            yield Finding("object missing", "the apply succeeded, and the server has no object")
        for place in here:
            yield from self.held(place, here)
        for place in here:
            yield from self.stored(place)
        if self.step.action == "import":
            yield from self.imported(here)

    def places(self, before: Object | None, after: Object | None) -> list[Place]:
        return list(places(self.spec.root, Sides(self.config, self.previous, before, after, self.state)))

    def says(self, pattern: str) -> bool:
        return any(re.search(pattern, text) for text in self.outcome.errors + self.outcome.warnings)

    def names(self, place: Place) -> bool:
        return any(self.says(rf"\b{field.name}(_wo)?(_version)?\b") for field in place.fields if field.name != "label")

    def one_object(self) -> Iterator[Finding]:
        if len(self.objects) > 1 or self.made > 1:
            yield Finding("created twice", f"the server made {self.made}, and has {', '.join(self.objects)}")
        tracked = str((self.state or {}).get("id")).split("/")[-1]
        if self.objects and tracked not in self.objects:
            if self.step.action == "import" and self.outcome.errors:
                yield failure(self.outcome)
            cannot_look = self.made and self.step.fault and self.spec.assigns_id and not self.spec.can_find
            kind = "" if cannot_look and self.says("[Ii]mport") else "lost object"
            yield Finding(kind, "\n".join(["the server has the object, and state does not", *self.outcome.errors]))

    def replacement(self, here: list[Place]) -> Iterator[Finding]:
        frozen = [place for place in here if place.is_frozen]
        if self.outcome.action in ("replace", "create"):
            if not any(place.may_change(self.step.unknown) for place in frozen) and not self.hides_immutable():
                kind = "import replaces" if self.step.action == "import" else "needless replacement"
                yield Finding(kind, "no immutable value changes")
        elif not self.outcome.errors:
            for place in (place for place in frozen if place.must_replace):
                kind = "" if self.is_adopted(place) else "missed replacement"
                yield Finding(kind, f"{place}: {place.before!r} cannot change")

    def is_adopted(self, place: Place) -> bool:
        """Whether it was taken on trust after an import, and a message says so."""
        return self.is_trusting and place.is_unseen_by_import and self.names(place)

    def hides_immutable(self) -> bool:
        """Whether what is unknown is an object, or a collection of them, that could bring an immutable value."""
        fields = {field.name: field for field in self.spec.root.walk()}
        named = [fields[name] for name in self.step.unknown if name in fields]
        return bool(named) and any(field["immutable"] for field in named[-1].walk())

    def held(self, place: Place, here: list[Place]) -> Iterator[Finding]:
        """The server holds what was configured, and what it chose itself stays with its element."""
        field, after = place.field, place.after
        if not place.is_configured or field.is_derived or field["output"]:
            return
        found = f"{place}: the server has {after!r}, not {place.wanted!r}"
        others = [other for other in here if other.field is field and other is not place]
        is_anothers = bool(after) and any(after in (other.before, other.config) for other in others)
        if place.is_left_to_api and not place.before:
            if is_anothers:
                yield Finding("element mixed up", f"{place}: the server has {after!r}, which was another's")
        elif place.is_left_to_api and place.was_anothers:
            return
        elif place.differs(place.wanted, after):
            if (self.names(place) and place.stayed) or (
                (field.is_unread or place.is_frozen) and self.is_adopted(place)
            ):
                yield Finding("", "a warning names it")
            elif place.stayed:
                yield Finding("silent removal", found)
            elif field.kind in ("float", "json") and after is not None and after != place.before:
                yield Finding("inexact number", found)
            else:
                yield Finding("element mixed up" if is_anothers and not field.is_object else "wrong value", found)
        elif after is None and place.must_send_zero and not self.is_trusting:
            yield Finding("wrong value", found)

    def stored(self, place: Place) -> Iterator[Finding]:
        """What the user cannot set is right in state."""
        field, siblings = place.field, place.holders.state
        if not place.is_configured or not field.declared or siblings is None:
            return
        expected: Json = place.after
        if field["value"]:
            source = siblings.get(field["value"][3:-1])
            if not source:
                return
            expected = f"x:{source}"
        elif field["merges"]:
            expected = {k: v for name in field["merges"] for k, v in (siblings.get(name[1:-1]) or {}).items()}
        elif not field["output"] and not place.is_left_to_api:
            return
        if meaning(field, place.state) != meaning(field, expected):
            kind = "element mixed up" if place.is_in_element and not field.is_derived else "stale output"
            yield Finding(kind, f"{place}: state has {place.state!r}, not {expected!r}")

    def imported(self, here: list[Place]) -> Iterator[Finding]:
        """The first plan has only that to do which a reply cannot show."""
        unclear = [place for place in here if place.is_configured and place.is_unclear_in_replies]
        if self.writes and all(place.field["own_entries"] and place.config for place in unclear):
            yield Finding("import changes", "the configuration fits the object, and the first apply writes to it")
        if self.outcome.action == "update" and not unclear:
            yield Finding("import changes", "the configuration fits the object, and the first plan is not empty")
