"""Many independent sequences of configurations in one workspace, since starting a provider costs more than using it.

A lane has a name without `_`. Its resources are named after it, as `NAME` or `NAME_MORE`.
"""

import json
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from harness.case import Failure
from harness.stages import actions
from harness.workspace import Cli, Workspace
from loopback import Cloud, Object, prune


@dataclass
class Seen:
    """What came of one step of one lane. After an error, the lane goes no further."""

    error: str = ""
    warnings: list[str] = field(default_factory=list)
    actions: dict[str, str] = field(default_factory=dict)
    unsettled: dict[str, str] = field(default_factory=dict)
    """The actions of the plan after the apply."""
    objects: Object = field(default_factory=dict)
    state: Object = field(default_factory=dict)
    refreshed: Object = field(default_factory=dict)


def lane_of(address: str) -> str:
    return address.split(".")[-1].split("_")[0]


def play(
    lanes: dict[str, list[str]], cloud: Cloud, cli: Cli, provider: Path, before: Callable[[int], None] | None = None
) -> dict[str, list[Seen]]:
    """Applies each lane's configurations in turn. `before` is told the index of each step."""
    seen: dict[str, list[Seen]] = {name: [] for name in lanes}
    with tempfile.TemporaryDirectory() as scratch:
        work = Workspace(Path(scratch), cloud, cli, provider)
        for index in range(max(map(len, lanes.values()))):
            going = [n for n in lanes if index < len(lanes[n]) and not any(s.error or s.unsettled for s in seen[n])]
            if before:
                before(index)
            for name, result in step(work, {name: lanes[name][index] for name in going}).items():
                seen[name].append(result)
    return seen


def step(work: Workspace, configs: dict[str, str]) -> dict[str, Seen]:
    seen = {name: Seen() for name in configs}
    for address, action in actions(apply(work, configs, seen)).items():
        seen[lane_of(address)].actions[address] = action
    objects, state = prune(work.cloud.objects()), attributes(work)
    # A second apply shows the next plan and stores the refreshed state, for the price of one command.
    for address, action in actions(apply(work, configs, seen)).items():
        seen[lane_of(address)].unsettled[address] = action
    refreshed = attributes(work)
    for name, result in seen.items():
        result.objects = {key: value for key, value in objects.items() if name in key.split("/")}
        result.state, result.refreshed = state.get(name, {}), refreshed.get(name, {})
    return seen


def apply(work: Workspace, configs: dict[str, str], seen: dict[str, Seen]) -> list[Object]:
    """Applies the lanes that have no error. One that fails the plan holds up all, so they then go on without it."""
    while going := {name: config for name, config in configs.items() if not seen[name].error}:
        keep_only(work, going)
        status, messages, errors = work.attempt("apply", "-auto-approve", "-parallelism=40")
        diagnostics = [message["diagnostic"] for message in messages if "diagnostic" in message]
        for diagnostic in diagnostics:
            name = Path(diagnostic.get("range", {}).get("filename", "")).stem or lane_of(diagnostic.get("address", ""))
            text = " ".join(f"{diagnostic['summary']}: {diagnostic.get('detail', '')}".split())
            if name in going and diagnostic["severity"] == "error":
                seen[name].error += text
            elif name in going:
                seen[name].warnings.append(text)
        if status and not any(seen[name].error for name in going):
            raise Failure(f"apply failed\n{errors}")
        if not status or any(message["type"] == "apply_start" for message in messages):
            return messages
    return []


def keep_only(work: Workspace, configs: dict[str, str]) -> None:
    for file in work.directory.glob("*.tf"):
        if file.stem not in ("provider", "versions"):
            file.unlink()
    for name, config in configs.items():
        (work.directory / f"{name}.tf").write_text(config)
    if state := work.state():
        state["resources"] = [resource for resource in state["resources"] if lane_of(resource["name"]) in configs]
        (work.directory / "terraform.tfstate").write_text(json.dumps(state))


def attributes(work: Workspace) -> dict[str, Object]:
    """By lane, and then by resource."""
    found: dict[str, Object] = {}
    for resource in work.state().get("resources", []):
        for instance in resource["instances"]:
            found.setdefault(lane_of(resource["name"]), {})[resource["name"]] = prune(instance["attributes"])
    return found
