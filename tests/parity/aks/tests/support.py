"""A workspace on the fake of AKS, for the provider in $PROVIDERS."""

import os
import tempfile
import unittest
from pathlib import Path

from fake_azurerm import Fake
from harness.stages import actions
from harness.workspace import Cli, Workspace, executable
from loopback import Object

OURS = Path(os.environ["PROVIDERS"]).resolve() / "terraform-provider-azurerm"


def cluster(body: str = "", default_pool: str = "") -> str:
    return f"""
resource "azurerm_kubernetes_cluster" "main" {{
  name                = "main"
  location            = "westeurope"
  resource_group_name = "tests"
  dns_prefix          = "main"
  identity {{ type = "SystemAssigned" }}
  default_node_pool {{
    name       = "system"
    node_count = 1
    {default_pool}
  }}
  {body}
}}
"""


def pool(body: str = "", name: str = "work") -> str:
    owner = "kubernetes_cluster_id = azurerm_kubernetes_cluster.main.id"
    return f'resource "azurerm_kubernetes_cluster_node_pool" "{name}" {{\nname = "{name}"\n{owner}\n{body}\n}}\n'


class AksTest(unittest.TestCase):
    def setUp(self) -> None:
        self.cloud = self.enterContext(Fake())
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.work = Workspace(folder, self.cloud, Cli(executable(os.environ.get("SPECFORM_CLI", "terraform"))), OURS)

    def apply(self, config: str) -> dict[str, str]:
        """Applies, checks that nothing is left to do, and returns what was planned."""
        self.work.configure(config)
        planned = actions(self.work.run("apply", "-auto-approve"))
        self.assertEqual(actions(self.work.run("plan")), {})
        return planned

    def pools(self) -> dict[str, Object]:
        return {
            item["name"]: item["properties"] for name, item in self.cloud.objects().items() if "/agentpools/" in name
        }
