"""Time and memory of a command, and of the provider processes that it starts."""

import os
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.workspace import Workspace

Command = Sequence[str | Path]


@dataclass
class Usage:
    seconds: float
    cpu_seconds: float
    peak_mib: float


def run(command: Command, folder: Path, environment: Mapping[str, str] | None = None) -> Usage:
    """The CPU time includes that of the command's children."""
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{command} failed")
    return Usage(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def median(usages: Sequence[Usage]) -> Usage:
    return Usage(
        *(statistics.median(column) for column in zip(*(vars(usage).values() for usage in usages), strict=True))
    )


def print_growth(what: str, small: Usage, large: Usage) -> None:
    wall, cpu, memory = (vars(large)[name] / max(size, 0.01) for name, size in vars(small).items())
    print(f"ten times the {what}: {wall:.1f} times the time, {cpu:.1f} the CPU time, {memory:.1f} the memory")


def watch_providers(command: Command, folder: Path, environment: Mapping[str, str]) -> Usage:
    """The CPU time of the command's children together, and the peak of the largest. Sampling slows the run."""
    started, ticks, peak = time.perf_counter(), dict[str, int](), 0
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            for child in (
                pid
                for task in Path(f"/proc/{process.pid}/task").iterdir()
                for pid in (task / "children").read_text().split()
            ):
                status = dict(line.split(":", 1) for line in Path(f"/proc/{child}/status").read_text().splitlines())
                # Between fork and exec a child is still a copy of the CLI.
                if status["Name"].strip().startswith("terraform-prov"):
                    peak = max(peak, int(status.get("VmHWM", "0").split()[0]))
                    ticks[child] = sum(map(int, Path(f"/proc/{child}/stat").read_text().split()[13:15]))
        except (FileNotFoundError, ProcessLookupError):
            pass  # it has just exited
        time.sleep(0.002)
    return Usage(time.perf_counter() - started, sum(ticks.values()) / os.sysconf("SC_CLK_TCK"), peak / 1024)


def compare_plans(label: str, works: Mapping[str, Workspace], command: Command, runs: int) -> list[Usage]:
    """For each workspace: the time of the whole command, with the provider's own CPU time and peak memory."""
    for work in works.values():
        # The CLI runs as users have it.
        work.environment.pop("GOGC", None)
    # The providers take turns, so that a slow spell of the machine falls on each.
    rounds = [[run(command, work.directory, work.environment) for work in works.values()] for _ in range(runs)]
    usages = []
    for (name, work), column in zip(works.items(), zip(*rounds, strict=True), strict=True):
        whole, before = median(column), len(work.cloud.log)
        provider = watch_providers(command, work.directory, work.environment)
        print(
            f"{label}, {name}: {whole.seconds:.3f} s, {len(work.cloud.log) - before} requests; "
            f"{whole.cpu_seconds:.2f} CPU s, of which the provider's {provider.cpu_seconds:.2f}; "
            f"provider's peak {provider.peak_mib:.1f} MiB"
        )
        usages.append(Usage(whole.seconds, provider.cpu_seconds, provider.peak_mib))
    if len(usages) == 2:
        speed, memory = usages[1].seconds / usages[0].seconds, usages[1].peak_mib / max(usages[0].peak_mib, 0.01)
        print(f"{label}: the peer takes {speed:.1f} times the time and {memory:.1f} times the memory")
    return usages
