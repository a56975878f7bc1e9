"""`specform probe` against a server whose habits the spec does not know."""

import copy
import os
import pathlib
import shutil
import signal
import subprocess

import pytest
import yaml
from quirky import Replacing, Server, Things

HERE = pathlib.Path(__file__).parent
SPEC = "specs/acme/thing.yaml"
PROXY = {"HTTP_PROXY": "http://127.0.0.1:1", "HTTPS_PROXY": "http://127.0.0.1:1", "NO_PROXY": "127.0.0.1"}


class Project:
    def __init__(self, root, things):
        self.root, self.server, self.things = root, Server(things), things
        shutil.copytree(HERE / "specs", root / "specs", copy_function=shutil.copy)
        self.point_at(self.server)
        things.create({"name": "precious", "owner": "someone else"})
        self.before = copy.deepcopy(things.objects)

    def point_at(self, server):
        settings = f'\ufeffprovider "acme" {{\r\n  url = "{server.url}"\r\n  token = "planted-provider-token"\r\n}}\r\n'
        (self.root / "settings.tf").write_text(settings, newline="")

    def start(self, command, *arguments):
        line = [os.environ["SPECFORM"], command, "acme", "--settings", "settings.tf", *arguments]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(
            line, cwd=self.root, env=os.environ | PROXY, text=True, start_new_session=True, **streams
        )

    def run(self, status, *arguments, command="probe"):
        process = self.start(command, *arguments)
        said = process.communicate()[0]
        assert process.returncode == status, said
        return said

    def signal_at(self, method, count, number):
        """Runs a probe, and signals it after the server has acted on a request and before it replies."""

        def before_reply(seen):
            if seen == method and sum(sent == method for sent, _ in self.things.requests) == count:
                os.killpg(process.pid, number)

        self.things.before_reply = before_reply
        process = self.start("probe", "--yes")
        return process.communicate()[0]

    @property
    def text(self):
        return (self.root / SPEC).read_text()


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path, Things())


@pytest.fixture(scope="module")
def probed(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("probed"), Things())
    project.said = project.run(0, "--write", "--yes")
    return project


def test_each_habit_gets_its_option(probed):
    spec, drafted = yaml.safe_load(probed.text), yaml.safe_load((HERE / SPEC).read_text())
    changed = {name: field for name, field in spec["fields"].items() if field != drafted["fields"][name]}
    assert {name: {key: value for key, value in field.items() if key != "type"} for name, field in changed.items()} == {
        "size": {"computed": True},
        "units": {"computed": True},
        "zone": {"immutable": True},
        "flavour": {"immutable": True},
        "email": {"equivalent": "case"},
        "tags": {"unordered": True},
        "labels": {"server_entries": "system/owner"},
        "rules": {"server_entries": "checked", "if_removed": {}},
        "limit": {"if_removed": 0, "zero": "omitted"},
        "owner": {"computed": True},
        "colour": {},
        "nickname": {},
        "password": {"sensitive": True, "returned": False},
        "webhook_secret": {"masked_as": "***", "sensitive": True},
        "api_token": {"computed": True},
        "revision": {"output": True, "volatile": True},
    }, probed.said
    assert spec["lifecycle"]["gone"] == "status() == 403"
    assert spec["lifecycle"]["after_create"]["body"] == {"website": "{website}"}
    assert "Create is an upsert" in probed.said and "Not tried: region" in probed.said


def test_comments_stay_and_settled_guesses_go(probed):
    assert [line.partition("# ")[2] for line in probed.text.splitlines() if "# " in line] == [
        "The author's own remark.",
        "So is this.",
        "Guessed: a secret, from its name",
    ]


def test_an_object_with_the_examples_name_is_untouched(probed):
    assert probed.things.objects == probed.before
    assert [method for method, path in probed.things.requests if path == "/things/1"] == []


def test_no_secret_is_shown_or_kept(probed):
    assert "it cannot move, says (sensitive value)" in probed.said
    assert "planted" not in probed.said + probed.text + (probed.root / "target/probe/acme.json").read_text()


def test_a_second_run_finds_nothing(probed):
    before = probed.text
    assert "Found nothing to correct" in probed.run(0, "--write", "--yes")
    assert probed.text == before


def test_the_corrected_spec_passes_with_the_cli(probed):
    example = probed.root / "specs/acme/examples/thing/main.tf"
    written = example.read_text()
    fields = (
        'email = "A@example.com"\ntags = ["b", "a"]\nlabels = { a = "b" }\nlimit = 3\nwebsite = "x"\nnickname = "y"\n'
    )
    example.write_text(written.replace('"precious"', f'"mine"\n{fields}'))
    example.with_name("next.tf").write_text('resource "acme_thing" "example" {\nname = "mine"\n}\n')
    try:
        assert "1 passed" in probed.run(0, "--real", command="test")
    finally:
        example.write_text(written)
        example.with_name("next.tf").unlink()


def test_an_update_that_replaces_sends_all(tmp_path):
    project = Project(tmp_path, Replacing())
    head = project.text.partition("  # The author")[0].replace("patch:", "put:")
    (tmp_path / SPEC).write_text(head + "  note: string\n  password: string\n  rules: json\n")
    said = project.run(0, "--write", "--yes")
    assert yaml.safe_load(project.text)["lifecycle"]["update"]["send"] == "merged", said
    assert "immutable" not in project.text and project.things.objects == project.before


def test_without_write_it_only_reports(project):
    before = project.text
    assert "fields.zone: set `immutable: true`" in project.run(1, "--yes")
    assert project.text == before


def test_it_asks_first(project):
    assert "pass --yes" in project.run(1)
    assert project.things.requests == []


def test_with_no_example_it_writes_one_and_stops(project):
    shutil.rmtree(project.root / "specs/acme/examples")
    project.run(1, "--yes")
    assert 'name = "example"' in (project.root / "specs/acme/examples/thing/main.tf").read_text()
    assert project.things.requests == []


def test_with_no_name_to_vary_it_leaves_a_namesake_alone(project):
    (project.root / SPEC).write_text(
        project.text.replace("type: string, required: true", "values: precious, required: true")
    )
    assert "the same `name` is there already" in project.run(1, "--yes")
    assert {method for method, _ in project.things.requests} == {"GET"}


def test_the_budget_ends_it(project):
    assert "--max-requests" in project.run(1, "--yes", "--max-requests", "40")
    assert len(project.things.requests) < 50 and project.things.objects == project.before


@pytest.mark.parametrize(("method", "count"), [("POST", 1), ("POST", 2), ("PATCH", 3), ("DELETE", 1)])
def test_ctrl_c_leaves_nothing(project, method, count):
    assert "interrupted" in project.signal_at(method, count, signal.SIGINT)
    assert project.things.objects == project.before


@pytest.mark.parametrize("method", ["POST", "PATCH"])
def test_what_a_killed_probe_left_goes_next_time_and_only_there(project, method):
    project.signal_at(method, 1, signal.SIGKILL)
    assert len(project.things.objects) == 2

    other = Server(copy.deepcopy(project.things))
    project.point_at(other)
    assert "made with other settings" in project.run(1, "--yes", "--max-requests", "0")
    assert len(other.things.objects) == 2

    project.point_at(project.server)
    project.run(1, "--yes", "--max-requests", "0")
    assert project.things.objects == project.before
