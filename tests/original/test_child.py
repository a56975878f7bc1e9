"""When the original starts and ends, and what its user hears of it."""

import os
import signal
import subprocess
import time
import zipfile
from pathlib import Path

from gke_tests.support import OURS, PEER, cluster
from support import RESTAPI, OriginalTest, diagnostics, network


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


class Finding(OriginalTest):
    def test_a_missing_original_is_explained_at_the_type_that_needs_it(self):
        body = 'mtu = 1500\ndynamic "params" {\nfor_each = []\ncontent { a = 1 }\n}\ntimeouts { create = "1m" }'
        self.work.configure(network(body=body) + cluster("network = google_compute_network.net.id"))
        # The CLI then asks nothing about the provider's settings.
        (self.folder / "provider.tf").unlink()
        [error] = [one for one in diagnostics(self.work.run("plan", must_fail=".")) if one["severity"] == "error"]
        self.assertEqual(error["address"], "google_compute_network.net")
        self.assertRegex(error["detail"], r"hashicorp/google \(~> 7.33\).*SPECFORM_ORIGINAL_GOOGLE")

    def test_it_is_never_its_own_original(self):
        script = self.folder / "wrapper"
        script.write_text(f"#!/bin/sh\nexec {OURS}\n")
        script.chmod(0o755)
        self.work.configure(cluster())
        for binary in (OURS, script):
            self.name_original(binary)
            details = [one["detail"] for one in diagnostics(self.work.run("plan"))]
            self.assertIn(f"{binary} is this provider itself.", details)

    def test_an_archive_in_a_mirror_starts_only_for_its_schema_and_its_types(self):
        folder = self.folder / "terraform.d/plugins/registry.terraform.io/hashicorp/google"
        folder.mkdir(parents=True)
        with zipfile.ZipFile(folder / f"terraform-provider-google_7.40.0_{PEER.parent.name}.zip", "w") as archive:
            archive.write(RESTAPI, "terraform-provider-google_v7.40.0_x5")
        self.work.configure(cluster())
        self.assertEqual([self.starts("plan"), self.starts("plan")], [1, 0])
        self.work.configure('resource "restapi_object" "a" {\nprovider = google\npath = "/a"\ndata = "{}"\n}')
        self.add_settings(f'uri = "http://{self.cloud.address}"')
        # Once to validate and once to plan, as the CLI starts a provider for each.
        self.assertEqual(self.starts("plan"), 2)

    def test_one_that_cannot_start_shows_its_output(self):
        script = self.folder / "broken"
        script.write_text("#!/bin/sh\necho no libfoo >&2\nexit 3\n")
        script.chmod(0o755)
        self.name_original(script)
        self.work.configure(cluster())
        self.work.run("plan", must_fail=r"(?s)ended with exit status: 3.*no libfoo")


class Serving(OriginalTest):
    def setUp(self):
        super().setUp()
        self.name_original(PEER)

    def test_a_type_is_handed_back(self):
        self.work.configure(cluster())
        self.work.environment["SPECFORM_HAND_BACK_GOOGLE"] = "google_container_cluster"
        self.applied()
        self.assertTrue(all("Terraform-Plugin-SDK" in agent for agent in self.cloud.agents.values()))
        self.work.environment["SPECFORM_HAND_BACK_GOOGLE"] = "google_container_clusters"
        self.work.run("plan", must_fail="names `google_container_clusters`")

    def test_its_diagnostics_keep_their_place(self):
        self.work.configure(network(body='routing_mode = "SIDEWAYS"'))
        [error] = [one for one in self.work.run("plan", must_fail="SIDEWAYS") if one["@level"] == "error"]
        self.assertEqual(error["diagnostic"]["snippet"]["code"], 'routing_mode = "SIDEWAYS"')

    def test_its_verdict_on_the_settings_comes_with_its_first_type(self):
        self.add_settings('request_timeout = "soon"')
        self.work.configure(network())
        self.work.run("plan", must_fail="(?s)soon.*says this about .*the provider block")

    def test_a_list_comes_as_a_stream(self):
        self.add_settings(f'iam_beta_custom_endpoint = "http://{self.cloud.address}/iam/"')
        (self.folder / "all.tfquery.hcl").write_text('list "google_service_account" "all" {\nprovider = google\n}')
        found = [one["list_resource_found"] for one in self.work.run("query") if "list_resource_found" in one]
        self.assertEqual([one["identity"]["email"].split("@")[0] for one in found], ["builder", "runner"])

    def slow_apply(self):
        """Leaves an apply waiting in the original. Returns the CLI, and the ids of the provider and the original."""
        self.work.configure(network("slow"))
        command = [self.work.cli.program, "apply", "-auto-approve", "-no-color"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        cli = subprocess.Popen(command, cwd=self.folder, env=self.work.environment, start_new_session=True, **pipes)
        self.enterContext(cli)
        self.addCleanup(lambda: cli.poll() is None and os.killpg(cli.pid, signal.SIGKILL))
        self.assertTrue(self.cloud.polled.wait(120))

        def child(parent):
            [only] = [
                pid
                for task in Path(f"/proc/{parent}/task").iterdir()
                for pid in (task / "children").read_text().split()
            ]
            return int(only)

        return cli, child(cli.pid), child(child(cli.pid))

    def test_ctrl_c_stops_its_work_and_then_ends_it(self):
        cli, _, original = self.slow_apply()
        os.killpg(cli.pid, signal.SIGINT)
        output = cli.communicate(timeout=120)[0]
        self.assertNotIn("crashed", output)
        self.assertFalse(is_running(original))

    def test_its_crash_is_an_error_with_its_output(self):
        cli, _, original = self.slow_apply()
        os.kill(original, signal.SIGQUIT)
        self.assertRegex(cli.communicate(timeout=120)[0], r"(?s)The original provider crashed.*SIGQUIT: quit")

    def test_it_ends_when_the_provider_is_killed(self):
        cli, provider, original = self.slow_apply()
        os.kill(provider, signal.SIGKILL)
        cli.communicate(timeout=120)
        deadline = time.monotonic() + 60
        while is_running(original) and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertFalse(is_running(original))
