import os
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[1] / "parity"))

from api_server import DEFINITIONS, ROOT, api_server, workspace
from harness.workspace import executable


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with api_server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def cluster_api(server):
    if not DEFINITIONS.exists():
        pytest.skip("Cluster API's definitions are not here")
    server.define(*DEFINITIONS.glob("cluster.x-k8s.io_*.yaml"))


@pytest.fixture
def terraform(server, tmp_path_factory):
    """Starts a configuration of a provider, by default the Cluster API one with the server's kubeconfig."""
    shipped = Path(os.environ.get("PROVIDERS", ROOT / "target/providers")) / "terraform-provider-clusterapi"

    def start(settings=None, provider=shipped, cli="terraform"):
        settings = {"config_path": str(server.kubeconfig), "poll_interval": "50ms"} if settings is None else settings
        source = f"specform/{provider.name.removeprefix('terraform-provider-')}"
        folder = tmp_path_factory.mktemp("cli")
        return Terraform(stack.enter_context(workspace(folder, executable(cli), provider, source, settings)))

    with ExitStack() as stack:
        yield start


class Terraform:
    def __init__(self, work):
        self.work, self.run = work, work.run

    def apply(self, config, must_fail=None):
        self.work.configure(config)
        return self.run("apply", "-auto-approve", must_fail=must_fail)

    def plan(self, config=None):
        """The planned actions, besides imports."""
        if config:
            self.work.configure(config)
        changes = (message["change"] for message in self.run("plan") if message["type"] == "planned_change")
        return [change["action"] for change in changes if change["action"] not in ("import", "noop")]

    def destroy(self, must_fail=None):
        self.run("destroy", "-auto-approve", must_fail=must_fail)

    def state(self, type_name):
        resource = next(resource for resource in self.work.state()["resources"] if resource["type"] == type_name)
        return resource["instances"][0]["attributes"]
