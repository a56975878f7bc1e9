"""State that early releases of hashicorp/google wrote."""

from gke_tests.support import GoogleTest, pool
from harness.stages import actions

CONFIG = """
resource "google_container_cluster" "main" {
  name               = "main"
  location           = "us-central1-a"
  node_locations     = ["us-central1-b", "us-central1-c"]
  initial_node_count = 1
}
""" + pool("node_count = 1").replace("main.id", 'main.name\nlocation = "us-central1-a"')
PATH = "projects/parity-project/locations/us-central1-a/clusters/main"
ZONES = ["us-central1-b", "us-central1-c"]
CLUSTER = {"id": "main", "name": "main", "initial_node_count": 1}
POOL = {"id": "workers", "name": "workers", "cluster": "main", "zone": "us-central1-a", "initial_node_count": 1}


def flatmap(attributes):
    flat = {}
    for name, value in attributes.items():
        if isinstance(value, list):
            flat |= {f"{name}.#": str(len(value))} | {f"{name}.{index}": item for index, item in enumerate(value)}
        else:
            flat[name] = str(value)
    return {"attributes_flat": flat}


class Upgrades(GoogleTest):
    def test_each_old_version_opens_with_an_empty_plan(self):
        self.apply(CONFIG)
        self.cloud.drift({PATH: {"resourceLabels": None}})  # those releases added no label of their own
        current, start = self.work.state(), len(self.cloud.log)
        zonal = CLUSTER | {"zone": "us-central1-a", "additional_zones": ZONES}
        located = CLUSTER | {
            "id": PATH,
            "project": "parity-project",
            "location": "us-central1-a",
            "node_locations": ZONES,
        }
        for form in (flatmap, lambda attributes: {"attributes": attributes}):
            for version, attributes in ((0, zonal), (1, zonal), (1, located)):
                instances = {
                    "main": form(attributes) | {"schema_version": version},
                    "workers": form(POOL) | {"schema_version": 0},
                }
                with self.subTest(instances):
                    resources = [r | {"instances": [instances[r["name"]]]} for r in current["resources"]]
                    self.write_state(current | {"resources": resources})
                    self.assertEqual(actions(self.work.run("apply", "-auto-approve")), {})
                    now = {r["name"]: r["instances"][0] for r in self.work.state()["resources"]}
                    self.assertEqual((now["main"]["schema_version"], now["workers"]["schema_version"]), (2, 1))
                    self.assertIs(now["main"]["attributes"]["deletion_protection"], True)
                    self.assertEqual(now["workers"]["attributes"]["id"], PATH + "/nodePools/workers")
        self.assertEqual(self.changes_since(start), [])
