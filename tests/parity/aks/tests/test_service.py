"""What the real service is known to add to an object, on which hashicorp/azurerm never settles, and bad input."""

import json
from pathlib import Path

from aks.tests.support import AksTest, cluster, pool
from harness.stages import actions

EXAMPLES = Path(__file__).resolve().parents[4] / "specs/azurerm/examples"
SPOT = "kubernetes.azure.com/scalesetpriority"


class ServiceTest(AksTest):
    def test_what_aks_adds_is_no_drift_and_survives_an_update(self) -> None:
        def config(team: str) -> str:
            proxy = f'http_proxy_config {{ no_proxy = ["{team}"] }}'
            marks = f'node_labels = {{ team = "{team}" }}\nnode_taints = ["team={team}:NoSchedule"]'
            return cluster(proxy) + pool(f'priority = "Spot"\neviction_policy = "Delete"\n{marks}')

        self.apply(config("a"))
        marks = {
            "nodeLabels": {"team": "a", SPOT: "spot"},
            "nodeTaints": ["team=a:NoSchedule", f"{SPOT}=spot:NoSchedule"],
        }
        self.cloud.drift(
            {
                "main": {"properties.httpProxyConfig.noProxy": ["a", "konnectivity"]},
                "main/agentpools/system": {"properties.upgradeSettings": {"maxSurge": "10%"}},
                "main/agentpools/work": {f"properties.{key}": value for key, value in marks.items()},
            }
        )
        self.assertEqual(actions(self.work.run("plan")), {})
        self.apply(config("b"))
        self.assertEqual(self.pools()["work"]["nodeLabels"], {"team": "b", SPOT: "spot"})
        self.assertCountEqual(
            self.cloud.objects()["main"]["properties"]["httpProxyConfig"]["noProxy"], ["b", "konnectivity"]
        )

    def test_an_add_on_is_found_in_any_letter_case(self) -> None:
        self.apply(cluster("azure_policy_enabled = true"))
        self.cloud.drift({"main": {"properties.addonProfiles": {"azurePolicy": {"enabled": True}}}})
        self.assertEqual(actions(self.work.run("plan")), {})

    def test_an_update_sends_no_password_that_has_not_changed(self) -> None:
        windows = 'windows_profile {\nadmin_username = "operator"\nadmin_password = "first-Passw0rd!"\n}\n'
        self.apply(cluster(windows))
        start = len(self.cloud.log)
        self.apply(cluster(windows + 'tags = { team = "a" }'))
        self.assertNotIn("Passw0rd", json.dumps(self.cloud.log[start:]))

    def test_what_the_original_accepts_is_accepted(self) -> None:
        entra = "azure_active_directory_role_based_access_control { admin_group_object_ids = [] }\n"
        self.apply(cluster(entra + 'api_server_access_profile { authorized_ip_ranges = ["192.0.2.1"] }'))
        self.assertTrue(self.cloud.objects()["main"]["properties"]["aadProfile"]["managed"])

    def test_a_pool_may_not_outrun_its_control_plane(self) -> None:
        self.work.configure(cluster() + pool('orchestrator_version = "1.34"'))
        self.work.run("apply", "-auto-approve", must_fail='"1.34" is not available.*The cluster offers 1.32.9,')
        self.assertEqual(list(self.pools()), ["system"])

    def test_an_import_of_another_kind_of_id_is_refused(self) -> None:
        self.work.configure(cluster() + 'import {\nto = azurerm_kubernetes_cluster.main\nid = "/subscriptions/a"\n}\n')
        self.work.run("plan", must_fail="is not a cluster's id")

    def test_the_examples_apply(self) -> None:
        for folder in EXAMPLES.glob("kubernetes_*"):
            for example in sorted(folder.glob("*.tf")):
                self.assertNotIn("replace", self.apply(example.read_text()).values(), example.name)
            self.work.run("destroy", "-auto-approve")
