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
from measuring import Command, Usage, compare_plans, median, print_growth, run, watch_providers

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
INLINE_POOLS = """
resource "google_container_cluster" "this" {
  name                = "bench"
  location            = "us-central1-a"
  deletion_protection = false
  dynamic "node_pool" {
    for_each = range(%d)
    content {
      name       = "pool-${node_pool.value}"
      node_count = node_pool.value == 0 ? %d : 1
    }
  }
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


def profile(options: argparse.Namespace) -> None:
    """Samples the plan of one cluster with `perf`, and gives the CPU time of the CLI and of the provider."""
    runs = options.runs * 2
    with prepared(options.provider, new_cluster, options.cli) as (command, work, _):
        (work.directory / "empty").mkdir()
        (work.directory / "empty/main.tf").touch()
        sides = {
            "an empty configuration": (work.directory / "empty", {}),
            "one cluster, without TLS to the provider": (work.directory, {"TF_DISABLE_PLUGIN_TLS": "1"}),
            "one cluster": (work.directory, {}),
        }
        samples = work.directory / "perf.data"
        for label, (folder, variables) in sides.items():
            repeat: Command = ["sh", "-c", f'for _ in $(seq {runs}); do "$@"; done', "sh", *command]
            run(["perf", "record", "-q", "-F", "1000", "-o", samples, *repeat], folder, work.environment | variables)
            threads = subprocess.check_output(["perf", "script", "-i", samples, "-F", "comm"], text=True).split()
            own = sum(thread.startswith(("terraform-prov", "tokio")) for thread in threads)
            print(f"{label}: the CLI {(len(threads) - own) / runs:.0f} ms, the provider {own / runs:.0f} ms")


def scale(options: argparse.Namespace) -> None:
    ours = providers(options)[:1]
    scenes: list[tuple[str, int, Callable[[int], Scene]]] = [
        ("set elements", 1000, lambda count: partial(large_set, count)),
        ("pools by reference", options.pools, lambda count: partial(pools, count, BY_REFERENCE)),
    ]
    for what, size, scene in scenes:
        grow(what, size, scene, ours, options)


def many_pools(options: argparse.Namespace) -> None:
    """Pools as resources of their own and as blocks of the cluster, and a change to one of those blocks."""
    ours = providers(options)[:1]
    grow("pools by a local", options.pools, lambda count: partial(pools, count, BY_LOCAL), ours, options)
    grow("inline pools", options.pools, lambda count: partial(inline_pools, count), ours, options)
    usages = []
    for count in (options.pools, options.pools * 10):
        with prepared(options.provider, partial(inline_pools, count), options.cli) as (_, work, _):
            work.configure(INLINE_POOLS % (count, 2))
            usages.append(watch_providers([options.cli, "apply", "-auto-approve"], work.directory, work.environment))
        print(f"resize one of {count} inline pools: the provider's {usages[-1].cpu_seconds:.2f} CPU s")
    print_growth("inline pools around one that changes", *usages)


def grow(
    what: str, size: int, scene: Callable[[int], Scene], ours: list[tuple[str, Path]], options: argparse.Namespace
) -> None:
    [small] = measure(f"{size} {what}", ours, scene(size), options.cli, options.runs)
    [large] = measure(f"{size * 10} {what}", ours, scene(size * 10), options.cli, runs=1)
    print_growth(what, small, large)


def providers(options: argparse.Namespace) -> list[tuple[str, Path]]:
    return [("specform", options.provider)] + ([("peer", options.peer)] if options.peer else [])


def measure(label: str, binaries: list[tuple[str, Path]], scene: Scene, cli: Path, runs: int) -> list[Usage]:
    with ExitStack() as stack:
        plans = [stack.enter_context(prepared(binary, scene, cli)) for _, binary in binaries]
        works = {name: work for (name, _), (_, work, _) in zip(binaries, plans, strict=True)}
        return compare_plans(label, works, plans[0][0], runs)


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
    copy_pool(count, cloud)
    state = work.state()
    instances = next(resource for resource in state["resources"] if resource["type"].endswith("pool"))["instances"]
    for index in range(1, count):
        name = f"pool-{index}"
        instances.append(json.loads(json.dumps(instances[0]).replace("pool-0", name)) | {"index_key": index})
    (work.directory / "terraform.tfstate").write_text(json.dumps(state))
    work.configure(CLUSTER + POOLS % (count, cluster))


def inline_pools(count: int, work: Workspace, cloud: Fake) -> None:
    work.configure(INLINE_POOLS % (1, 1))
    work.run("apply", "-auto-approve")
    copy_pool(count, cloud)
    state = work.state()
    blocks = state["resources"][0]["instances"][0]["attributes"]["node_pool"]
    blocks += [json.loads(json.dumps(blocks[0]).replace("pool-0", f"pool-{index}")) for index in range(1, count)]
    (work.directory / "terraform.tfstate").write_text(json.dumps(state))
    work.configure(INLINE_POOLS % (count, 1))


def copy_pool(count: int, cloud: Fake) -> None:
    store = cloud.services[0].store
    path = next(path for path in store if path.endswith("/pool-0"))
    for name in (f"pool-{index}" for index in range(1, count)):
        store[path.replace("pool-0", name)] = copy.deepcopy(store[path]) | {"name": name}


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
