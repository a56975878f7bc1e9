"""Lines up each field of each element across configuration, server and state, by the labels that the server goes by."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from specs import Field, Json
from values import Path, elements, is_zero, meaning, respell


class Sides(NamedTuple):
    config: Json
    previous: Json
    """In the configuration that was last applied."""

    before: Json
    """On the server, as the step began."""

    after: Json
    state: Json


@dataclass(frozen=True)
class Place:
    path: Path
    fields: tuple[Field, ...]
    """From the outermost to this one."""

    holders: Sides
    """The objects that it is a member of."""

    config: Json
    previous: Json
    before: Json
    after: Json
    state: Json
    is_pinned: bool
    """It is in an immutable field of an object that was there and stays."""

    def __str__(self) -> str:
        return ".".join(self.path)

    @property
    def field(self) -> Field:
        return self.fields[-1]

    @property
    def is_configured(self) -> bool:
        """Whether the object that holds it is."""
        return self.holders.config is not None

    @property
    def is_frozen(self) -> bool:
        return self.field.is_settable and any(field["immutable"] for field in self.fields)

    @property
    def is_in_element(self) -> bool:
        return any(field.shape for field in self.fields[:-1])

    @property
    def is_left_to_api(self) -> bool:
        return self.is_configured and self.config is None and bool(self.field["computed"])

    @property
    def was_anothers(self) -> bool:
        """Whether it is in an element that somebody else had put in a shared list, and state did not show."""
        return self.holders.previous is None and any(field["own_entries"] for field in self.fields[:-1])

    @property
    def is_unseen_by_import(self) -> bool:
        is_shared = any(field["own_entries"] or field["server_entries"] for field in self.fields)
        return is_shared or self.field.is_unread or bool(self.field["default"] and self.config == "")

    @property
    def is_unclear_in_replies(self) -> bool:
        """Whether no reply could tell an import how this is configured."""
        field = self.field
        if field.is_unread or field["own_entries"]:
            return self.wanted is not None
        is_shared = field["server_entries"] and (is_zero(self.config) or "sys/mine" in names(field, self.config))
        is_blank = (
            field.is_object and not field.shape and self.config is not None and not self.differs(self.config, None)
        )
        is_zeroed = field["zero"] != "exact" and (is_zero(self.config) or is_zero(self.before))
        may_be_padding = self.config is None and not field.shape and field.kind in ("int", "bool", "float")
        return bool(is_shared or is_blank or is_zeroed or (may_be_padding and field["zero"] != "exact"))

    @property
    def wanted(self) -> Json:
        if self.is_left_to_api:
            return self.before
        return self.field["default"] if self.config is None and self.is_configured else self.config

    def differs(self, one: Json, other: Json) -> bool:
        """For objects, only in which there are: their members have places of their own."""
        field = self.field
        if not field.is_object:
            return bool(meaning(field, one) != meaning(field, other))
        if not field.shape:
            return has_content(field, one) != has_content(field, other) and None in (one, other)
        ones, others = names(field, one), names(field, other)
        return ones != others if field.shape == "list" and not field.is_unordered else sorted(ones) != sorted(others)

    @property
    def stayed(self) -> bool:
        """Whether the server still has something here that should have gone."""
        if not self.is_configured or not self.field.is_settable or self.is_left_to_api:
            return False
        if self.field.shape and self.wanted:
            extra = set(names(self.field, self.after)) - set(names(self.field, self.wanted))
            return bool(extra & set(names(self.field, self.before)))
        is_removed = self.wanted is None or (not self.wanted and (self.field.shape or self.field["zero"] == "omitted"))
        return bool(is_removed and self.before is not None and self.differs(self.wanted, self.after))

    @property
    def must_send_zero(self) -> bool:
        is_sent = not (self.field.is_object or self.is_frozen or self.field["zero"] == "omitted")
        return is_sent and is_zero(self.config) and self.config != self.previous

    @property
    def must_replace(self) -> bool:
        return self.is_pinned and self.differs(self.wanted, self.before)

    def may_change(self, unknown: Path) -> bool:
        """Whether a plan could fairly take this for a change."""
        if unknown and self.is_hidden_by(unknown):
            return True
        if self.is_left_to_api:
            return False
        # Going between unset and zero may count, and so may taking over an entry that was somebody else's.
        is_edited = (self.config is None) != (self.previous is None) and self.field["zero"] != "omitted"
        is_taken_over = self.field.shape and self.differs(self.config, self.previous)
        is_default = self.field["default"] or self.field["computed"]
        return bool(self.differs(self.wanted, self.before) or is_taken_over or (is_edited and not is_default))

    def is_hidden_by(self, unknown: Path) -> bool:
        """An unknown value hides itself and, if it may be what tells an element from others, all of those."""
        depth = 0
        for field in self.fields:
            if self.path[depth] != unknown[depth]:
                return False
            rest = unknown[depth + 1 :]
            is_telling = field.has_labels and (not field["key"] or rest[1:] in ((), ("label",)))
            if not rest or is_telling or field is self.field:
                return True
            depth += 2 if field.shape else 1
            if self.path[:depth] != unknown[:depth] or depth == len(unknown):
                return self.path[:depth] == unknown[:depth]
        return False


def has_content(field: Field, value: Json) -> bool:
    """Whether it holds anything that a user set and a reply would show."""
    if not field.is_object:
        return meaning(field, value) is not None
    if field.shape or value is None:
        return bool(value)
    return any(has_content(m, value.get(m.name)) for m in field.members if m.is_settable and not m.is_unread)


def names(field: Field, collection: Json) -> list[Json]:
    if field.has_labels:
        return [element["label"] for element in collection or []]
    return list(collection or []) if field.shape == "map" else [respell(field, item) for item in collection or []]


def users_part(field: Field, collection: Json, own: list[Json]) -> Json:
    """A collection on the server, less the entries that the spec says are not the user's."""
    if collection is None or not (field["own_entries"] or field["server_entries"]):
        return collection
    kept = [name in own or not (field["own_entries"] or name.startswith("sys/")) for name in names(field, collection)]
    items = collection.items() if field.shape == "map" else collection
    left = [item for item, is_kept in zip(items, kept, strict=True) if is_kept]
    return dict(left) if field.shape == "map" else left


def places(parent: Field, holders: Sides, outer: Place | None = None, path: Path = ()) -> Iterator[Place]:
    for field in parent.members:
        config, previous, before, after, state = ((holder or {}).get(field.name) for holder in holders)
        if field["own_entries"] or field["server_entries"]:
            own = names(field, config) + names(field, previous)
            before, after = (
                users_part(field, side, own) or (None if not is_zero(config) else config) for side in (before, after)
            )
        if field.is_object and not field.shape and isinstance(state, list):
            state = state[0] if state else None  # a block
        sides = Sides(config, previous, before, after, state)
        stays = holders.config is not None and holders.before is not None
        is_pinned = bool((outer and outer.is_pinned) or (field["immutable"] and stays))
        place = Place((*path, field.name), (*(outer.fields if outer else ()), field), holders, *sides, is_pinned)
        yield place
        if field.is_object and not field.shape:
            yield from places(field, sides, place, place.path)
        elif field.is_object:
            by_label = [elements(field, side) for side in sides]
            for label in by_label[0] | by_label[2]:
                yield from places(field, Sides(*(side.get(label) for side in by_label)), place, (*place.path, label))
