"""A cluster and resources of the original: apply, import, move to the original and back, destroy."""

import json
import re

from cloud import NETWORKS, OBJECTS
from gke_tests.support import CLUSTER, OURS, PEER, cluster
from harness.case import PARITY
from support import RESTAPI, OriginalTest, network

SETTING, SOURCE, *_ = re.findall(
    r"```hcl\n(.*?)```", (PARITY.parents[1] / "docs/google-migration.md").read_text(), re.S
)
MODULE = """
terraform {
  provider_meta "google" {
    module_name = "blueprints/mixed"
  }
}
data "google_client_config" "this" {}
ephemeral "google_client_config" "this" {}
output "facts" {
  value = [data.google_client_config.this.project, provider::google::region_from_zone("europe-west1-b")]
}
"""
OBJECT = """
resource "restapi_object" "note" {
  provider = %s
  path     = "/objects"
  data     = jsonencode({ id = "note" })
}
"""


class Journeys(OriginalTest):
    def adopt(self, address, identifier, provider=""):
        """Forgets a resource, and has the next apply import it."""
        state = self.work.state()
        state["resources"] = [one for one in state["resources"] if f"{one['type']}.{one['name']}" != address]
        (self.folder / "terraform.tfstate").write_text(json.dumps(state))
        with (self.folder / "imports.tf").open("a") as file:
            file.write(f'import {{\n{provider}\nto = {address}\nid = "{identifier}"\n}}\n')

    def assert_all_destroyed(self):
        self.applied("-destroy")
        self.assertEqual((self.cloud.objects(), self.cloud.others), ({}, {}))

    def test_protocol_5(self):
        for registry in ("registry.terraform.io", "registry.opentofu.org"):
            mirrored = self.folder / "terraform.d/plugins" / registry / "hashicorp/google/7.33.0"
            mirrored.parent.mkdir(parents=True)
            mirrored.symlink_to(PEER.parents[1])
        self.add_settings('request_timeout = "30s"\nbatching { enable_batching = false }')
        own = "initial_node_count = 1\nnetwork = google_compute_network.net.name"
        self.work.configure(MODULE + network() + cluster(own))
        versions = self.folder / "versions.tf"

        (self.folder / "cli.tfrc").write_text(SETTING.replace("/opt/specform", str(self.folder / "plugin")))
        self.assertEqual(list(self.applied().values()), ["create", "create"])
        self.assertEqual(self.work.state()["outputs"]["facts"]["value"], ["parity-project", "europe-west1"])
        theirs, ours = (self.cloud.agents[path] for path in (f"{NETWORKS}/net", f"/container/v1/{CLUSTER}"))
        self.assertRegex(theirs, "Terraform-Plugin-SDK.* blueprints/mixed")
        self.assertRegex(ours, "^(?!.*Terraform-Plugin-SDK).* blueprints/mixed")

        self.adopt("google_compute_network.net", "net")
        self.adopt("google_container_cluster.main", CLUSTER)
        self.install({"hashicorp/google": PEER, "specform/google": OURS})
        versions.write_text(SOURCE)
        # Under either provider, an import leaves `deletion_protection` and a label for the apply to record.
        self.assertEqual(
            self.applied(), {"google_compute_network.net": "import", "google_container_cluster.main": "update"}
        )
        self.assertEqual(self.owners(), {"specform"})

        versions.write_text(SOURCE.replace("specform", "hashicorp"))
        self.assertEqual((self.applied(), self.owners()), ({}, {"hashicorp"}))

        # Changing the provider and the name at once makes the CLI ask for a move.
        versions.write_text(SOURCE)
        (self.folder / "imports.tf").write_text(
            "moved {\nfrom = google_compute_network.net\nto = google_compute_network.vpc\n}"
        )
        renamed = (self.folder / "main.tf").read_text().replace('"net" {', '"vpc" {').replace(".net.", ".vpc.")
        self.work.configure(renamed)
        self.assertEqual((self.applied(), self.owners()), ({"google_compute_network.vpc": "move"}, {"specform"}))
        self.assert_all_destroyed()

    def test_protocol_6(self):
        self.name_original(RESTAPI)
        self.install({"hashicorp/google": PEER, "mastercard/restapi": RESTAPI, "specform/google": OURS})
        uri, settings = f'uri = "http://{self.cloud.address}"', (self.folder / "provider.tf").read_text()

        def arrange(as_one):
            (self.folder / "provider.tf").write_text(settings)
            if as_one:
                self.add_settings(uri)
                (self.folder / "versions.tf").write_text(SOURCE)
                self.work.configure(cluster() + OBJECT % "google")
            else:
                both = SOURCE.replace(
                    '"specform/google" }', '"hashicorp/google" }\nrestapi = { source = "mastercard/restapi" }'
                )
                (self.folder / "versions.tf").write_text(both + f'provider "restapi" {{ {uri} }}\n')
                self.work.configure(cluster() + OBJECT % "restapi")

        arrange(as_one=True)
        self.assertEqual(list(self.applied().values()), ["create", "create"])
        self.assertEqual(self.cloud.others, {f"{OBJECTS}/note": {"id": "note"}})

        self.adopt("restapi_object.note", f"{OBJECTS}/note", "provider = google")
        self.assertEqual(list(self.applied()), ["restapi_object.note"])
        (self.folder / "imports.tf").unlink()

        arrange(as_one=False)
        self.assertEqual((self.applied(), self.owners()), ({}, {"hashicorp", "mastercard"}))
        arrange(as_one=True)
        self.assertEqual((self.applied(), self.owners()), ({}, {"specform"}))
        self.assert_all_destroyed()
