"""Rotations that are cut short. The fault schedules interrupt one at every request; these go further."""

import copy

from aks.tests.support import AksTest, cluster, pool
from loopback import Reply, Request

BIGGER = 'vm_size = "Standard_D8d_v5"\ntemporary_name_for_rotation = "spare"'
CALLS = ("PUT spare", "DELETE {}", "PUT {}", "DELETE spare")
CHANGES = {"system": cluster(default_pool=BIGGER) + pool(), "work": cluster() + pool(BIGGER)}


class RotationTest(AksTest):
    def setUp(self) -> None:
        super().setUp()
        self.apply(cluster() + pool())
        self.state = self.work.directory / "terraform.tfstate"

    def interrupt(self, config: str, call: str) -> None:
        def refuse(_: int, request: Request) -> Reply | None:
            is_it = f"{request.method} {request.path.split('/')[-1]}" == call
            return Reply(400, {"error": {"message": "No quota is left."}}) if is_it else None

        self.cloud.intercept = refuse
        self.work.configure(config)
        self.work.run("apply", "-auto-approve", must_fail="No quota is left")
        self.cloud.intercept = None

    def test_a_rotation_resumes_although_the_killed_run_stored_nothing(self) -> None:
        objects, state = copy.deepcopy(self.cloud.store.objects), self.state.read_text()
        for name, config in CHANGES.items():
            for call in CALLS[1:]:
                with self.subTest(call.format(name), pool=name):
                    self.cloud.store.objects = copy.deepcopy(objects)
                    self.state.write_text(state)
                    self.interrupt(config, call.format(name))
                    self.assertIn("spare", self.pools())
                    self.state.write_text(state)
                    self.assertNotIn("replace", self.apply(config).values())
                    self.assertEqual(sorted(self.pools()), ["system", "work"])
                    self.assertEqual(self.pools()[name]["vmSize"], "Standard_D8d_v5")
                    self.assertNotIn("tags", self.pools()[name])

    def test_a_pool_is_deleted_only_while_its_stand_in_works(self) -> None:
        start = len(self.cloud.log)
        self.apply(CHANGES["work"])
        writes = (entry for entry in self.cloud.log[start:] if entry["method"] in ("PUT", "DELETE"))
        made = [f"{entry['method']} {entry['url'].split('?')[0].split('/')[-1]}" for entry in writes]
        self.assertEqual(made, [call.format("work") for call in CALLS])

    def test_giving_up_the_change_removes_the_stand_in(self) -> None:
        self.interrupt(CHANGES["work"], "DELETE work")
        self.apply(cluster() + pool())
        self.assertEqual(
            {name: it["vmSize"] for name, it in self.pools().items()}, dict.fromkeys(CHANGES, "Standard_D4d_v5")
        )

    def test_deleting_the_pool_deletes_its_stand_in(self) -> None:
        self.interrupt(CHANGES["work"], "PUT work")
        self.apply(cluster())
        self.assertEqual(list(self.pools()), ["system"])

    def test_another_pool_of_the_temporary_name_is_left_alone(self) -> None:
        named = 'temporary_name_for_rotation = "spare"'
        others = cluster(default_pool=named) + pool('mode = "System"\nnode_count = 1', name="spare")
        self.apply(others + pool())
        self.apply(others + pool(named))
        self.apply(others)
        self.assertEqual(sorted(self.pools()), ["spare", "system"])

    def test_pools_that_share_a_temporary_name_take_turns(self) -> None:
        self.apply(cluster() + pool() + pool(name="more"))
        self.apply(cluster() + pool(BIGGER) + pool(BIGGER, name="more"))
        self.assertEqual(sorted(self.pools()), ["more", "system", "work"])
