"""Runs the two providers side by side as docs/google-migration.md says, with the page's own blocks."""

import json
import re

from gke_tests.support import CLUSTER, OURS, PEER, GoogleTest, cluster
from harness.case import PARITY

_, SECTION = (PARITY.parents[1] / "docs/google-migration.md").read_text().split("## Moving only some clusters")
VERSIONS, MOVED = re.findall(r"```hcl\n(.*?)```", SECTION, re.S)
ORIGINAL = MOVED.replace("provider = gke", "")
REST = cluster(name="rest")


class Migration(GoogleTest):
    def install_both(self):
        directory, overrides = self.work.directory, ""
        for namespace, binary in (("hashicorp", PEER), ("specform", OURS)):
            (directory / namespace).mkdir()
            (directory / namespace / "terraform-provider-google").symlink_to(binary)
            overrides += f'"{namespace}/google" = {json.dumps(str(directory / namespace))}\n'
        (directory / "cli.tfrc").write_text(f"provider_installation {{\ndev_overrides {{\n{overrides}}}\n}}\n")
        (directory / "versions.tf").write_text(VERSIONS)
        (directory / "gke.tf").write_text((directory / "provider.tf").read_text().replace('"google"', '"gke"'))

    def move(self, config, namespace):
        start = len(self.cloud.log)
        self.work.configure(config + REST)
        self.assertEqual(self.planned(), [])
        self.work.run("apply", "-auto-approve")
        self.assertEqual(self.changes_since(start), [])
        owners = {r["name"]: r["provider"].split("/")[1] for r in self.work.state()["resources"]}
        self.assertEqual(owners, {"main": namespace, "workers": namespace, "rest": "hashicorp"})

    def test_there_and_back(self):
        self.work.use(PEER)
        self.work.configure(ORIGINAL + REST)
        self.work.run("apply", "-auto-approve")
        self.install_both()
        self.move(MOVED, "specform")

        self.work.configure(MOVED.replace("node_count = 2", "node_count = 3") + REST)
        self.work.run("apply", "-auto-approve")
        self.assertEqual(self.store.store[CLUSTER + "/nodePools/workers"]["size"], 3)

        self.move(ORIGINAL.replace("node_count = 2", "node_count = 3"), "hashicorp")
