"""One run of the CLI over many lanes, each with a provider alias of its own."""

import json
import os
import re
import signal
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from harness.workspace import arguments, install
from lane import Fault, Lane
from loopback import Object
from subjects import provider_of

TIME_LIMIT = 180
QUIET = 2.0
"""Seconds without a request after which the lanes that are not held yet are taken to wait for those that are."""


@dataclass(frozen=True)
class Programs:
    name: str
    provider: Path
    cli: Path


@dataclass
class Run:
    messages: list[Object]
    text: str
    """All that was printed or logged."""

    succeeded: bool
    interrupted: bool

    @property
    def got_past_plan(self) -> bool:
        """An error in one lane's refresh stops all of them."""
        return self.succeeded or any(message["type"] == "apply_start" for message in self.messages)

    def errors(self, lane: Lane | None = None) -> str:
        found = [message["diagnostic"] for message in self.messages if message["type"] == "diagnostic"]
        if lane:
            # An error of a delete has no address, so each lane whose delete failed gets all of those.
            failed = {m["hook"]["resource"]["resource_name"] for m in self.messages if m["type"] == "apply_errored"}
            found = [
                error
                for error in found
                if (error["address"].endswith(f".{lane.name}") if "address" in error else lane.name in failed)
            ]
        return "\n".join(f"{error['summary']}: {error['detail']}" for error in found if error["severity"] == "error")

    def planned(self, lane: Lane) -> list[str]:
        changes = (message["change"] for message in self.messages if message["type"] == "planned_change")
        ours = (change for change in changes if change["resource"]["resource_name"] == lane.name)
        return [f"{change['action']} {change['resource']['resource_type']}" for change in ours]


class Command:
    def __init__(self, programs: Programs, directory: Path) -> None:
        self.programs, self.directory = programs, directory
        self.template = (Path(__file__).parent / "configurations" / f"{programs.name}.tf").read_text()

    def configuration(self, lane: Lane, phase: str) -> str:
        name = provider_of(self.programs.name)
        text = re.sub(r"(?m)^resource .*", rf"\g<0>\nprovider = {name}.LANE", self.template)
        settings = arguments(lane.subject.cloud.provider_settings() | {"alias": lane.name})
        resources = text.replace("LANE", lane.name).replace("STEP", "1" if phase == "create" else "2")
        return f'provider "{name}" {{\n{settings}}}\n{resources}'

    def apply(self, lanes: list[Lane], phase: str) -> Run:
        command = "destroy" if phase == "destroy" else "apply"
        return self.run(lanes, phase, command, "-json", "-auto-approve", f"-parallelism={2 * len(lanes)}")

    def run(self, lanes: list[Lane], phase: str, *words: str) -> Run:
        state, output, log = (self.directory / name for name in ("terraform.tfstate", "output", "trace.log"))
        resources = [resource for lane in lanes for resource in lane.resources]
        state.write_text(json.dumps({"version": 4, "serial": 1, "lineage": "faults", "resources": resources}))
        (self.directory / "main.tf").write_text("".join(self.configuration(lane, phase) for lane in lanes))
        log.write_text("")
        for lane in lanes:
            lane.begin_run()
        held = [lane for lane in lanes if lane.armed is Fault.CTRL_C]
        cloud = lanes[0].subject.cloud
        proxy = {"HTTP_PROXY": f"http://{cloud.address}", "HTTPS_PROXY": f"http://{cloud.address}"}
        environment = install(self.directory, cloud.source, self.programs.provider) | cloud.environment(self.directory)
        environment |= proxy | {"NO_PROXY": "127.0.0.1", "TF_LOG_PROVIDER": "trace", "TF_LOG_PATH": str(log)}
        environment["SPECFORM_REQUEST_TIMEOUT"] = "3s" if any(lane.armed is Fault.HANG for lane in lanes) else "2m"
        environment["TF_DISABLE_PLUGIN_TLS"] = "1"  # a key pair for each provider process is much of the CPU time
        with output.open("w") as file:
            process = subprocess.Popen(
                [self.programs.cli, *words],
                cwd=self.directory,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                start_new_session=True,
            )
        try:
            interrupted = bool(held) and interrupt(process, held, output)
            process.wait(TIME_LIMIT)
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)  # the CLI and its providers, nothing else
        resources = json.loads(state.read_text())["resources"]
        for lane in lanes:
            lane.resources = [item for item in resources if item["name"] == lane.name and item["instances"]]
            lane.take_stock()
        printed = output.read_text()
        messages = [json.loads(line) for line in printed.splitlines() if line.startswith("{")]
        return Run(messages, printed + log.read_text(), process.returncode == 0, interrupted)


def interrupt(process: subprocess.Popen[bytes], lanes: list[Lane], output: Path) -> bool:
    """Press Ctrl-C once every lane is held at its request, then let those requests through."""
    seen, since, end = 0, time.monotonic(), time.monotonic() + TIME_LIMIT
    while any(lane.armed for lane in lanes):
        if process.poll() is not None or time.monotonic() > end:
            return False
        if (count := sum(len(lane.requests) for lane in lanes)) != seen:
            seen, since = count, time.monotonic()
        if any(lane.fired for lane in lanes) and time.monotonic() > since + QUIET:
            break
        time.sleep(0.05)
    os.killpg(process.pid, signal.SIGINT)  # as a terminal does
    while process.poll() is None and "Interrupt received" not in output.read_text() and time.monotonic() < end:
        time.sleep(0.05)
    time.sleep(0.5)  # for the CLI to tell its providers, which during a refresh it does not
    for lane in lanes:
        lane.released.set()
    return True
