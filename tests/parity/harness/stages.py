"""The stages of a case: its steps, then drift, import and destroy."""

import json
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness.case import Case, Failure, Step
from harness.compare import differences
from harness.workspace import Cli, Workspace
from loopback import Cloud, Object, prune

STALE = "stale_outputs"
"""Key of the recording that lists the outputs which the real provider gets right only at the next refresh."""


@dataclass
class Options:
    cli: Cli
    provider: Path
    peer: Path | None = None
    """Applies step 1, so that `provider` has to take over its state."""
    record: bool = False
    heir: Path | None = None
    """Plans after each step, and must take the state that `provider` wrote as it is."""


def run_case(case: Case, scratch: Path, options: Options) -> None:
    """Compare with the recording, or write it. Raises `Failure` at the first stage that goes wrong."""
    with case.fake() as cloud:
        session = Session(case, cloud, scratch, options)
        try:
            session.run()
        finally:
            (scratch / "requests.jsonl").write_text("".join(json.dumps(entry) + "\n" for entry in session.requests))
    if options.record:
        stale = {STALE: sorted(session.stale)} if session.stale else {}
        case.record(session.seen | stale, cloud.update_calls())


class Session:
    """One run of one case."""

    def __init__(self, case: Case, cloud: Cloud, scratch: Path, options: Options) -> None:
        self.case, self.cloud, self.scratch, self.options = case, cloud, scratch, options
        self.expected = None if options.record else case.recording()
        self.stale: set[str] = set(self.expected.pop(STALE, [])) if self.expected else set()
        self.seen: Object = {}
        self.requests: list[Object] = []
        self.work = self.workspace("main")

    def workspace(self, name: str) -> Workspace:
        options = self.options
        return Workspace(self.scratch / name, self.cloud, options.cli, options.provider, self.case.provider_extra)

    def run(self) -> None:
        stages = {step.name: partial(self.step, step) for step in self.case.steps}
        if self.cloud.drifts or self.case.drift is not None:
            stages["drift"] = partial(self.drift, self.case.drift or {})
        stages["import"] = partial(self.plan_import, self.case.steps[-1].config)
        if self.expected is not None and set(self.expected) != set(stages):
            raise Failure("expected.json was recorded for other stages")
        for name, stage in (stages | {"destroy": self.destroy}).items():
            try:
                stage()
            except Failure as failure:
                raise Failure(f"{name}: {failure}") from None
            finally:
                self.requests += [{"stage": name, **entry} for entry in self.cloud.log[len(self.requests) :]]

    def step(self, step: Step) -> None:
        self.work.configure(step.config)
        self.apply(step.name, step.must_fail, self.options.peer if step is self.case.steps[0] else None)
        if self.options.heir and not step.must_fail:
            self.work.use(self.options.heir)
            try:
                self.observe(step.name, outputs=self.refreshed_outputs())
            except Failure as failure:
                raise Failure(f"handed back: {failure}") from None

    def drift(self, changes: Object) -> None:
        before = prune(self.cloud.objects())
        with self.cloud.lock:
            self.cloud.drift(changes)
        if prune(self.cloud.objects()) == before:
            raise Failure("the fake changed nothing")
        self.apply("drift")
        if not self.seen["drift"]["actions"]:
            raise Failure("the plan did not notice the change")
        left = differences(before, self.seen["drift"]["objects"])
        fail_if("the apply did not undo the change", [d.describe("before", "now") for d in left])

    def plan_import(self, config: str) -> None:
        """Import everything from scratch and note, per resource, the attributes that would then change."""
        work = self.workspace("import")
        work.configure(config + import_blocks(self.work.state(), self.cloud))
        work.run("plan", "-out=plan.bin")
        resources = work.run("show", "plan.bin")[0].get("resource_changes", [])
        self.seen["import"] = {r["address"]: changed(r["change"]) for r in resources if r["mode"] == "managed"}
        for address, names in self.seen["import"].items():
            if self.expected and (surplus := set(names) - set(self.expected["import"].get(address, []))):
                raise Failure(f"{address}: the plan after import also changes {', '.join(sorted(surplus))}")

    def destroy(self) -> None:
        self.work.run("destroy", "-auto-approve")
        if self.cloud.objects():
            raise Failure("left behind: " + ", ".join(self.cloud.objects()))

    def apply(self, stage: str, must_fail: str | None = None, peer: Path | None = None) -> None:
        self.work.use(peer or self.options.provider)
        messages = self.work.run("apply", "-auto-approve", must_fail=must_fail)
        self.work.use(self.options.provider)
        objects = prune(self.cloud.objects())
        if must_fail:
            self.observe(stage, objects=objects)
        else:
            self.observe(stage, objects=objects, actions=actions(messages))
            self.observe(stage, outputs=self.refreshed_outputs())

    def observe(self, stage: str, **facts: Object) -> None:
        self.seen.setdefault(stage, {}).update(facts)
        if self.expected:
            found = differences({key: self.expected[stage].get(key) for key in facts}, facts)
            fail_if("differs from the recording", [d.describe("expected", "got") for d in found])

    def refreshed_outputs(self) -> Object:
        """Check that a plan has nothing to do, and return the outputs as it sees them."""
        applied = {name: output["value"] for name, output in self.work.state().get("outputs", {}).items()}
        messages = self.work.run("plan", "-out=plan.bin")
        outputs = [output for m in messages if m["type"] == "outputs" for output in m["outputs"].values()]
        if not actions(messages) and all(output.get("action", "noop") == "noop" for output in outputs):
            return applied
        plan = self.work.run("show", "plan.bin")[0]
        reasons = [line for resource in plan.get("resource_changes", []) for line in explain(resource)]
        fail_if("the plan is not empty", reasons or [f"{at}: {action}" for at, action in actions(messages).items()])
        planned = {name: change.get("after") for name, change in plan.get("output_changes", {}).items()}
        refreshed = {name: value for name, value in planned.items() if value is not None}  # state omits null outputs
        stale = list(differences(applied, refreshed))
        if self.options.record:
            self.stale |= {d.path for d in stale}
        unexpected = [d.describe("state", "plan") for d in stale if d.path not in self.stale]
        fail_if("the plan changes outputs", unexpected)
        return refreshed


def fail_if(heading: str, problems: list[str]) -> None:
    if problems:
        raise Failure("\n".join([heading, *problems]))


def explain(resource: Object) -> list[str]:
    """Why a plan touches a resource. For a replacement, only the attributes that force it."""
    change = resource["change"]
    if change["actions"] == ["no-op"]:
        return []
    causes = tuple(".".join(map(str, path)) for path in change.get("replace_paths", [])) or ""
    found = [d for d in differences(change["before"], change["after"]) if d.path.startswith(causes)]
    heading = f"{resource['address']}: {'+'.join(change['actions'])}" + (f" for {', '.join(causes)}" if causes else "")
    return [heading, *("  " + d.describe("state", "plan") for d in found)]


def actions(messages: list[Object]) -> dict[str, str]:
    """The planned action of each managed resource that has one."""
    changes = (m["change"] for m in messages if m.get("type") == "planned_change")
    return {c["resource"]["addr"]: c["action"] for c in changes if not c["resource"]["addr"].startswith("data.")}


def changed(change: Object) -> list[str]:
    """The top-level attributes that a planned change touches."""
    before, after = prune(change["before"] or {}), prune(change["after"] or {})
    names = [key for key in before | after if before.get(key) != after.get(key)]
    if change["actions"] not in (["no-op"], ["update"]):
        names.append("(replacement)")
    return sorted(names)


def import_blocks(state: Object, cloud: Cloud) -> str:
    blocks = ""
    for resource in state.get("resources", []):
        for instance in resource["instances"] if resource["mode"] == "managed" else []:
            index = f"[{json.dumps(instance['index_key'])}]" if "index_key" in instance else ""
            identifier = json.dumps(cloud.import_id(resource["type"], instance["attributes"]))
            blocks += f"\nimport {{\n  to = {resource['type']}.{resource['name']}{index}\n  id = {identifier}\n}}\n"
    return blocks
