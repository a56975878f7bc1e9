"""The provider under the CLI, against the fake of GKE."""

import argparse
import copy
import json
import ssl
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from fake_google import Fake
from harness.workspace import Cli, Workspace
from measuring import Command, Usage, median, print_growth, run, watch_providers

CLUSTER = """
resource "google_container_cluster" "this" {
  name                = "bench"
  location            = "us-central1-a"
  initial_node_count  = 1
  deletion_protection = false
}
"""
POOLS = """
locals {
  cluster = google_container_cluster.this.name
}
resource "google_container_node_pool" "this" {
  count      = %d
  name       = "pool-${count.index}"
  cluster    = %s
  location   = "us-central1-a"
  node_count = 1
}
"""
LARGE_SET = """
resource "google_container_node_pool" "this" {
  name     = "pool"
  cluster  = google_container_cluster.this.name
  location = "us-central1-a"
  node_config {
    reservation_affinity {
      consume_reservation_type = "SPECIFIC_RESERVATION"
      key                      = "name"
      values                   = %s
    }
  }
}
"""
BY_REFERENCE, BY_LOCAL = "google_container_cluster.this.name", "local.cluster"

Scene = Callable[[Workspace, Fake], None]
"""Writes the configuration to plan, and fills the state and the fake."""


def start(options: argparse.Namespace) -> None:
    """From spawning the provider to its handshake line, with mutual TLS set up."""
    any_certificate = ssl.DER_cert_to_PEM_cert(ssl.create_default_context().get_ca_certs(binary_form=True)[0])
    environment = {
        "TF_PLUGIN_MAGIC_COOKIE": "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
        "PLUGIN_PROTOCOL_VERSIONS": "5,6",
        "PLUGIN_CLIENT_CERT": any_certificate,
    }
    for name, binary in providers(options):
        times = []
        with tempfile.TemporaryDirectory() as sockets:
            for _ in range(options.runs * 4):
                started = time.perf_counter()
                with subprocess.Popen(
                    [binary], env=environment | {"TMPDIR": sockets}, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
                ) as process:
                    line = process.stdout.readline() if process.stdout else b""
                    times.append(time.perf_counter() - started)
                    process.kill()
                if b"|grpc|" not in line:
                    raise SystemExit(f"{binary} made no handshake")
        print(f"{name}: {binary.stat().st_size / 1e6:.1f} MB, handshake in {statistics.median(times) * 1000:.1f} ms")


def plan(options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as empty:
        (Path(empty) / "main.tf").touch()
        floor = median(
            [run([options.cli, "plan"], Path(empty), {"CHECKPOINT_DISABLE": "1"}) for _ in range(options.runs)]
        )
    print(f"floor, an empty configuration: {floor.seconds:.3f} s")
    scenes: dict[str, Scene] = {
        "plan one cluster": new_cluster,
        "refresh 100 pools": partial(pools, 100, BY_REFERENCE),
        "refresh 100 pools by a local": partial(pools, 100, BY_LOCAL),
    }
    for label, scene in scenes.items():
        measure(label, providers(options), scene, options.cli, options.runs)


def scale(options: argparse.Namespace) -> None:
    ours = providers(options)[:1]
    scenes: list[tuple[str, int, Callable[[int], Scene]]] = [
        ("set elements", 1000, lambda count: partial(large_set, count)),
        ("pools by a local", 100, lambda count: partial(pools, count, BY_LOCAL)),
        ("pools", 100, lambda count: partial(pools, count, BY_REFERENCE)),
    ]
    for what, size, scene in scenes:
        [small] = measure(f"{size} {what}", ours, scene(size), options.cli, options.runs)
        [large] = measure(f"{size * 10} {what}", ours, scene(size * 10), options.cli, runs=1)
        print_growth(what, small, large)


def providers(options: argparse.Namespace) -> list[tuple[str, Path]]:
    return [("specform", options.provider)] + ([("peer", options.peer)] if options.peer else [])


def measure(label: str, binaries: list[tuple[str, Path]], scene: Scene, cli: Path, runs: int) -> list[Usage]:
    """For each provider: the time of a whole plan, with the provider's own CPU time and peak memory."""
    with ExitStack() as stack:
        plans = [stack.enter_context(prepared(binary, scene, cli)) for _, binary in binaries]
        # The providers take turns, so that a slow spell of the machine falls on each.
        rounds = [[run(command, work.directory, work.environment) for command, work, _ in plans] for _ in range(runs)]
        usages = []
        for (name, _), (command, work, cloud), column in zip(binaries, plans, zip(*rounds, strict=True), strict=True):
            whole, before = median(column), len(cloud.log)
            provider = watch_providers(command, work.directory, work.environment)
            print(
                f"{label}, {name}: {whole.seconds:.3f} s, {len(cloud.log) - before} requests; "
                f"{whole.cpu_seconds:.2f} CPU s, of which the provider's {provider.cpu_seconds:.2f}; "
                f"provider's peak {provider.peak_mib:.1f} MiB"
            )
            usages.append(Usage(whole.seconds, provider.cpu_seconds, provider.peak_mib))
    return usages


@contextmanager
def prepared(binary: Path, scene: Scene, cli: Path) -> Iterator[tuple[Command, Workspace, Fake]]:
    """The command that plans a scene, and where."""
    with tempfile.TemporaryDirectory() as folder, Fake() as cloud:
        work = Workspace(Path(folder), cloud, Cli(cli, timeout=600), binary)
        # The CLI runs as users have it.
        del work.environment["GOGC"]
        scene(work, cloud)
        # With state, a plan that is not empty exits with 2, and so fails the benchmark.
        has_state = (work.directory / "terraform.tfstate").exists()
        yield [cli, "plan", *(["-detailed-exitcode"] if has_state else [])], work, cloud


def new_cluster(work: Workspace, _: Fake) -> None:
    work.configure(CLUSTER)


def pools(count: int, cluster: str, work: Workspace, cloud: Fake) -> None:
    """Makes one pool and copies it in the fake and in state, which is far quicker than creating them in turn."""
    work.configure(CLUSTER + POOLS % (1, cluster))
    work.run("apply", "-auto-approve")
    store = cloud.services[0].store
    path = next(path for path in store if path.endswith("/pool-0"))
    state = work.state()
    instances = next(resource for resource in state["resources"] if resource["type"].endswith("pool"))["instances"]
    for index in range(1, count):
        name = f"pool-{index}"
        store[path.replace("pool-0", name)] = copy.deepcopy(store[path]) | {"name": name}
        instances.append(json.loads(json.dumps(instances[0]).replace("pool-0", name)) | {"index_key": index})
    (work.directory / "terraform.tfstate").write_text(json.dumps(state))
    work.configure(CLUSTER + POOLS % (count, cluster))


def large_set(count: int, work: Workspace, cloud: Fake) -> None:
    """Makes a set of one and grows it in the fake and in state, since the CLI takes minutes to apply a large one."""
    one, many = json.dumps(["only"]), json.dumps([f"value-{index}" for index in range(count)])
    work.configure(CLUSTER + LARGE_SET % one)
    work.run("apply", "-auto-approve")
    store = cloud.services[0].store
    path = next(path for path in store if path.endswith("/pool"))
    store[path] = json.loads(json.dumps(store[path]).replace(one, many))
    (work.directory / "terraform.tfstate").write_text(json.dumps(work.state()).replace(one, many))
    work.configure(CLUSTER + LARGE_SET % many)
