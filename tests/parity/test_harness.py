"""Tests of the harness itself. They need neither a CLI nor a provider."""

import http.client
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from harness.case import PARITY, Case, Failure
from harness.hcl import set_attributes
from harness.stages import Options, run_case
from harness.workspace import Cli, Workspace
from loopback import Cloud, Mishap, Reply


class Counter(Cloud):
    """Stores one number, which each POST raises."""

    source = "example/counter"
    count = 0

    def provider_settings(self):
        return {"insecure": True, "retries": 0}

    def handle(self, request):
        if request.method == "POST":
            self.count += 1
            return 200, {"count": self.count}
        return {"/text": Reply(200, b"<p>", {"ETag": "1"}), "/empty": (204, {})}.get(request.path)

    def objects(self):
        return {"counter": self.count} if self.count else {}

    def drift(self, changes):
        self.count += changes["by"]


class WithFolder(unittest.TestCase):
    def folder(self, files):
        directory = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in files.items():
            (directory / name).write_bytes(text.encode())
        return directory


class Serving(unittest.TestCase):
    def setUp(self):
        self.cloud = self.enterContext(Counter())
        self.connection = http.client.HTTPConnection(self.cloud.address, timeout=30)
        self.addCleanup(self.connection.close)

    def send(self, method, path="/"):
        self.connection.request(method, path)
        response = self.connection.getresponse()
        return response.status, response.getheader("ETag"), response.read()

    def test_replies_can_be_raw_or_empty_on_one_connection(self):
        self.assertEqual(self.send("GET", "/empty"), (204, None, b""))
        self.assertEqual(self.send("HEAD", "/text"), (200, "1", b""))
        self.assertEqual(self.send("GET", "/text"), (200, "1", b"<p>"))

    def test_an_unknown_request_is_a_fault(self):
        self.assertEqual(self.send("GET", "/unknown")[0], 403)
        self.assertEqual(self.cloud.faults, ["unexpected request refused: GET /unknown"])

    def test_a_status_replaces_only_the_chosen_request(self):
        self.cloud.intercept = lambda index, _: Reply(503) if index == 1 else None
        self.assertEqual([self.send("POST")[0] for _ in range(3)], [200, 503, 200])
        self.assertEqual(self.cloud.count, 2)

    def suffer(self, mishap, error):
        """How often the request took effect."""
        self.cloud.intercept = lambda *_: mishap
        with self.assertRaises(error) as raised:
            self.send("POST")
        self.assertIs(type(raised.exception), error)
        return self.cloud.count

    def test_reset_before_acting(self):
        self.assertEqual(self.suffer(Mishap.RESET_BEFORE, ConnectionResetError), 0)

    def test_reset_after_acting(self):
        self.assertEqual(self.suffer(Mishap.RESET_AFTER, ConnectionResetError), 1)

    def test_cut_body(self):
        self.assertEqual(self.suffer(Mishap.CUT_BODY, http.client.IncompleteRead), 1)

    def test_hang(self):
        self.connection.timeout = 0.2
        self.assertEqual(self.suffer(Mishap.HANG, TimeoutError), 0)


class Cases(WithFolder):
    def test_includes_nest_and_survive_a_bom_and_crlf(self):
        files = {"step1.tf": "\ufeffa\r\n  # include: b.hcl\r\nd\r\n", "b.hcl": "b\n# include: c.hcl\n", "c.hcl": "c\n"}
        self.assertEqual(Case(self.folder(files)).steps[0].config, "a\nb\nc\nd\n")

    def test_malformed_cases_say_why(self):
        for files, message in (
            ({"step1.tf": "", "step3.tf": ""}, "no other .tf file"),
            ({"step1.tf": "# include: gone.hcl"}, "gone.hcl, which does not exist"),
            ({"step1.tf": "# include: a.hcl", "a.hcl": "# include: a.hcl"}, "includes itself"),
            ({"step1.tf": "", "drift.json": "{"}, "drift.json is not JSON"),
        ):
            with self.subTest(message), self.assertRaisesRegex(Failure, message):
                Case(self.folder(files))


class Stages(WithFolder):
    """A script stands in for the CLI and a provider whose configuration asks for a count of 1."""

    def setUp(self):
        self.case = Case(self.folder({"step1.tf": "", "drift.json": '{"by": 4}'}))
        self.case.fake = Counter

    def play(self, record=False, target=1, repairs=True, applied="a", refreshed="a"):
        def run(work, command, *_, must_fail=None):
            cloud, change = work.cloud, {"resource": {"addr": "counter_count.this"}, "action": "update"}
            if command == "destroy":
                cloud.count = 0
            elif command == "apply" and (repairs or not cloud.count):
                cloud.count = target
                (work.directory / "terraform.tfstate").write_text(json.dumps({"outputs": {"o": {"value": applied}}}))
                return [{"type": "planned_change", "change": change}]
            elif command == "plan" and applied != refreshed:
                return [{"type": "outputs", "outputs": {"o": {"action": "update"}}}]
            elif command == "show":
                return [{"output_changes": {"o": {"after": refreshed}}}]
            return []

        with mock.patch.object(Workspace, "run", run):
            run_case(self.case, self.folder({}), Options(Cli(Path("cli")), Path("provider"), record=record))

    def test_other_objects_or_outputs_fail(self):
        self.play(record=True)
        self.play()
        with self.assertRaisesRegex(Failure, "step1: differs.*\nobjects.counter: expected 1, got 2"):
            self.play(target=2)
        with self.assertRaisesRegex(Failure, 'outputs.o: expected "a", got "b"'):
            self.play(applied="b", refreshed="b")

    def test_unnoticed_drift_fails_even_when_recording(self):
        with self.assertRaisesRegex(Failure, "drift: the plan did not notice"):
            self.play(record=True, repairs=False)

    def test_an_output_may_be_stale_only_if_it_was_when_recorded(self):
        self.play(record=True)
        with self.assertRaisesRegex(Failure, "the plan changes outputs"):
            self.play(applied="old")
        self.play(record=True, applied="old")
        self.play(applied="old")
        self.play()
        with self.assertRaisesRegex(Failure, 'expected "a", got "old"'):
            self.play(applied="old", refreshed="old")


class Coverage(WithFolder):
    def test_only_assignments_in_resources_count(self):
        config = """
            resource "x_y" "this" {
              # commented = 1
              map   = { key = "} # ${f("{")}" }
              unset = null
              text  = <<-EOT
                inside = 1
              EOT
              one_line { inner = [1,
                2] }
              dynamic "rule" {
                content {
                  port = 80
                }
              }
            }
            data "x_z" "this" { name = "n" }
        """
        self.assertEqual(set_attributes(config), {"x_y.map", "x_y.text", "x_y.one_line.inner", "x_y.rule.port"})

    def test_the_command_lists_gaps_and_fails_below_a_threshold(self):
        attributes = {name: {"type": "string", "optional": True} for name in ("id", "a", "b")}
        block = {"attributes": attributes | {"out": {"type": "string", "computed": True}}}
        schema = {"provider_schemas": {"example/x": {"resource_schemas": {"x_y": {"block": block}}}}}
        case = self.folder(
            {
                "schema.json": json.dumps(schema),
                "step1.tf": 'resource "x_y" "this" { a = 1 }',
                "step2.tf": '# must-fail: no\nresource "x_y" "this" { b = 1 }',
                "expected.json": "{}",
            }
        )
        for threshold, code in (("50", 0), ("51", 1)):
            arguments = ["--schema", case / "schema.json", "--min-attributes", threshold, case]
            done = subprocess.run([sys.executable, PARITY / "coverage", *arguments], capture_output=True, text=True)
            self.assertEqual((done.returncode, done.stdout), (code, "x_y: 1 of 2 (50.0%)\n  missing b\n"))
