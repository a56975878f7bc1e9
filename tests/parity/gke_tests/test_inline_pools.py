"""An inline pool comes, goes and is replaced by itself, and the cluster stays."""

from gke_tests.support import CLUSTER, GoogleTest, cluster, pool


def inline(**pools):
    return cluster("".join(f'node_pool {{\nname = "{name}"\n{body}\n}}\n' for name, body in pools.items()))


def calls(changes):
    return [" ".join(change.split()[:2]) for change in changes]


class InlinePools(GoogleTest):
    def pools(self):
        return {name.split("/")[-1]: item for name, item in self.store.store.items() if "size" in item}

    def test_each_edit_touches_only_its_pool(self):
        self.change(inline(web="node_count = 1", old=""))
        renamed = self.change(inline(new="node_count = 2", web="node_count = 3"))
        self.assertEqual(calls(renamed), ["POST nodePools", "DELETE old", "POST web:setSize"])
        self.assertEqual({name: item["size"] for name, item in self.pools().items()}, {"new": 2, "web": 3})

        replaced = self.change(inline(new="node_count = 2", web="node_count = 3\nnode_config { spot = true }"))
        self.assertEqual(calls(replaced), ["DELETE web", "POST nodePools"])
        self.assertIn("`node_pool[1].node_config.spot` cannot change in place", self.warned)
        self.assertTrue(self.pools()["web"]["config"]["spot"])
        self.assertEqual(self.planned(), [])

    def test_a_pool_that_no_block_has_named_is_left_alone(self):
        self.apply(inline(web="", old="") + pool())
        self.assertEqual(calls(self.change(inline(web="") + pool())), ["DELETE old"])
        self.assertEqual(sorted(self.pools()), ["web", "workers"])

    def test_a_pool_without_a_name_changes_in_place(self):
        config = cluster('node_pool {\nname_prefix = "generated-"\nnode_config { machine_type = "TYPE" }\n}')
        self.change(config.replace("TYPE", "e2-small"))
        self.assertEqual([change.split()[0] for change in self.change(config.replace("TYPE", "e2-micro"))], ["PUT"])

    def test_pools_that_are_only_listed_stay(self):
        self.change(cluster())
        tagged = self.change(cluster('initial_node_count = 1\nnode_config { tags = ["web"] }'))
        self.assertEqual(calls(tagged), ["PUT default-pool"])

    def test_changes_made_elsewhere_replace_nothing(self):
        self.change(inline(web="initial_node_count = 1"))
        enabled = {"networkConfig.enableFqdnNetworkPolicy": True, "enableK8sBetaApis.enabledApis": ["a/v1beta1/as"]}
        self.cloud.drift({CLUSTER: enabled, CLUSTER + "/nodePools/web": {"initialNodeCount": 4, "size": 4}})
        self.assertEqual(self.planned(), [])

    def test_removing_the_default_pool_is_not_reported_as_ignored(self):
        default = 'node_pool {\nname = "default-pool"\nnode_count = 1\n}\nlifecycle { ignore_changes = [node_pool] }'
        self.change(cluster(f"remove_default_node_pool = true\n{default}") + pool())
        self.assertEqual(list(self.pools()), ["workers"])
        self.assertNotIn("does not have the value", self.warned)
