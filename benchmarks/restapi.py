"""A small provider of ours beside a small one in Go, doing the same work on the same kind of server."""

import argparse
import json
import tempfile
from contextlib import ExitStack
from pathlib import Path

from harness.workspace import Cli, Workspace
from loopback import Cloud, Json, Object, Request
from measuring import compare_plans, run

ROOT = Path(__file__).resolve().parents[1]
SPECS = {
    "provider.yaml": """
format: 1
settings: { uri: { type: string, description: The server. } }
endpoints: { api: { setting: uri } }
""",
    "item.yaml": """
resource: item
id: items/{name}
lifecycle: { create: { post: items }, update: { put: "{id}" } }
fields:
  name: { type: string, required: true, immutable: true }
  size: int
  labels: map<string>
""",
}
MEMBERS = """
  name   = "item-${count.index}"
  size   = count.index + 1
  labels = { team = "platform", stage = "test" }
"""
OURS = f'resource "small_item" "this" {{\n  count = %d{MEMBERS}}}\n'
THEIRS = (
    f'resource "restapi_object" "this" {{\n  count = %d\n  path = "/items"\n  data = jsonencode({{{MEMBERS}}})\n}}\n'
)


class Items(Cloud):
    """Stores what is posted, and gives it back by its name."""

    def __init__(self, source: str, settings: Object) -> None:
        self.source, self.settings, self.items = source, settings, Object()

    def provider_settings(self) -> Object:
        return {"uri": f"http://{self.address}"} | self.settings

    def objects(self) -> Object:
        return self.items

    def handle(self, request: Request) -> tuple[int, Json] | None:
        if (request.method, request.path) == ("POST", "/items"):
            item = json.loads(request.body)
            return 201, self.items.setdefault(f"/items/{item['name']}", item)
        if request.method == "GET":
            return (200, self.items[request.path]) if request.path in self.items else (404, {"error": "not found"})
        return None


def plan(options: argparse.Namespace) -> None:
    """Each provider makes its objects, and then plans no change to them, which reads each once."""
    with tempfile.TemporaryDirectory() as project:
        sides: list[tuple[str, Path, Object, str]] = [("local/small", build(Path(project), options), {}, OURS)]
        if options.restapi:
            settings = {"id_attribute": "name", "write_returns_object": True}
            sides.append(("mastercard/restapi", options.restapi, settings, THEIRS))
        for count in (1, 500):
            with ExitStack() as stack:
                works = {}
                for source, binary, settings, configuration in sides:
                    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                    work = Workspace(
                        folder, stack.enter_context(Items(source, settings)), Cli(options.cli, 600), binary
                    )
                    work.configure(configuration % count)
                    work.run("apply", "-auto-approve")
                    works[f"{source} ({binary.stat().st_size / 1e6:.1f} MB)"] = work
                compare_plans(f"plan {count} objects", works, [options.cli, "plan", "-detailed-exitcode"], options.runs)


def build(project: Path, options: argparse.Namespace) -> Path:
    (project / "specs/small").mkdir(parents=True)
    for name, text in SPECS.items():
        (project / "specs/small" / name).write_text(text)
    profile = ["--debug"] if options.debug else []
    run(["env", f"CARGO_TARGET_DIR={ROOT / 'target'}", options.specform, "build", *profile], project)
    return project / "target/providers/terraform-provider-small"
