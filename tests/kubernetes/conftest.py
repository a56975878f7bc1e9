import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[1] / "parity"))

from api_server import DEFINITIONS, ROOT, ApiServer, api_server, workspace
from harness.workspace import Workspace, executable
from loopback import Object

SHIPPED = Path(os.environ.get("PROVIDERS", ROOT / "target/providers")) / "terraform-provider-clusterapi"


class Terraform:
    def __init__(self, work: Workspace) -> None:
        self.work, self.run = work, work.run

    def apply(self, config: str, must_fail: str | None = None) -> list[Object]:
        self.work.configure(config)
        return self.run("apply", "-auto-approve", must_fail=must_fail)

    def plan(self, config: str = "") -> list[str]:
        """The planned actions, besides imports."""
        if config:
            self.work.configure(config)
        changes = (message["change"] for message in self.run("plan") if message["type"] == "planned_change")
        return [change["action"] for change in changes if change["action"] not in ("import", "noop")]

    def destroy(self, must_fail: str | None = None) -> None:
        self.run("destroy", "-auto-approve", must_fail=must_fail)

    def state(self, type_name: str) -> Object:
        resource = next(resource for resource in self.work.state()["resources"] if resource["type"] == type_name)
        return dict(resource["instances"][0]["attributes"])


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[ApiServer]:
    with api_server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def cluster_api(server: ApiServer) -> None:
    if not DEFINITIONS.exists():
        pytest.skip("Cluster API's definitions are not here")
    server.define(*DEFINITIONS.glob("cluster.x-k8s.io_*.yaml"))


@pytest.fixture
def terraform(server: ApiServer, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Callable[..., Terraform]]:
    """Starts a configuration of a provider, by default the Cluster API one with the server's kubeconfig."""

    def start(settings: Object | None = None, provider: Path = SHIPPED, cli: str = "terraform") -> Terraform:
        settings = {"config_path": str(server.kubeconfig), "poll_interval": "50ms"} if settings is None else settings
        source = f"specform/{provider.name.removeprefix('terraform-provider-')}"
        folder = tmp_path_factory.mktemp("cli")
        return Terraform(stack.enter_context(workspace(folder, executable(cli), provider, source, settings)))

    with ExitStack() as stack:
        yield start
