"""A workspace in which the Google provider has an original. $PEER is hashicorp/google, and $RESTAPI is restapi."""

import json
import os
import tempfile
import unittest
from pathlib import Path

from cloud import Mixed
from gke_tests.support import OURS
from harness.stages import actions
from harness.workspace import Cli, Workspace, executable
from loopback import Object

RESTAPI = Path(os.environ["RESTAPI"]).resolve()
STARTED = "starting the original provider"


def network(name: str = "net", body: str = "") -> str:
    return f'resource "google_compute_network" "{name}" {{\nname = "{name}"\n{body}\n}}\n'


def diagnostics(messages: list[Object]) -> list[Object]:
    return [message["diagnostic"] for message in messages if "diagnostic" in message]


class OriginalTest(unittest.TestCase):
    def setUp(self) -> None:
        self.cloud = self.enterContext(Mixed())
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.work = Workspace(
            self.folder, self.cloud, Cli(executable(os.environ.get("SPECFORM_CLI", "terraform"))), OURS
        )
        # The tests share one cache, also when they run at the same time.
        self.work.environment["XDG_CACHE_HOME"] = os.environ.get("ORIGINAL_CACHE", str(self.folder / "cache"))

    def name_original(self, binary: Path) -> None:
        self.work.environment["SPECFORM_ORIGINAL_GOOGLE"] = str(binary)

    def add_settings(self, text: str) -> None:
        file = self.folder / "provider.tf"
        file.write_text(file.read_text().rstrip().removesuffix("}") + text + "\n}\n")

    def install(self, binaries: dict[str, Path]) -> None:
        """Makes each binary the provider of a source address."""
        lines = ""
        for source, binary in binaries.items():
            link = self.folder / "installed" / source / f"terraform-provider-{source.split('/')[1]}"
            link.parent.mkdir(parents=True, exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(binary)
            lines += f'"{source}" = {json.dumps(str(link.parent))}\n'
        (self.folder / "cli.tfrc").write_text(f"provider_installation {{\ndev_overrides {{\n{lines}}}\n}}\n")

    def applied(self, *arguments: str) -> dict[str, str]:
        """Applies, and returns what the plan held."""
        planned = actions(self.work.run("apply", "-auto-approve", *arguments))
        return {address: action for address, action in planned.items() if not address.startswith("ephemeral.")}

    def owners(self) -> set[str]:
        return {resource["provider"].split("/")[1] for resource in self.work.state()["resources"]}

    def starts(self, command: str, *arguments: str) -> int:
        """Runs a command, and counts how often it started the original."""
        log = self.folder / "log"
        log.write_text("")
        self.work.environment |= {"TF_LOG_PROVIDER": "info", "TF_LOG_PATH": str(log)}
        self.work.run(command, *arguments)
        return log.read_text().count(STARTED)
