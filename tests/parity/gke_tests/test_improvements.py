"""Where hashicorp/google fails, never settles or says nothing."""

import signal
import subprocess
import threading

from gke_tests.support import CLUSTER, OURS, PEER, GoogleTest, cluster, pool, warnings
from harness.stages import actions
from loopback import Reply, get, prune

WORKERS = CLUSTER + "/nodePools/workers"


class InterruptedCreate(GoogleTest):
    config = cluster("""
        initial_node_count       = 1
        remove_default_node_pool = true
        addons_config {
          gce_persistent_disk_csi_driver_config { enabled = false }
        }""")

    def interrupt(self):
        """Presses Ctrl-C while the cluster's operation is running."""
        polled = threading.Event()

        def still_running(index, request):
            if "/operations/" in request.path:
                polled.set()
                return Reply(200, {"name": "operation-1", "status": "RUNNING"})
            return None

        self.cloud.intercept = still_running
        self.work.configure(self.config)
        command = [self.work.cli.program, "apply", "-auto-approve"]
        with subprocess.Popen(
            command,
            cwd=self.work.directory,
            env=self.work.environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as cli:
            self.assertTrue(polled.wait(120))
            cli.send_signal(signal.SIGINT)
        self.cloud.intercept = None
        self.assertEqual(self.work.state()["resources"][0]["instances"][0]["attributes"]["operation"], "operation-1")

    def assert_next_apply_finishes(self):
        self.assertEqual(actions(self.apply(self.config)), {"google_container_cluster.main": "update"})
        self.assertEqual(list(self.store.store), [CLUSTER])
        self.assertFalse(get(self.store.store[CLUSTER], "addonsConfig.gcePersistentDiskCsiDriverConfig.enabled"))
        self.assertEqual(sum(entry["method"] == "POST" for entry in self.cloud.log), 1)

    def test_the_next_apply_does_the_steps_after_create(self):
        self.interrupt()
        self.assert_next_apply_finishes()

    def test_also_when_the_real_provider_was_interrupted(self):
        self.work.use(PEER)
        self.interrupt()
        self.work.use(OURS)
        self.assert_next_apply_finishes()


class Import(GoogleTest):
    def test_a_pool_that_names_its_cluster_by_id_is_not_replaced(self):
        config = cluster() + pool("node_count = 1")
        self.apply(config)
        state = self.work.state()
        self.write_state(state | {"resources": [r for r in state["resources"] if r["name"] == "main"]})
        self.work.configure(
            config + 'import {\nto = google_container_node_pool.workers\nid = "us-central1/main/workers"\n}'
        )
        self.assertEqual(self.planned(), [])


class Settling(GoogleTest):
    def test_version_aliases(self):
        def config(master, nodes):
            body = f'initial_node_count = 1\nmin_master_version = "{master}"\nnode_version = "{master}"'
            return cluster(body) + pool(f'version = "{nodes}"')

        for alias, version in (("1.32", "1.32.9-gke.400"), ("1.33", "1.33.6-gke.200"), ("latest", "1.34.2-gke.300")):
            self.apply(config(alias, alias))
            self.assertEqual(self.store.store[CLUSTER]["currentMasterVersion"], version)
            self.assertEqual(
                [item["version"] for item in self.store.store.values() if "version" in item], [version] * 2
            )

    def test_removing_a_setting_turns_it_off(self):
        features = """
            initial_node_count           = 1
            in_transit_encryption_config = "IN_TRANSIT_ENCRYPTION_INTER_NODE_TRANSPARENT"
            dns_config { cluster_dns = "CLOUD_DNS" }
            secret_manager_config { enabled = true }
            network_performance_config { total_egress_bandwidth_tier = "TIER_1" }
            user_managed_keys_config { gkeops_etcd_backup_encryption_key = "backup-key" }
            cluster_autoscaling { enabled = true }
            node_pool_auto_config {
              network_tags { tags = ["tagged"] }
              linux_node_config { cgroup_mode = "CGROUP_MODE_V1" }
            }"""
        nodes = """
            network_config {
              network_performance_config { total_egress_bandwidth_tier = "TIER_1" }
            }
            node_config {
              labels = { labelled = "yes" }
              gvnic { enabled = true }
              fast_socket { enabled = true }
            }"""
        traces = [
            "TRANSPARENT",
            "CLOUD_DNS",
            "secretManagerConfig",
            "TIER_1",
            "backup-key",
            "tagged",
            "CGROUP_MODE_V1",
            "labelled",
            "gvnic",
            "fastSocket",
        ]
        self.apply(cluster(features) + pool(nodes))
        self.assertEqual(self.on_server(traces), traces)
        self.apply(
            cluster("initial_node_count = 1\nnode_pool_auto_config {}")
            + pool("network_config {}\nnode_config { labels = {} }")
        )
        self.assertEqual(self.on_server(traces), [])

    def on_server(self, traces):
        return [trace for trace in traces if trace in str(prune(self.cloud.objects()))]

    def test_inline_pools_get_all_of_their_settings(self):
        def config(machine):
            return cluster(f"""
                node_pool {{
                  name           = "workers"
                  node_locations = ["us-central1-f"]
                  node_config {{
                    machine_type = "{machine}"
                    secondary_boot_disks {{ disk_image = "first" }}
                    secondary_boot_disks {{ disk_image = "second" }}
                  }}
                }}""")

        self.apply(config("e2-small"))
        self.assertEqual(actions(self.apply(config("n2-standard-4"))), {"google_container_cluster.main": "update"})
        stored = self.store.store[WORKERS]
        self.assertEqual((stored["locations"], stored["config"]["machineType"]), (["us-central1-f"], "n2-standard-4"))
        self.assertEqual([disk["diskImage"] for disk in stored["config"]["secondaryBootDisks"]], ["first", "second"])


class Warnings(GoogleTest):
    def test_what_outlives_its_block_is_named(self):
        first = self.apply(
            cluster("""
            initial_node_count = 1
            binary_authorization { evaluation_mode = "PROJECT_SINGLETON_POLICY_ENFORCE" }
            maintenance_policy {
              daily_maintenance_window { start_time = "03:00" }
              maintenance_exclusion {
                exclusion_name = "freeze"
                start_time     = "2030-01-01T00:00:00Z"
                end_time       = "2030-01-08T00:00:00Z"
              }
            }""")
        )
        second = self.apply(cluster())
        for warning in ("Binary authorization is still enforced", "leaves its exclusions in force"):
            self.assertNotIn(warning, warnings(first))
            self.assertIn(warning, warnings(second))
        stored = self.store.store[CLUSTER]
        self.assertEqual(get(stored, "binaryAuthorization.evaluationMode"), "PROJECT_SINGLETON_POLICY_ENFORCE")
        self.assertEqual(list(get(stored, "maintenancePolicy.window")), ["maintenanceExclusions"])
