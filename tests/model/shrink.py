"""Makes a story that fails as small as it can be while it fails in the same way."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from play import Result
from specs import Field, Json, Spec
from stories import Step, Story
from values import Edit

Cut = tuple[str | int, ...]
"""One thing to leave out. It names a part of the first story, so any number of cuts can be made together."""

Play = Callable[[list[Story]], list[Result]]


def shrink(failed: Result, play: Play, build_and_play: Play) -> Result:
    """The story goes first, since that needs no compiler."""
    smaller = cut_down(failed, list(story_cuts(failed)), play)
    return cut_down(smaller, list(spec_cuts(smaller.story.spec)), build_and_play)


def cut_down(failed: Result, cuts: list[Cut], play: Play) -> Result:
    """Tries each cut alone, then ever more of those that worked together, until none works."""
    first, made = replace(failed.story, steps=failed.story.steps[: failed.steps]), set[Cut]()

    def still_failing(tries: list[list[Cut]]) -> list[tuple[list[Cut], Result]]:
        results = play([without(first, made | set(more)) for more in tries]) if tries else []
        pairs = zip(tries, results, strict=True)
        return [
            (more, r) for more, r in pairs if r.finding and failed.finding and r.finding.kind == failed.finding.kind
        ]

    while True:
        current = without(first, made)
        cuts = [cut for cut in cuts if without(first, made | {cut}) != current]
        if not (alone := still_failing([[cut] for cut in cuts])):
            return failed
        cuts = [more[0] for more, _ in alone]
        more, failed = (alone[:1] + still_failing([cuts[:count] for count in range(2, len(cuts) + 1)]))[-1]
        made |= set(more)


def story_cuts(failed: Result) -> Iterator[Cut]:
    story = failed.story
    yield from (("step", index) for index in range(1, failed.steps))
    for field in story.spec.root.walk():
        if field.name and field.is_settable and not field["required"]:
            yield "value", field.name
    for index, step in enumerate(story.steps[: failed.steps]):
        yield from (("unknown", index), ("fault", index))
        yield from (("edit", index, number) for number in range(len(step.edits)) if index)
    yield from (("habit", habit) for habit in sorted(story.habits))
    yield from (("label", field.name, label) for field in story.spec.root.walk() if field.is_object for label in "abcd")


def spec_cuts(spec: Spec) -> Iterator[Cut]:
    fields = [field for field in spec.root.walk() if field.name not in ("", "label")]
    yield from (("field", field.name) for field in fields)
    yield from (("assigns_id",), ("reads_list",))
    for field in fields:
        # Without one of these, the story would not fit the spec.
        needed = {"key", "value", "merges", "output"} | ({"zero", "equivalent"} if field["send_as"] else set())
        yield from (
            ("option", field.name, option) for option in field.options if field.declared and option not in needed
        )


def without(story: Story, cuts: set[Cut]) -> Story:
    spec = replace(
        story.spec,
        fields=fields_without(story.spec.fields, cuts),
        assigns_id=story.spec.assigns_id and ("assigns_id",) not in cuts,
        reads_list=story.spec.reads_list and ("reads_list",) not in cuts,
    )
    fields = {field.name: field for field in story.spec.root.walk()}

    def edit_without(edit: Edit) -> Iterator[Edit]:
        parts = [(cut, name) for name in edit.path for cut in ("value", "field")]
        if not cuts & {*parts, *(("label", *pair) for pair in zip(edit.path, edit.path[1:], strict=False))}:
            is_element = edit.path[-1] not in fields
            field = replace(fields[edit.path[-2]], shape="") if is_element else fields[edit.path[-1]]
            yield replace(edit, value=value_without(field, edit.value, cuts))

    def step_without(index: int, step: Step) -> Step:
        edits = (edit for number, edit in enumerate(step.edits) if ("edit", index, number) not in cuts)
        return Step(
            step.action,
            tuple(left for edit in edits for left in edit_without(edit)),
            () if ("unknown", index) in cuts else step.unknown,
            "" if ("fault", index) in cuts else step.fault,
        )

    steps = tuple(step_without(index, step) for index, step in enumerate(story.steps) if ("step", index) not in cuts)
    return Story(story.number, spec, frozenset(h for h in story.habits if ("habit", h) not in cuts), steps)


def fields_without(fields: tuple[Field, ...], cuts: set[Cut]) -> tuple[Field, ...]:
    def is_cut(field: Field) -> bool:
        sources = [other for other in fields if f"{{{other.name}}}" in f"{field['value']} {field['merges']}"]
        is_hollow = field.is_object and all(is_cut(member) or not member.declared for member in field.members)
        return is_hollow or any(("field", each.name) in cuts for each in (field, *sources))

    return tuple(
        replace(
            field,
            options={key: value for key, value in field.options.items() if ("option", field.name, key) not in cuts},
            members=fields_without(field.members, cuts),
        )
        for field in fields
        if not is_cut(field)
    )


def value_without(field: Field, value: Json, cuts: set[Cut]) -> Json:
    if value is None or not field.is_object:
        return value
    if not field.shape:
        kept = (m for m in field.members if m.name in value and not cuts & {("value", m.name), ("field", m.name)})
        return {member.name: value_without(member, value[member.name], cuts) for member in kept}
    items = list(value.items()) if field.shape == "map" else [(each["label"], each) for each in value]
    left = [item for item in items if ("label", field.name, item[0]) not in cuts] or items[: bool(field["required"])]
    objects = {label: value_without(replace(field, shape=""), each, cuts) for label, each in left}
    return objects if field.shape == "map" else list(objects.values())
