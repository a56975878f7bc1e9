"""Plays many stories side by side, so that each run of the CLI takes a step in all of them."""

import json
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import hcl
from api import Api
from judge import Applied, Finding, judge_plan, leaks, secrets
from programs import Cli, Outcome, Seat
from server import Server
from specs import Object
from stories import LASTING_FAULTS, Step, Story, spots
from values import Edit, is_zero


@dataclass
class Result:
    story: Story
    steps: int = 0
    """How many were judged."""

    excused: int = 0
    finding: Finding | None = None
    transcript: list[str] = field(default_factory=list)


class Lane:
    """One story as it goes."""

    def __init__(self, story: Story, name: str) -> None:
        self.spec, self.api, self.seat, self.result = story.spec, Api(story), Seat(name), Result(story)
        self.config: Object = {}
        self.previous: Object = {}
        self.hidden: set[str] = set()
        self.write_only: set[str] = set()
        self.is_trusting = False

    @property
    def goes_on(self) -> bool:
        return self.result.finding is None and self.result.steps < len(self.result.story.steps)

    @property
    def stored(self) -> Object | None:
        return next(iter(self.api.objects.values()), None)

    @property
    def instance(self) -> Object:
        """The CLI's record of the object."""
        return self.seat.state[0]["instances"][0] if self.seat.state else {}

    def begin(self) -> None:
        step = self.result.story.steps[self.result.steps]
        self.step = step = step if self.api.objects or step.action == "apply" else Step("apply")
        self.result.steps += 1
        self.previous = self.config
        self.api.begin(step.fault, is_outage=step.action == "outage")
        for edit in step.edits:
            if step.action == "apply":
                self.config = edit.made_to(self.spec.root, self.config)
            elif self.is_visible(edit):
                self.api.drift(edit)
        self.write_only |= secrets(self.spec, self.config, "write_only")
        self.hidden |= self.write_only | secrets(self.spec, self.config, "sensitive")
        self.seat.config = hcl.resource(self.spec, self.seat.name, self.config, step.unknown)
        if step.action == "vanish":
            self.api.objects.clear()
        elif step.action == "import":
            address = f"{self.spec.style}_{self.spec.name}.{self.seat.name}"
            self.seat.config += (
                f'import {{\n  to = {address}\n  id = "{self.seat.name}/things/{min(self.api.objects)}"\n}}\n'
            )
            self.seat.state, self.is_trusting = [], True
        self.before, self.marks = self.stored, self.instance.get("sensitive_attributes", [])
        self.result.transcript.append(f"# Step {self.result.steps}: {step.action} {step.fault}".strip())
        self.result.transcript.append(self.seat.config.strip() if step.action == "apply" else f"server: {self.before}")

    def is_visible(self, edit: Edit) -> bool:
        """Whether replies would show this drift. They need not show zero, or a default, come or go."""
        spot = next((spot for spot in spots(self.spec.root, self.config) if spot.path == edit.path), None)
        if spot is None or (spot.field.is_object and spot.field.shape):
            return True
        if spot.field.is_unread or spot.field.is_object or is_zero(edit.value):
            return False
        return edit.value is not None or not (is_zero(spot.value) or spot.field["default"])

    def end_apply(self, outcome: Outcome) -> None:
        api = self.api
        applied = Applied(
            self.spec,
            self.step,
            outcome,
            self.config,
            self.previous,
            self.before,
            api.objects,
            self.instance.get("attributes"),
            api.made,
            api.writes,
            self.is_trusting,
        )
        self.note(outcome, "apply")
        self.judge(leaks(self.write_only, json.dumps(self.seat.state), "write-only value stored"))
        self.judge(applied.findings())
        if self.step.fault in LASTING_FAULTS and outcome.errors:
            self.config = self.previous
            # The CLI stores what the failed plan marked sensitive, and would plan an update for the marks alone.
            self.instance["sensitive_attributes"] = self.marks
        elif outcome.action not in ("noop", "import"):
            self.is_trusting = False
        self.seat.config = hcl.resource(self.spec, self.seat.name, self.config)
        api.fault = ""

    def needs_plan(self, applied: Outcome | None) -> bool:
        """An apply that found nothing to do has shown the empty plan already."""
        return bool(self.seat.state) and not self.result.finding and (not applied or applied.action != "noop")

    def end_plan(self, outcome: Outcome) -> None:
        self.note(outcome, "plan")
        self.judge(judge_plan(outcome, self.step.action == "outage"))
        self.api.fault = ""

    def note(self, outcome: Outcome, command: str) -> None:
        self.result.transcript += [*self.api.log, *outcome.warnings, *outcome.errors, f"{command}: {outcome.action}"]
        self.api.log.clear()
        self.judge(leaks(self.hidden, outcome.printed, "secret printed"))

    def judge(self, findings: Iterable[Finding]) -> None:
        if self.result.finding or not (finding := next(iter(findings), None)):
            return
        if finding.kind:
            self.result.finding = finding
            self.result.transcript.append(f"state: {self.instance.get('attributes')}")
        else:
            # The provider said what it could not do. The story goes on with a new object.
            self.result.excused += 1
            self.api.objects.clear()
            self.seat.state = []


def play(stories: list[Story], program: Path, plugins: Path) -> list[Result]:
    lanes = [Lane(story, f"story{index}") for index, story in enumerate(stories)]
    with tempfile.TemporaryDirectory() as folder, Server({lane.seat.name: lane.api for lane in lanes}) as server:
        cli = Cli(program, Path(folder), plugins, stories[0].spec.style, server)
        while going := [lane for lane in lanes if lane.goes_on]:
            for lane in going:
                lane.begin()
            applying = [lane for lane in going if lane.step.action != "outage"]
            outcomes = cli.outcomes([lane.seat for lane in applying], "apply")
            for lane in applying:
                lane.end_apply(outcomes[lane.seat.name])
            planning = [lane for lane in going if lane.needs_plan(outcomes.get(lane.seat.name))]
            outcomes = cli.outcomes([lane.seat for lane in planning], "plan")
            for lane in planning:
                lane.end_plan(outcomes[lane.seat.name])
        destroy([lane for lane in lanes if lane.seat.state and not lane.result.finding], cli)
    return [lane.result for lane in lanes]


def destroy(lanes: list[Lane], cli: Cli) -> None:
    """Its plan is printed for people, with every value that is not marked sensitive."""
    printed = cli.run([lane.seat for lane in lanes], "destroy", "-auto-approve") if lanes else ""
    for lane in lanes:
        lane.judge(leaks(lane.hidden, printed, "secret printed"))
        lane.judge(Finding("not destroyed", printed[-1000:]) for _ in lane.api.objects)
