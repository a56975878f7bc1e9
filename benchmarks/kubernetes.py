"""The Cluster API provider beside `kubernetes_manifest`, on one real API server."""

import argparse
import json
import tempfile
from contextlib import ExitStack
from pathlib import Path

from api_server import DEFINITIONS, ApiServer, api_server, workspace
from measuring import median, run, watch_providers
from translation import block, machine_deployment

COUNT = "  count = %d\n"


def plan(options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder, api_server(Path(folder)) as server:
        server.define(*DEFINITIONS.glob("cluster.x-k8s.io_*.yaml"))
        for count in (1, 200):
            measure(server, count, options)


def ours(count: int) -> str:
    text = block("clusterapi", machine_deployment("pool", replicas=3), COUNT % count)
    return text.replace('name = "pool"', f'name = "ours-{count}-${{count.index}}"')


def theirs(count: int) -> str:
    manifest = json.dumps(machine_deployment(f"theirs-{count}-${{count.index}}", replicas=3))
    return f'resource "kubernetes_manifest" "pool" {{\n{COUNT % count}  manifest = {manifest}\n}}\n'


def measure(server: ApiServer, count: int, options: argparse.Namespace) -> None:
    """Each provider makes its machine deployments, and then plans no change to them."""
    providers = [("specform/clusterapi", options.clusterapi, ours(count))]
    providers += [("hashicorp/kubernetes", options.kubernetes, theirs(count))] if options.kubernetes else []
    command, settings = [options.cli, "plan", "-detailed-exitcode"], {"config_path": str(server.kubeconfig)}
    with ExitStack() as stack:
        works = []
        for source, binary, config in providers:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            works.append(stack.enter_context(workspace(folder, options.cli, binary, source, settings)))
            # The CLI runs as users have it.
            del works[-1].environment["GOGC"]
            works[-1].configure(config)
            works[-1].run("apply", "-auto-approve")
        # The providers take turns, so that a slow spell of the machine falls on each.
        rounds = [[run(command, work.directory, work.environment) for work in works] for _ in range(options.runs)]
        for (source, _, _), work, column in zip(providers, works, zip(*rounds, strict=True), strict=True):
            whole, provider = median(column), watch_providers(command, work.directory, work.environment)
            print(
                f"plan {count} machine deployments, {source}: {whole.seconds:.3f} s; {whole.cpu_seconds:.2f} CPU s, "
                f"of which the provider's {provider.cpu_seconds:.2f}; provider's peak {provider.peak_mib:.1f} MiB"
            )
