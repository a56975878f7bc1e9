"""A workspace on the fake, for the provider in $PROVIDERS. $PEER is hashicorp/google."""

import json
import os
import tempfile
import unittest
from pathlib import Path

from fake_google import Fake
from harness.stages import explain
from harness.workspace import Cli, Workspace, executable
from loopback import Object

OURS = Path(os.environ["PROVIDERS"]).resolve() / "terraform-provider-google"
PEER = Path(os.environ["PEER"]).resolve()
CLUSTER = "projects/parity-project/locations/us-central1/clusters/main"


def cluster(body: str = "initial_node_count = 1", name: str = "main") -> str:
    return (
        f'resource "google_container_cluster" "{name}" {{\nname = "{name}"\ndeletion_protection = false\n{body}\n}}\n'
    )


def pool(body: str = "", name: str = "workers", parent: str = "main") -> str:
    owner = f"cluster = google_container_cluster.{parent}.id"
    return f'resource "google_container_node_pool" "{name}" {{\nname = "{name}"\n{owner}\n{body}\n}}\n'


def warnings(messages: list[Object]) -> str:
    return "\n".join(m["diagnostic"].get("detail", "") for m in messages if m.get("@level") == "warn")


class GoogleTest(unittest.TestCase):
    provider, gke_version = OURS, "v1"

    def setUp(self) -> None:
        self.cloud = self.enterContext(Fake(self.gke_version))
        self.store = self.cloud.services[0]
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        cli = Cli(executable(os.environ.get("SPECFORM_CLI", "terraform")))
        self.work = Workspace(folder, self.cloud, cli, self.provider)

    def apply(self, config: str) -> list[Object]:
        """Applies, and checks that nothing is left to do."""
        self.work.configure(config)
        messages = self.work.run("apply", "-auto-approve")
        self.assertEqual(self.planned(), [])
        return messages

    def change(self, config: str) -> list[str]:
        """Applies with no plan afterwards, and gives each change as `METHOD last-segment body`."""
        start = len(self.cloud.log)
        self.work.configure(config)
        self.warned = warnings(self.work.run("apply", "-auto-approve"))
        made = (entry for entry in self.changes_since(start) if entry["status"] == 200)
        return [f"{entry['method']} {entry['url'].split('/')[-1]} {entry.get('body', '')}".strip() for entry in made]

    def planned(self) -> list[str]:
        """What a plan would change, line by line."""
        self.work.run("plan", "-out=plan.bin")
        resources = self.work.run("show", "plan.bin")[0].get("resource_changes", [])
        return [line for resource in resources for line in explain(resource)]

    def write_state(self, state: Object) -> None:
        (self.work.directory / "terraform.tfstate").write_text(json.dumps(state))

    def changes_since(self, start: int) -> list[Object]:
        return [entry for entry in self.cloud.log[start:] if entry["method"] != "GET"]
