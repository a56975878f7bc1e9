"""Plans with an original behind the provider, beside plans by that original alone."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from harness.workspace import Workspace
from measuring import Command, median, run
from planning import CLUSTER, new_cluster, prepared

MIXED = (
    CLUSTER
    + """
resource "google_compute_network" "this" {
  name = "bench"
}
resource "google_service_account" "this" {
  account_id = "benchmark"
}
data "google_client_config" "this" {}
"""
)

Side = tuple[Path, str, Path | None]
"""A provider, a configuration, and the provider's original."""


def original(options: argparse.Namespace) -> None:
    if not options.peer:
        print("the plans with an original need --peer")
        return
    ours, peer = options.provider, options.peer
    sides: dict[str, Side] = {
        "one cluster, no original": (ours, CLUSTER, None),
        "one cluster, with the original": (ours, CLUSTER, peer),
        "one cluster, the original alone": (peer, CLUSTER, None),
        "mixed, with the original": (ours, MIXED, peer),
        "mixed, the original alone": (peer, MIXED, None),
    }
    if options.earlier:
        sides["one cluster, the earlier build"] = (options.earlier, CLUSTER, None)
    with ExitStack() as stack:
        plans = {}
        for label, (binary, configuration, behind) in sides.items():
            command, work, _ = stack.enter_context(prepared(binary, new_cluster, options.cli))
            work.configure(configuration)
            if behind:
                work.environment["SPECFORM_ORIGINAL_GOOGLE"] = str(behind)
            first = run(command, work.directory, work.environment)
            if behind:
                starts = count_starts(command, work)
                print(f"{label}: {first.seconds:.3f} s with an empty cache, and then {starts} starts of it a plan")
            plans[label] = (command, work.directory, work.environment)
        # The sides take turns, so that a slow spell of the machine falls on each.
        rounds = [[run(*plan) for plan in plans.values()] for _ in range(options.runs)]
    usages = {label: median(column) for label, column in zip(plans, zip(*rounds, strict=True), strict=True)}
    for label, usage in usages.items():
        print(f"{label}: {usage.seconds:.3f} s, {usage.cpu_seconds:.2f} CPU s")

    def compare(one: str, other: str) -> None:
        print(f"{one} / {other}: {usages[one].seconds / usages[other].seconds:.2f}")

    if options.earlier:
        compare("one cluster, no original", "one cluster, the earlier build")
    compare("mixed, with the original", "mixed, the original alone")
    compare("one cluster, the original alone", "one cluster, with the original")


def count_starts(command: Command, work: Workspace) -> int:
    with tempfile.NamedTemporaryFile("r") as log:
        run(command, work.directory, work.environment | {"TF_LOG_PROVIDER": "info", "TF_LOG_PATH": log.name})
        return log.read().count("starting the original provider")
