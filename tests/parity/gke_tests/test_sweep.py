"""The sweeper, run as a person would run it."""

import subprocess

from gke_tests.support import OURS, GoogleTest, cluster, pool


class Sweep(GoogleTest):
    def sweep(self, *arguments):
        settings = [f"--set={name}={value}" for name, value in self.cloud.provider_settings().items()]
        return subprocess.run(
            [OURS, "sweep", *settings, *arguments],
            env=self.work.environment,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def test_it_lists_children_first_and_deletes_only_when_told(self):
        zonal = 'initial_node_count = 1\nlocation = "europe-west4-a"'
        self.apply(cluster() + pool() + pool(name="test-pool") + cluster(zonal, name="test-cluster"))
        start = len(self.cloud.log)

        for refused in (["--prefix", "", "--yes"], ["--yes"]):
            self.assertEqual(self.sweep(*refused).returncode, 2)
        self.assertEqual(self.cloud.log[start:], [])

        listed = self.sweep("--prefix", "test-")
        found = [line for line in listed.stdout.splitlines() if line.startswith("found")]
        self.assertEqual(len(found), 3, listed)
        for line, expected in zip(
            found, ("node_pool.*default-pool", "container_cluster.*test-cluster", "node_pool.*test-pool"), strict=True
        ):
            self.assertRegex(line, expected)
        self.assertEqual(self.changes_since(start), [])

        deleted = self.sweep("--prefix", "test-", "--yes")
        self.assertEqual(deleted.returncode, 0, deleted)
        self.assertEqual(sorted(name.split("/")[-1] for name in self.store.store), ["default-pool", "main", "workers"])
        self.assertEqual(self.cloud.faults, [])
