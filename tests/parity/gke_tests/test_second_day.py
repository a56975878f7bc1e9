"""What updates carry, how a busy cluster is met, and who pays."""

from gke_tests.support import CLUSTER, GoogleTest, cluster, pool
from harness.case import PARITY
from loopback import Mishap, Reply, get

ONE = "initial_node_count = 1\n"


class Updates(GoogleTest):
    def test_only_what_was_written_or_reported_is_sent(self):
        self.change(cluster() + pool())
        (sent,) = self.change(cluster() + pool("node_config {\nkubelet_config { pod_pids_limit = 2048 }\n}"))
        self.assertEqual(sent, 'PUT workers {"kubeletConfig":{"podPidsLimit":2048,"maxParallelImagePulls":2}}')

    def test_a_false_that_gke_reports_is_kept(self):
        render = self.store.show_pool

        def reporting_false(name):
            shown = render(name)
            shown["config"]["kubeletConfig"]["cpuCfsQuota"] = False
            return shown

        self.store.show_pool = reporting_false
        self.change(cluster() + pool())
        (sent,) = self.change(cluster() + pool("node_config {\nkubelet_config { pod_pids_limit = 2048 }\n}"))
        self.assertIn('"cpuCfsQuota":false', sent)

    def test_a_line_that_is_deleted_turns_its_setting_off(self):
        config = cluster(f"""{ONE}
            autopilot_privileged_admission = ["gs://bucket/a"] # deleted
            private_cluster_config {{
              master_ipv4_cidr_block  = "172.16.0.0/28"
              enable_private_nodes    = true # deleted
              enable_private_endpoint = true # deleted
            }}
            control_plane_endpoints_config {{
              dns_endpoint_config {{
                allow_external_traffic = true # deleted
              }}
            }}""")
        self.change(config)
        self.apply("\n".join(line for line in config.splitlines() if "# deleted" not in line))
        expected = {
            "networkConfig.defaultEnablePrivateNodes": False,
            "controlPlaneEndpointsConfig.ipEndpointsConfig.enablePublicEndpoint": True,
            "controlPlaneEndpointsConfig.dnsEndpointConfig.allowExternalTraffic": False,
            "autopilot.privilegedAdmissionConfig.allowlistPaths": ["gke://*"],
        }
        self.assertEqual({path: get(self.store.store[CLUSTER], path) for path in expected}, expected)

    def test_labels_are_set_although_the_reply_is_lost(self):
        def lose_once(index, request):
            if not request.path.endswith(":setResourceLabels"):
                return None
            for operation in list(self.store.running.values()):
                self.store.poll(request, operation.name)
            return None if any("mishap" in entry for entry in self.cloud.log) else Mishap.RESET_AFTER

        self.change(cluster())
        self.cloud.intercept = lose_once
        self.change(cluster(ONE + 'resource_labels = { team = "a" }'))
        self.assertEqual(self.store.store[CLUSTER]["resourceLabels"]["team"], "a")


class Refusals(GoogleTest):
    def refuse(self, *refusals):
        """Each is the end of a request's method and path, and the message. The reply has no `errors` list."""
        self.left = list(refusals)

        def answer(index, request):
            if not self.left or f"{request.method} {request.path.split('/')[-1]}" != self.left[0][0]:
                return None
            return Reply(400, {"error": {"code": 400, "message": self.left.pop(0)[1], "status": "FAILED_PRECONDITION"}})

        self.cloud.intercept = answer

    def test_a_busy_cluster_is_waited_for(self):
        self.refuse(
            ("POST nodePools", "Anything."),
            ("PUT main", "Cluster is running incompatible operation operation-7."),
            ("PUT main", "Cluster is currently being created, deleted, updated or repaired and cannot be updated."),
            ("PUT main", "Operation operation-7 is currently upgrading cluster main. Please wait and try again."),
            ("DELETE main", "Anything."),
        )
        self.change(cluster() + pool())
        self.change(cluster(ONE + "enable_shielded_nodes = false") + pool())
        self.work.run("destroy", "-auto-approve")
        self.assertEqual((self.left, self.cloud.objects()), ([], {}))


class Reads(GoogleTest):
    def test_the_override_charges_the_resources_own_project(self):
        settings = self.work.directory / "provider.tf"
        settings.write_text(settings.read_text().replace("{\n", "{\nuser_project_override = true\n", 1))
        payers = set()
        self.cloud.intercept = lambda index, request: payers.add(request.headers["X-Goog-User-Project"])
        look_up = (
            'data "google_container_cluster" "it" {\nproject = "shop"\nname = google_container_cluster.main.name\n}'
        )
        self.change(cluster(ONE + 'project = "shop"') + pool() + look_up)
        self.assertEqual(payers, {"shop"})
        found = next(r for r in self.work.state()["resources"] if r["mode"] == "data")["instances"][0]["attributes"]
        self.assertIsNone(found["autopilot_cluster_policy_config"])

    def test_an_aws_cluster_that_comes_up_broken_fails_the_create(self):
        aws = self.cloud.services[1]
        show = aws.show
        aws.show = lambda name: show(name) | {"state": "ERROR", "errors": [{"message": "No such subnet."}]}
        self.work.configure((PARITY.parents[1] / "specs/google/examples/container_aws_cluster/1-create.tf").read_text())
        self.work.run("apply", "-auto-approve", must_fail="ERROR: No such subnet")
