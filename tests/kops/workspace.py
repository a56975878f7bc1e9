"""A Terraform working directory with the built provider, a state store on disk and a stand-in `kops`."""

import http.server
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import unittest
import urllib.parse
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).resolve().parent
REFERENCE = Path(os.environ.get("SHARED", HERE.parents[2] / "shared")).resolve() / "reference/kops"
PROVIDERS = Path(os.environ.get("PROVIDERS", HERE.parents[1] / "target/providers")).resolve()
CLI = os.environ.get("SPECFORM_CLI", "terraform")
# The addresses of the providers that the two editions stand in for.
SOURCE, SOURCE_1_36 = "eddycharly/kops", "terraform-kops/kops"
NAME = "dev.example.com"
CLOSED_PORT = "http://127.0.0.1:1"

Object = dict[str, Any]


def cluster(**changes: Any) -> Object:
    """The arguments of a small cluster in Terraform's JSON syntax. None leaves one out."""
    arguments = {
        "name": NAME,
        "kubernetes_version": "1.25.3",
        "cloud_provider": {"aws": {}},
        "networking": {"calico": {}},
        "subnet": [{"name": "a", "type": "Public", "zone": "eu-west-1a"}],
        "etcd_cluster": [{"name": "main", "member": [{"name": "a", "instance_group": "master"}]}],
    }
    return {key: value for key, value in (arguments | changes).items() if value is not None}


def cluster_1_36(networking: Object | None = None, **changes: Any) -> Object:
    """The same for the edition `v1_36`. `networking` is added to its subnet."""
    block: Object = {"subnet": cluster()["subnet"]} | (networking or {"calico": {}})
    return cluster(**{"kubernetes_version": "1.36.1", "subnet": None, "networking": block} | changes)


def group(name: str, **changes: Any) -> Object:
    return {"cluster_name": "${kops_cluster.c.name}", "name": name, "role": "Node", "subnets": ["a"]} | changes


def load(text: str) -> Any:
    return yaml.load(text, yaml.CSafeLoader)


class Workspace(unittest.TestCase):
    maxDiff = None
    source = SOURCE

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.store, self.bin = self.folder / "state store", self.folder / "bin"
        self.url = f"file://{self.store}"
        for folder in (self.store, self.bin, self.folder / "tmp"):
            folder.mkdir()
        overrides = f'"{SOURCE}" = "{PROVIDERS}"\n"{SOURCE_1_36}" = "{PROVIDERS}/v1_36"\n'
        self.write("cli.tfrc", f"provider_installation {{\ndev_overrides {{\n{overrides}}}\n}}\n")
        self.environment = {
            "PATH": str(self.bin),
            "HOME": str(self.folder),
            "TMPDIR": str(self.folder / "tmp"),
            "TF_CLI_CONFIG_FILE": str(self.folder / "cli.tfrc"),
            "CHECKPOINT_DISABLE": "1",
            # These two save much of the CPU time.
            "TF_DISABLE_PLUGIN_TLS": "1",
            "GOGC": "400",
            "KUBECONFIG": str(self.folder / "own kubeconfig"),
            "NO_PROXY": "127.0.0.1",
            "GCE_METADATA_HOST": CLOSED_PORT.removeprefix("http://"),
            **dict.fromkeys(["HTTP_PROXY", "HTTPS_PROXY", "AWS_METADATA_ENDPOINT"], CLOSED_PORT),
        }

    def write(self, path: str | Path, text: str) -> None:
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(text)

    def configure(self, settings: Object | None = None, **sections: Any) -> None:
        terraform = {"required_providers": {"kops": {"source": self.source}}}
        provider = {"kops": {"state_store": self.url} | (settings or {})}
        self.write("main.tf.json", json.dumps({"terraform": terraform, "provider": provider} | sections))

    def manage(self, arguments: Object, *groups: Object, **settings: Any) -> None:
        """Configures `kops_cluster.c`, and each group under its own name."""
        resources: Object = {"kops_cluster": {"c": arguments}}
        if groups:
            resources["kops_instance_group"] = {each["name"]: each for each in groups}
        self.configure(settings, resource=resources)

    def start(self, *arguments: str) -> subprocess.Popen[str]:
        command = [shutil.which(CLI) or CLI, *arguments[0].split(), "-no-color", *arguments[1:]]
        pipe, merged = subprocess.PIPE, subprocess.STDOUT
        return subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=pipe, stderr=merged, text=True)

    def cli(self, *arguments: str, status: int = 0) -> str:
        process = self.start(*arguments)
        output = process.communicate()[0]
        self.assertEqual(process.returncode, status, output[-6000:])
        return output

    def apply(self, *arguments: str) -> str:
        return " ".join(self.cli("apply", "-auto-approve", *arguments).split())

    def fails(self, command: str, *messages: str) -> None:
        output = " ".join(self.cli(command, *([] if command == "plan" else ["-auto-approve"]), status=1).split())
        for message in messages:
            self.assertIn(message, output)

    def assert_no_changes(self) -> None:
        self.cli("plan", "-detailed-exitcode")

    def state(self, address: str) -> Any:
        """The attributes of `TYPE.NAME` or `data.TYPE.NAME`, or None."""
        for resource in json.loads((self.folder / "terraform.tfstate").read_text())["resources"]:
            prefix = "data." if resource["mode"] == "data" else ""
            if f"{prefix}{resource['type']}.{resource['name']}" == address and resource["instances"]:
                return resource["instances"][0]["attributes"]
        return None

    def manifest(self, path: str = f"{NAME}/config") -> Any:
        return load((self.store / path).read_text())

    def put(self, manifest: Object, path: str = f"{NAME}/config") -> None:
        self.write(self.store / path, yaml.dump(manifest))

    def files(self) -> dict[str, str]:
        return {str(path.relative_to(self.store)): path.read_text() for path in self.store.rglob("*") if path.is_file()}

    def serve(self, answer: Callable[[Object], tuple[int, str]]) -> str:
        """The URL of a server whose `answer` gets each request's `path`, `authorization` and form in one mapping."""

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                form = urllib.parse.parse_qsl(self.rfile.read(int(self.headers["content-length"] or 0)).decode())
                status, body = answer(dict(form) | {"path": self.path, "authorization": self.headers["authorization"]})
                self.send_response(status)
                self.send_header("ETag", '"1"')
                self.send_header("Last-Modified", "Mon, 01 Jan 2024 00:00:00 GMT")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body.encode())

            def do_GET(self) -> None:
                self.do_POST()

            def log_message(self, *_: object, **__: object) -> None:
                pass

        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    def put_groups(self) -> None:
        """The groups without which kOps updates no cluster."""
        for role in ("Master", "Node"):
            self.put({"kind": "InstanceGroup", "spec": {"role": role}}, f"{NAME}/instancegroup/stored-{role.lower()}")

    def install_kops(self, **behaviour: Any) -> None:
        """See stand_in.py for `behaviour`."""
        self.write("bin/kops", f"#!{sys.executable} -S\n" + (HERE / "stand_in.py").read_text())
        self.write("bin/behaviour.json", json.dumps(behaviour))
        (self.bin / "kops").chmod(0o755)

    def calls(self) -> list[Object]:
        """The stand-in's runs since the last time of asking."""
        log = self.bin / "calls"
        lines = log.read_text().splitlines() if log.exists() else []
        log.unlink(missing_ok=True)
        return [json.loads(line) for line in lines]
