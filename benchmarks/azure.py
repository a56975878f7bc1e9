"""The azurerm provider, with no original, beside hashicorp/azurerm on the fake of AKS."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from fake_azurerm import Fake
from harness.workspace import Cli, Workspace
from measuring import median, run, watch_providers

CONFIG = Path(__file__).resolve().parents[1] / "specs/azurerm/examples/kubernetes_cluster_node_pool/autoscaled.tf"


def plan(options: argparse.Namespace) -> None:
    """Each provider plans one cluster and one pool, first to create them and then with nothing to change."""
    providers = [("specform/azurerm", options.azurerm)]
    providers += [("hashicorp/azurerm", options.azurerm_peer)] if options.azurerm_peer else []
    with ExitStack() as stack:
        works = {}
        for source, binary in providers:
            print(f"{source}: {binary.stat().st_size / 1e6:.1f} MB")
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            work = works[source] = Workspace(folder, stack.enter_context(Fake()), Cli(options.cli), binary.absolute())
            # The CLI runs as users have it.
            del work.environment["GOGC"]
            work.configure(CONFIG.read_text())
        measure("plan a new cluster and pool", works, [], options)
        for work in works.values():
            work.run("apply", "-auto-approve")
        measure("refresh a cluster and pool", works, ["-detailed-exitcode"], options)


def measure(label: str, works: dict[str, Workspace], flags: list[str], options: argparse.Namespace) -> None:
    command = [options.cli, "plan", *flags]
    # The providers take turns, so that a slow spell of the machine falls on each.
    rounds = [[run(command, work.directory, work.environment) for work in works.values()] for _ in range(options.runs)]
    for (source, work), column in zip(works.items(), zip(*rounds, strict=True), strict=True):
        whole, provider = median(column), watch_providers(command, work.directory, work.environment)
        print(
            f"{label}, {source}: {whole.seconds:.3f} s; {whole.cpu_seconds:.2f} CPU s, "
            f"of which the provider's {provider.cpu_seconds:.2f}; provider's peak {provider.peak_mib:.1f} MiB"
        )
