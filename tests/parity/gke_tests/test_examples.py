"""The GKE examples that the generated docs show."""

from gke_tests.support import GoogleTest
from harness.case import PARITY

EXAMPLES = PARITY.parents[1] / "specs/google/examples"


class Examples(GoogleTest):
    def test_they_apply_and_settle(self):
        names = ["container_cluster/standard", "container_cluster/with_autopilot", "container_node_pool/autoscaled"]
        standard, autopilot, pool = ((EXAMPLES / f"{name}.tf").read_text() for name in names)
        self.apply(standard + autopilot)
        self.apply(pool)
        lookups = ["data.container_cluster/endpoint", "data.container_engine_versions/newest_patch"]
        self.apply(pool + "".join((EXAMPLES / f"{name}.tf").read_text() for name in lookups))
        outputs = {name: output["value"] for name, output in self.work.state()["outputs"].items()}
        self.assertEqual(outputs, {"api_server": "https://203.0.113.10", "newest_patch": "1.33.6-gke.200"})
