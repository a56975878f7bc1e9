"""One provider, one fresh fake and one working directory: what a case or a scenario drives."""

import json
import zipfile
from pathlib import Path
from typing import Generic, TypeVar

from acceptance.rest import RestCloud
from harness.case import Failure
from harness.compare import differences
from harness.stages import actions
from harness.workspace import Cli, Workspace
from loopback import Json, Object

Fake = TypeVar("Fake", bound=RestCloud, covariant=True)


def expect(what: str, got: Json, expected: Json) -> None:
    if lines := [difference.describe("expected", "got") for difference in differences(expected, got)]:
        raise Failure("\n".join([f"{what}:", *lines]))


def arguments(values: Object) -> str:
    """HCL arguments. JSON is a valid expression, and `${...}` in a string refers to another object."""
    return "".join(f"  {key} = {json.dumps(value)}\n" for key, value in values.items())


class Trial(Generic[Fake]):
    def __init__(self, cloud: Fake, directory: Path, cli: Cli, provider: Path) -> None:
        self.cloud, self.directory, self.provider = cloud, directory, provider
        self.name = cloud.source.split("/")[-1]
        self.work = Workspace(directory, cloud, cli, provider)
        self._clean_environment = dict(self.work.environment)
        self._changes = 0

    def sign_in(self, settings: Object, environment: dict[str, str] | None = None) -> None:
        """Use these in place of the default credentials. The endpoints stay, unless a setting replaces one."""
        block = arguments(self.cloud.endpoints() | settings)
        (self.directory / "provider.tf").write_text(f'provider "{self.name}" {{\n{block}}}\n')
        self.work.environment = self._clean_environment | (environment or {})

    def change(self, text: str) -> None:
        """Merge HCL into the configuration, as an override file on top of the earlier ones."""
        self._changes += 1
        (self.directory / f"change{self._changes:02}_override.tf").write_text(text)

    def set(self, address: str, **values: object) -> None:
        """Change arguments of one resource."""
        kind, name = address.split(".")
        self.change(f'resource "{kind}" "{name}" {{\n{arguments(values)}}}\n')

    def plan(self) -> tuple[dict[str, str], list[str]]:
        """The planned actions, and the summaries of the warnings about resources."""
        messages = self.work.run("plan")
        warnings = (message["diagnostic"] for message in messages if message.get("@level") == "warn")
        return actions(messages), sorted(warning["summary"] for warning in warnings if "address" in warning)

    def apply(self, must_fail: str | None = None) -> dict[str, str]:
        """Returns the planned action of each resource that had one."""
        return actions(self.work.run("apply", "-auto-approve", must_fail=must_fail))

    def add(self, text: str) -> None:
        """Add blocks to the configuration, in place of those that an earlier call added."""
        (self.directory / "added.tf").write_text(text)

    def outputs(self) -> Object:
        return {name: output["value"] for name, output in self.work.state()["outputs"].items()}

    def apply_in_secret(self, *secrets: str) -> dict[str, str]:
        """Apply a saved plan. No secret may be in it, in state or in what the CLI prints."""
        planned = self.work.run("plan", "-out=plan.bin")
        with zipfile.ZipFile(self.directory / "plan.bin") as plan:
            seen = {f"the plan's {name}": plan.read(name) for name in plan.namelist()}
        seen["the output"] = json.dumps(planned + self.work.run("apply", "plan.bin")).encode()
        seen["state"] = json.dumps(self.work.state()).encode()
        leaks = [place for place, content in seen.items() if any(secret.encode() in content for secret in secrets)]
        expect("the places that hold a secret", leaks, [])
        return actions(planned)

    def failed_plan(self, pattern: str) -> list[Object]:
        """The errors of a plan that must fail."""
        messages = self.work.run("plan", must_fail=pattern)
        return [message["diagnostic"] for message in messages if message.get("@level") == "error"]

    def expect_empty_plan(self) -> None:
        messages = self.work.run("plan", "-out=plan.bin")
        outputs = [output for m in messages if m["type"] == "outputs" for output in m["outputs"].values()]
        if not actions(messages) and all(output.get("action", "noop") == "noop" for output in outputs):
            return
        plan, lines = self.work.run("show", "plan.bin")[0], ["the plan is not empty"]
        changes = {resource["address"]: resource["change"] for resource in plan.get("resource_changes", [])}
        changes |= {f"output.{name}": change for name, change in plan.get("output_changes", {}).items()}
        for address, change in changes.items():
            if change["actions"] != ["no-op"]:
                found = differences(change["before"], change.get("after"))
                lines += [f"{address}: {'+'.join(change['actions'])}", *(d.describe("state", "plan") for d in found)]
        raise Failure("\n".join(lines))

    def converge(self, *names: str) -> None:
        """Apply. The fake must then hold exactly these objects, and the plan must be empty."""
        self.apply()
        self.expect_objects(*names)
        self.expect_empty_plan()

    def expect_objects(self, *names: str) -> None:
        expect("the objects in the fake", sorted(self.cloud.objects()), sorted(names))

    def destroy(self, *options: str) -> None:
        self.work.run("destroy", "-auto-approve", *options)
        self.expect_objects()
        expect("the resources in state", sorted(self.resources()), [])

    def resources(self) -> Object:
        """The attributes in state, by address."""
        return {address: instance["attributes"] for address, instance in instances(self.work.state()).items()}

    def requests(self, method: str, ending: str, status: int) -> list[Object]:
        """The logged requests whose path ends in this way."""
        alike = (entry for entry in self.cloud.log if (entry["method"], entry["status"]) == (method, status))
        return [entry for entry in alike if entry["url"].partition("?")[0].endswith(ending)]


def instances(state: Object) -> Object:
    managed = (resource for resource in state.get("resources", []) if resource["mode"] == "managed")
    return {f"{r['type']}.{r['name']}": instance for r in managed for instance in r["instances"]}
