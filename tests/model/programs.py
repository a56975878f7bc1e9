"""Builds providers with `specform`, and runs the CLI over many resources at once."""

import json
import os
import re
import shutil
import signal
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import hcl
from server import Server
from specs import Object, Spec

TIME_LIMIT = 600
CLOSED_PORT = "http://127.0.0.1:1"
RESOURCE_NAME = re.compile(r"\bstory[0-9]+\b")


@dataclass(frozen=True)
class Programs:
    specform: Path
    cli: Path
    project: Path

    def build(self, specs: list[Spec], into: Path) -> Path:
        """One provider with all these resources, named after their style. Returns the folder that holds it."""
        style = specs[0].style
        if not (self.project / "specs").exists():
            self.project.mkdir(parents=True, exist_ok=True)
            self.run_specform("init", ".")
        folder = self.project / "specs" / style
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        provider = {
            "format": 1,
            "style": style,
            "settings": {"endpoint": "string"},
            "endpoints": {"api": {"url": f"{CLOSED_PORT}/", "setting": "endpoint"}},
            "poll_interval": "5ms",
        }
        for name, content in {"provider": provider, **{spec.name: spec.written() for spec in specs}}.items():
            (folder / f"{name}.yaml").write_text(json.dumps(content, indent=1))
        self.run_specform("build", "--debug", style)
        into.mkdir(parents=True, exist_ok=True)
        shutil.copy(self.project / "target" / "providers" / f"terraform-provider-{style}", into)
        return into

    def run_specform(self, *arguments: str) -> None:
        result = subprocess.run([self.specform, *arguments], cwd=self.project, capture_output=True, text=True)
        if result.returncode:
            raise SystemExit(f"`specform {arguments[0]}` failed in {self.project}\n{result.stdout}{result.stderr}")


@dataclass
class Seat:
    """One resource's part of the CLI's folder."""

    name: str
    config: str = ""
    state: list[Object] = field(default_factory=list)


@dataclass
class Outcome:
    """What one run did with one resource."""

    action: str = "noop"
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    printed: str = ""


class Cli:
    def __init__(self, program: Path, folder: Path, plugins: Path, style: str, server: Server) -> None:
        self.program, self.folder, self.server = program, folder, server
        overrides = f'dev_overrides {{\n"local/{style}" = {json.dumps(str(plugins))}\n}}'
        (folder / "cli.tfrc").write_text(f"provider_installation {{\n{overrides}\n}}\n")
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "TF_CLI_CONFIG_FILE": str(folder / "cli.tfrc"),
            "CHECKPOINT_DISABLE": "1",
            "TF_INPUT": "0",
            "HTTP_PROXY": CLOSED_PORT,
            "HTTPS_PROXY": CLOSED_PORT,
            "NO_PROXY": "127.0.0.1",
            # These three save much of the CPU time.
            "TF_DISABLE_PLUGIN_TLS": "1",
            "GOGC": "800",
            "GOMAXPROCS": "1",
        }
        # A local state file would be written anew after each resource, at a cost that grows with their square.
        (folder / "backend.tf").write_text(f'terraform {{\nbackend "http" {{\naddress = "{server.url}state"\n}}\n}}\n')
        self.run([], "init")
        (folder / "provider.tf").write_text(
            f'terraform {{\nrequired_providers {{\n{style} = {{ source = "local/{style}" }}\n}}\n}}\n'
            f'provider "{style}" {{\nendpoint = "{server.url}"\n}}\n{hcl.LATE}'
        )

    def run(self, seats: list[Seat], *words: str) -> str:
        resources = [resource for seat in seats for resource in seat.state]
        self.server.state = {"version": 4, "serial": 1, "lineage": "model", "resources": resources}
        (self.folder / "main.tf").write_text("".join(seat.config for seat in seats))
        with subprocess.Popen(
            [self.program, *words, "-no-color"],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        ) as process:
            try:
                printed = process.communicate(timeout=TIME_LIMIT)[0]
            finally:
                if process.poll() is None:
                    os.killpg(process.pid, signal.SIGKILL)  # the CLI and its provider, nothing else
        resources = self.server.state["resources"]
        for seat in seats:
            seat.state = [each for each in resources if each["name"] == seat.name and each["instances"]]
            for resource in seat.state:
                resource["instances"][0].pop("dependencies", None)  # they would tie the stories to each other
        return printed

    def outcomes(self, seats: list[Seat], command: str) -> dict[str, Outcome]:
        """Runs `plan` or `apply`. One resource's error can stop the rest, so those get another run without it."""
        if not seats:
            return {}
        printed = self.run(seats, command, "-json", "-parallelism=25", *["-auto-approve"] * (command == "apply"))
        messages = [json.loads(line) for line in printed.splitlines() if line.startswith("{")]
        found = {seat.name: Outcome() for seat in seats}
        nameless = []
        for message in messages:
            if (
                message["type"] == "planned_change"
                and (name := message["change"]["resource"]["resource_name"]) in found
            ):
                found[name].action = message["change"]["action"]
            elif message["type"] == "diagnostic":
                diagnostic = message["diagnostic"]
                text, is_error = f"{diagnostic['summary']}: {diagnostic['detail']}", diagnostic["severity"] == "error"
                if named := RESOURCE_NAME.search(json.dumps(diagnostic)):
                    outcome = found[named[0]]
                    (outcome.errors if is_error else outcome.warnings).append(text)
                    outcome.printed += json.dumps(diagnostic)
                elif is_error:
                    nameless.append(text)
        # An error of a delete has no address, so each resource whose delete failed gets all of those.
        for message in (message for message in messages if message["type"] == "apply_errored"):
            outcome = found[message["hook"]["resource"]["resource_name"]]
            outcome.errors = outcome.errors or nameless
        last_stage = "apply_start" if command == "apply" else "planned_change"
        if any(message["type"] == last_stage for message in messages):
            return found
        rest = [seat for seat in seats if not found[seat.name].errors]
        if len(rest) < len(seats):
            return found | self.outcomes(rest, command)
        if len(seats) == 1:
            return {seats[0].name: Outcome(errors=nameless or [printed])}
        return self.outcomes(seats[::2], command) | self.outcomes(seats[1::2], command)
