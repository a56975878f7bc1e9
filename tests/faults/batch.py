"""Takes lanes through create, update and destroy together, and judges each schedule."""

import contextlib
import json
import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from command import Command, Programs, Run
from lane import PHASES, Fault, Lane, Schedule
from loopback import Object, Request
from subjects import SUBJECTS, Subject

PLANTED = "planted-in-a-resource"
MOST_RUNS = 8
MAY_FAIL = {Fault.FAILED_OPERATION, Fault.UNFINDABLE, Fault.CTRL_C}


class Violation(Exception):
    """The provider broke a guarantee."""


@dataclass
class Verdict:
    schedule: Schedule | None
    reached: bool = False
    clean: bool = True
    """The last run ended well, so the next must have nothing to do."""

    needed_rerun: bool = False
    tainted: set[str] = field(default_factory=set)
    problem: str = ""


@dataclass
class Baseline:
    """What each phase does without faults."""

    requests: dict[str, list[Request]] = field(default_factory=dict)
    objects: dict[str, Object] = field(default_factory=dict)


@contextlib.contextmanager
def opened(
    programs: Programs, plans: list[list[Schedule]], kind: type[Subject] | None = None
) -> Iterator[tuple[Command, list[Lane]]]:
    with contextlib.ExitStack() as stack:
        directory = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="faults-")))
        subjects = [(kind or SUBJECTS[programs.name])() for _ in plans]
        for subject in subjects:
            stack.enter_context(subject.cloud)
        yield Command(programs, directory), [Lane(f"lane{n}", subjects[n], plan) for n, plan in enumerate(plans)]


def rehearse(programs: Programs) -> Baseline:
    baseline = Baseline()
    with opened(programs, [[]]) as (command, [lane]):
        for phase in PHASES:
            run = command.apply([lane], phase)
            changes = lane.subject.changes(phase)
            if not run.succeeded or len(run.planned(lane)) != changes or "[DEBUG] provider" not in run.text:
                raise Violation(f"{programs.name} does not {phase} {changes} objects and log it\n{run.errors()}")
            baseline.requests[phase] = lane.requests
            baseline.objects[phase] = json.loads(json.dumps(lane.subject.cloud.objects()))
    if baseline.objects["destroy"]:
        raise Violation(f"{programs.name} leaves {list(baseline.objects['destroy'])} without any fault")
    return baseline


def run_batch(
    programs: Programs, expected: dict[str, Object], plans: list[list[Schedule]], kind: type[Subject] | None = None
) -> list[Verdict]:
    """Each plan has at most one schedule for each phase. A lane with a problem drops out."""
    verdicts = []
    with opened(programs, plans, kind) as (command, lanes):
        for phase in PHASES:
            judged = run_phase(command, lanes, phase, expected[phase])
            verdicts += [verdict for verdict in judged.values() if verdict.schedule or verdict.problem]
            lanes = [lane for lane in lanes if not judged[lane].problem]
    return verdicts


def run_phase(command: Command, lanes: list[Lane], phase: str, expected: Object) -> dict[Lane, Verdict]:
    for lane in lanes:
        lane.begin_phase(phase)
    verdicts = {lane: Verdict(lane.schedule, clean=False) for lane in lanes}
    active = list(lanes)
    for _ in range(MOST_RUNS):
        if not active:
            break
        armed = {lane for lane in active if lane.armed}
        run = command.apply(active, phase)
        for lane in list(active):
            verdict = verdicts[lane]
            try:
                check_always(lane, verdict, run)
                if lane in armed and lane.fired:
                    check_faulted(command, lane, verdict, run, phase)
                elif check_rerun(lane, verdict, run, expected):
                    active.remove(lane)
            except Violation as violation:
                last = "".join(f"\n{json.dumps(entry)[:240]}" for entry in lane.subject.cloud.log[-4:])
                verdict.problem = f"{violation}\nThe last requests:{last}"
                active.remove(lane)
    for lane in active:
        verdicts[lane].problem = f"it has not converged after {MOST_RUNS} runs\n{run.errors()}"
    return verdicts


def check_always(lane: Lane, verdict: Verdict, run: Run) -> None:
    cloud = lane.subject.cloud
    if cloud.faults:
        raise Violation(cloud.faults[0])
    # The log does not say which lane wrote a line, so a leak counts against all that share the secret.
    for secret in (PLANTED, *lane.subject.secrets()):
        if secret in run.text:
            raise Violation(f"a secret is shown: {next(line for line in run.text.splitlines() if secret in line)}")
    for kind, count in lane.made.items():
        if count > 1 and not verdict.tainted:
            raise Violation(f"{kind} was made twice")
    # The fakes refuse a second object of the same name. An API that did not would now have two.
    for entry in cloud.log[lane.log_start :]:
        is_repeatable = re.fullmatch(lane.subject.repeatable, entry["url"])
        if "already exists" in json.dumps(entry.get("reply")).lower() and not is_repeatable:
            raise Violation(f"a create was sent twice: {entry['url']}")


def missing_from_state(lane: Lane) -> dict[str, str]:
    kept = {resource["type"] for resource in lane.resources}
    return {kind: name for kind, name in lane.subject.existing().items() if kind not in kept}


def check_faulted(command: Command, lane: Lane, verdict: Verdict, run: Run, phase: str) -> None:
    """After the run that met the fault."""
    assert lane.schedule
    fault, errors = lane.schedule.fault, run.errors(lane)
    verdict.reached = True
    verdict.clean = run.got_past_plan and not errors and not run.interrupted
    verdict.needed_rerun = bool(errors) or run.interrupted
    verdict.tainted = {item["type"] for item in lane.resources if item["instances"][0].get("status") == "tainted"}
    if errors and not (fault in MAY_FAIL or lane.lockout):
        raise Violation(f"a passing fault failed the run: {errors}")
    if fault is Fault.FAILED_OPERATION and not errors:
        raise Violation("the failed operation was not reported")
    if fault is Fault.CTRL_C and verdict.tainted:
        raise Violation(f"Ctrl-C tainted {verdict.tainted}: {errors}")
    missing = missing_from_state(lane)
    if not lane.schedule.lingers:
        lane.subject.finish()
    for kind, name in missing.items():
        if fault is not Fault.UNFINDABLE:
            raise Violation(f"{kind} is missing from state: {errors}")
        if not re.search(r'Look for one with .*(name = "(demo|extra)"|cluster = ").* import it as \S', errors):
            raise Violation(f"the error does not say how to find and import {kind}: {errors}")
        if not (imported := command.run([lane], phase, "import", f"{kind}.{lane.name}", name)).succeeded:
            raise Violation(f"the advice to import does not work: {imported.text[:2000]}")


def check_rerun(lane: Lane, verdict: Verdict, run: Run, expected: Object) -> bool:
    """After any other run. True once the lane has converged."""
    if not run.interrupted and (errors := run.errors(lane)):
        raise Violation(f"a run without a fault failed: {errors}")
    if missing := missing_from_state(lane):
        raise Violation(f"{list(missing)} are missing from state")
    if run.interrupted or not run.got_past_plan:
        return False
    if (planned := run.planned(lane)) and verdict.clean:
        raise Violation(f"the plan after a good run is not empty: {planned}")
    verdict.clean = True
    if planned and lane.fired:
        return False
    objects = json.loads(json.dumps(lane.subject.cloud.objects()))
    if different := [name for name in objects | expected if objects.get(name) != expected.get(name)]:
        raise Violation(f"{different} are not as a run without faults leaves them")
    return True
