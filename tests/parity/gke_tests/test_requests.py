"""What is sent, where the fake takes more than GKE does, and how often."""

import copy
import json

from gke_tests.support import CLUSTER, GoogleTest, cluster, pool


class Requests(GoogleTest):
    def test_refreshing_a_cluster_and_100_pools_takes_three(self):
        config = cluster('initial_node_count = 1\nlocation = "us-central1-a"') + pool("node_count = 2\ncount = COUNT")
        config = config.replace('name = "workers"', 'name = "workers-${count.index}"')
        self.apply(config.replace("COUNT", "1"))

        # Copying the one pool is much quicker than making 99 more, one operation at a time.
        state, name = self.work.state(), next(name for name in self.store.store if name.endswith("workers-0"))
        instances = next(r["instances"] for r in state["resources"] if r["name"] == "workers")
        for index in range(1, 100):
            twin = f"workers-{index}"
            self.store.store[name.replace("workers-0", twin)] = copy.deepcopy(self.store.store[name]) | {"name": twin}
            instances.append(json.loads(json.dumps(instances[0]).replace("workers-0", twin)) | {"index_key": index})
        self.write_state(state)
        self.store.store[name]["size"] = 5

        self.work.configure(config.replace("COUNT", "100"))
        start = len(self.cloud.log)
        self.assertEqual(
            self.planned(), ["google_container_node_pool.workers[0]: update", "  node_count: state 5, plan 2"]
        )
        self.assertLessEqual(len(self.cloud.log[start:]), 3, self.cloud.log[start:])

    def test_an_update_leaves_ignored_changes_alone(self):
        config = cluster() + pool(
            "node_count = 1\nnode_config { tags = TAGS }\nlifecycle { ignore_changes = [node_count] }"
        )
        self.apply(config.replace("TAGS", "[]"))
        self.store.store[CLUSTER + "/nodePools/workers"]["size"] = 7
        self.apply(config.replace("TAGS", '["web"]'))
        stored = self.store.store[CLUSTER + "/nodePools/workers"]
        self.assertEqual((stored["size"], stored["config"]["tags"]), (7, ["web"]))

    def test_what_gke_refuses_at_create_comes_after_it(self):
        self.apply(
            cluster("""
            initial_node_count = 1
            ip_allocation_policy {
              additional_pod_ranges_config { pod_range_names = ["more-pods"] }
              additional_ip_ranges_config { subnetwork = "more-nodes" }
            }""")
        )
        create, *updates = (entry["body"] for entry in self.changes_since(0))
        self.assertNotIn("more-", create)
        self.assertEqual(len(updates), 2)
        policy = self.store.store[CLUSTER]["ipAllocationPolicy"]
        self.assertEqual(policy["additionalPodRangesConfig"], {"podRangeNames": ["more-pods"]})
        link = "projects/parity-project/regions/us-central1/subnetworks/more-nodes"
        self.assertEqual(policy["additionalIpRangesConfigs"], [{"subnetwork": link}])
