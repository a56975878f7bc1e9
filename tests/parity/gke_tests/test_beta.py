"""The beta edition, on a fake that checks its requests against GKE's v1beta1 description."""

from gke_tests.support import CLUSTER, OURS, GoogleTest, cluster, pool
from wire import Reply

FEATURES = """
initial_node_count = 1
tpu_config {
  enabled                = true
  use_service_networking = true
}
addons_config {
  istio_config {
    disabled = %(off)s
    auth     = "%(auth)s"
  }
  kalm_config { enabled = %(on)s }
}
cluster_telemetry { type = "%(telemetry)s" }
managed_opentelemetry_config { scope = "%(scope)s" }
managed_machine_learning_diagnostics_config { enabled = %(on)s }
workload_alts_config { enable_alts = %(on)s }
protect_config {
  workload_config { audit_mode = "%(mode)s" }
  workload_vulnerability_mode = "%(mode)s"
}
"""
ON = FEATURES % {
    "on": "true",
    "off": "false",
    "auth": "AUTH_MUTUAL_TLS",
    "telemetry": "ENABLED",
    "scope": "COLLECTION_AND_INSTRUMENTATION_COMPONENTS",
    "mode": "BASIC",
}
OFF = FEATURES % {
    "on": "false",
    "off": "true",
    "auth": "AUTH_NONE",
    "telemetry": "DISABLED",
    "scope": "NONE",
    "mode": "DISABLED",
}
POOL = """
node_config {
  sandbox_config { sandbox_type = "gvisor" }
  ephemeral_storage_config { local_ssd_count = 2 }
  host_maintenance_policy { maintenance_interval = "PERIODIC" }
}
upgrade_settings {
  strategy = "BLUE_GREEN"
  blue_green_settings {
    %s
  }
}
"""


class Beta(GoogleTest):
    provider, gke_version = OURS.parent / "beta" / OURS.name, "v1beta1"

    def features(self):
        stored = self.store.store[CLUSTER]
        return [
            stored["addonsConfig"]["istioConfig"],
            stored["addonsConfig"]["kalmConfig"]["enabled"],
            stored["clusterTelemetry"]["type"],
            stored["managedOpentelemetryConfig"]["scope"],
            stored["managedMachineLearningDiagnosticsConfig"]["enabled"],
            stored["workloadAltsConfig"]["enableAlts"],
            stored["protectConfig"]["workloadConfig"]["auditMode"],
            stored["protectConfig"]["workloadVulnerabilityMode"],
            stored["podSecurityPolicyConfig"]["enabled"],
        ]

    def test_a_clusters_features_are_created_imported_and_updated(self):
        self.apply(cluster(ON + "pod_security_policy_config { enabled = true }"))
        istio, scope = {"disabled": False, "auth": "AUTH_MUTUAL_TLS"}, "COLLECTION_AND_INSTRUMENTATION_COMPONENTS"
        self.assertEqual(self.features(), [istio, True, "ENABLED", scope, True, True, "BASIC", "BASIC", True])
        self.assertEqual(self.store.store[CLUSTER]["tpuConfig"], {"enabled": True, "useServiceNetworking": True})

        (self.work.directory / "terraform.tfstate").unlink()
        block = f'import {{\nto = google_container_cluster.main\nid = "{CLUSTER}"\n}}\n'
        self.assertEqual(self.change(cluster(ON + "pod_security_policy_config { enabled = true }") + block), [])

        self.assertEqual({call.split()[0] for call in self.change(cluster(OFF))}, {"PUT"})
        istio = {"disabled": True, "auth": "AUTH_NONE"}
        self.assertEqual(
            self.features(), [istio, False, "DISABLED", "NONE", False, False, "DISABLED", "DISABLED", False]
        )
        self.assertEqual(self.planned(), [])

    def test_a_pools_settings_are_sent(self):
        self.apply(cluster() + pool(POOL % 'autoscaled_rollout_policy { wait_for_drain_duration = "60s" }'))
        stored = self.store.store[CLUSTER + "/nodePools/workers"]
        self.assertEqual(stored["config"]["sandboxConfig"]["sandboxType"], "gvisor")
        self.assertEqual(stored["config"]["ephemeralStorageConfig"], {"localSsdCount": 2})
        self.assertEqual(stored["config"]["hostMaintenancePolicy"], {"maintenanceInterval": "PERIODIC"})
        policy = stored["upgradeSettings"]["blueGreenSettings"]["autoscaledRolloutPolicy"]
        self.assertEqual(policy, {"waitForDrainDuration": "60s"})

        [call] = self.change(cluster() + pool(POOL % "standard_rollout_policy { batch_node_count = 1 }"))
        self.assertIn("standardRolloutPolicy", call)
        self.assertNotIn("autoscaledRolloutPolicy", call)
        self.assertEqual(self.planned(), [])

    def test_state_without_its_attributes_plans_no_change(self):
        self.apply(cluster() + pool())
        for resource in (state := self.work.state())["resources"]:
            attributes = resource["instances"][0]["attributes"]
            for name in ("tpu_config", "cluster_telemetry", "protect_config", "pod_security_policy_config"):
                attributes.pop(name, None)
            del attributes["node_config"][0]["ephemeral_storage_config"]
        self.write_state(state)
        self.assertEqual(self.planned(), [])

    def test_a_service_identity_is_made_once_and_only_forgotten(self):
        service = "/usage/projects/parity-project/services/gkehub.googleapis.com:generateServiceIdentity"
        replies = {
            service: {"name": "operations/1"},
            "/usage/operations/1": {"name": "operations/1", "done": True, "response": {"email": "hub@example.com"}},
        }
        self.cloud.intercept = lambda _, request: Reply(200, replies[request.path])
        self.work.environment["GOOGLE_SERVICE_USAGE_CUSTOM_ENDPOINT"] = f"http://{self.cloud.address}/usage/"
        self.apply('resource "google_project_service_identity" "hub" { service = "gkehub.googleapis.com" }')
        stored = self.work.state()["resources"][0]["instances"][0]["attributes"]
        self.assertEqual(stored["id"], "projects/parity-project/services/gkehub.googleapis.com")
        self.assertEqual((stored["email"], stored["member"]), ("hub@example.com", "serviceAccount:hub@example.com"))
        self.apply("")
        self.assertEqual([entry["method"] for entry in self.cloud.log], ["POST", "GET"])
