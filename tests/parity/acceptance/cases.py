"""Running a case: a configuration, and steps whose expectations were written from the API notes."""

import base64
import copy
import json
import shutil
from pathlib import Path

import yaml

from acceptance.rest import RestCloud
from acceptance.trial import Trial, arguments, expect, instances
from harness.case import Failure
from harness.stages import changed, import_blocks
from loopback import Object, put

CASE_KEYS = {"example", "environment", "steps", "import", "deleted_with"}
STEP_KEYS = {"name", "change", "drift", "upstream_state", "actions", "objects", "state"}
# Settings that upstream lacks, and that its examples therefore cannot set.
OUR_SETTINGS = ("poll_interval", "cce_addon_endpoint")


def load(directory: Path) -> Object:
    case: Object = yaml.safe_load((directory / "case.yaml").read_bytes())
    if unknown := (case.keys() - CASE_KEYS) | {key for step in case["steps"] for key in step.keys() - STEP_KEYS}:
        raise Failure(f"case.yaml has unknown keys: {', '.join(sorted(unknown))}")
    return case


def run_case(directory: Path, reference: Path, trial: Trial[RestCloud]) -> None:
    case = load(directory)
    _configure(case, directory, reference, trial)
    stage = ""
    try:
        for step in case["steps"]:
            stage = step["name"]
            _run_step(step, trial)
        stage = "import"
        copied = Trial(trial.cloud, trial.directory.with_name("import"), trial.work.cli, trial.provider)
        _configure(case, directory, reference, copied)
        _import(case.get("import", {}), trial, copied)
        stage = "destroy"
        trial.destroy()
        for name, options in case.get("deleted_with", {}).items():
            expect(f"the options with which {name} was deleted", trial.cloud.deletions().get(name), options)
    except Failure as failure:
        raise Failure(f"{stage}: {failure}") from None


def _configure(case: Object, directory: Path, reference: Path, trial: Trial[RestCloud]) -> None:
    if "example" not in case:
        trial.work.configure((directory / "main.tf").read_text())
        return
    (trial.directory / "main.tf").symlink_to(reference / "examples" / case["example"] / "main.tf")
    for ours in ("versions.tf", "provider.tf"):
        (trial.directory / ours).unlink()
    settings = trial.cloud.provider_settings()
    block = arguments({key: settings[key] for key in OUR_SETTINGS if key in settings})
    (trial.directory / "provider_override.tf").write_text(f'provider "{trial.name}" {{\n{block}}}\n')
    trial.work.environment |= {name: value.format(**settings) for name, value in case["environment"].items()}


def _run_step(step: Object, trial: Trial[RestCloud]) -> None:
    before = copy.deepcopy(trial.cloud.objects())
    if "change" in step:
        trial.change(step["change"])
    if "upstream_state" in step:
        _rewrite_state(step["upstream_state"], trial)
    if "drift" in step:
        trial.cloud.drift(step["drift"])
        if trial.cloud.objects() == before:
            raise Failure("the drift changes nothing")
    planned = trial.apply()
    if before:  # the first step creates everything
        expect("planned actions", planned, step.get("actions", {}))
    check_objects(before, trial.cloud.objects(), step.get("objects", {}))
    resources = trial.resources()
    for address, values in step.get("state", {}).items():
        attributes = json.loads(json.dumps(resources[address]).replace(_own_id(resources[address]), "{id}"))
        # Null stands for null or any zero value.
        got = {key: attributes[key] or None if value is None else attributes[key] for key, value in values.items()}
        expect(f"the state of {address}", got, values)
    trial.expect_empty_plan()


def _own_id(attributes: Object) -> str:
    """The id that the server made up. An id that is just the name stays as it is."""
    return "{id}" if attributes.get("id") in (None, attributes.get("name")) else str(attributes["id"])


def check_objects(before: Object, after: Object, listed: Object) -> None:
    """A new object has the listed values. An old one has them too, and is otherwise as it was."""
    expected = copy.deepcopy(before)
    for name, values in listed.items():
        if values is None:
            del expected[name]
            continue
        expected.setdefault(name, copy.deepcopy(after.get(name, {})))
        for path, value in values.items():
            put(expected[name], path, value)
    expect("the objects in the fake", after, expected)


def _rewrite_state(overwrite: Object, trial: Trial[RestCloud]) -> None:
    """Turn our state into what upstream would have left: its values, its private data and no identity."""
    state = trial.work.state()
    for address, instance in instances(state).items():
        values = dict(overwrite.get(address, {}))
        for ours in ("private", "identity", "identity_schema_version"):
            instance.pop(ours, None)
        if private := values.pop("(private)", None):
            instance["private"] = base64.b64encode(json.dumps(private).encode()).decode()
        if unknown := values.keys() - instance["attributes"].keys():
            raise Failure(f"{address} has no {', '.join(sorted(unknown))}")
        instance["attributes"] |= values
        instance["schema_version"] = 0
    (trial.directory / "terraform.tfstate").write_text(json.dumps(state))


def _import(unreadable: Object, original: Trial[RestCloud], trial: Trial[RestCloud]) -> None:
    """Only what the API cannot tell may change after an import: in place, and only in state."""
    for file in original.directory.glob("change*_override.tf"):
        shutil.copy(file, trial.directory)
    (trial.directory / "imports.tf").write_text(import_blocks(original.work.state(), trial.cloud))
    before = copy.deepcopy(trial.cloud.objects())
    trial.work.run("plan", "-out=plan.bin")
    for resource in trial.work.run("show", "plan.bin")[0]["resource_changes"]:
        address, change = resource["address"], resource["change"]
        if surplus := set(changed(change)) - set(unreadable.get(address, [])):
            raise Failure(f"{address}: the plan after import changes {', '.join(sorted(surplus))}")
        if address not in unreadable and change["actions"] != ["no-op"]:
            expect(f"{address} after import", change["before"], change["after"])
    trial.work.run("apply", "plan.bin")
    check_objects(before, trial.cloud.objects(), {})
    trial.expect_empty_plan()
