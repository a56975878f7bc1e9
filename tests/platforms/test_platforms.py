"""Runs the packages that tests/platforms/run has made, with the real CLI."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest

from platform_servers import HOST, Api, serve_names

ZIG = Path(__file__).parents[2] / "target/cross/bin/zig"
DIST = Path(os.environ["PROJECT"]) / "target/dist/notes-0.1.0"


@pytest.fixture(scope="session", autouse=True)
def network():
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    serve_names()


@pytest.fixture
def api(tmp_path):
    with Api(tmp_path) as api:
        yield api
        api.shutdown()


def unpack(platform, folder):
    with zipfile.ZipFile(DIST / f"terraform-provider-notes_0.1.0_{platform}.zip") as archive:
        binary = Path(archive.extract(*archive.namelist(), folder))
    binary.chmod(0o755)
    return binary


class Terraform:
    """The CLI of this machine, whose provider is a script that starts the packaged one."""

    def __init__(self, folder, starter, variables, server):
        self.folder, self.server = folder, server
        script = folder / "terraform-provider-notes"
        script.write_text(f"#!/bin/sh\nexec {shlex.join(map(str, starter))}\n")
        script.chmod(0o755)
        overrides = f'dev_overrides {{ "local/notes" = "{folder}" }}'
        (folder / "cli.tfrc").write_text(f"provider_installation {{\n  {overrides}\n}}\n")
        self.environment = variables | {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "CHECKPOINT_DISABLE": "1",
            "TF_CLI_CONFIG_FILE": str(folder / "cli.tfrc"),
            "HTTPS_PROXY": "http://127.0.0.1:9",
            "NO_PROXY": f"{HOST},localhost",
        }

    def run(self, *arguments, status=0):
        command = [os.environ.get("TERRAFORM", "terraform"), *arguments, "-no-color"]
        ran = subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, text=True)
        assert ran.returncode == status, ran.stdout + ran.stderr
        return ran.stdout + ran.stderr

    def apply(self, status=0, **note):
        config = {
            "terraform": {"required_providers": {"notes": {"source": "local/notes"}}},
            "provider": {"notes": {"endpoint": f"https://{self.server}/"}},
            "resource": {"notes_note": {"it": {"name": "one", **note}}},
        }
        (self.folder / "main.tf.json").write_text(json.dumps(config))
        return self.run("apply", "-auto-approve", status=status)


def check_lifecycle(terraform, api):
    for text in ["first", "zweite Änderung"]:
        terraform.apply(text=text)
        assert api.notes == {"one": {"name": "one", "text": text}}
    schemas = json.loads(terraform.run("providers", "schema", "-json"))["provider_schemas"]
    assert list(schemas["registry.terraform.io/local/notes"]["resource_schemas"]) == ["notes_note"]
    terraform.run("destroy", "-auto-approve")
    assert api.notes == {}


def test_amd64_resolves_names_and_finds_certificates_in_an_empty_root(tmp_path, api):
    root = tmp_path / "root"
    binary = unpack("linux_amd64", root)
    (root / "etc/ssl/certs").mkdir(parents=True)
    (root / "etc/resolv.conf").write_text("nameserver 127.0.0.1\n")
    with tempfile.TemporaryDirectory() as outside:
        # The socket has one path on both sides of the root.
        sockets = Path(outside, "sockets")
        inside = root / sockets.relative_to("/")
        inside.mkdir(parents=True)
        sockets.symlink_to(inside)
        terraform = Terraform(
            tmp_path,
            ["env", f"PLUGIN_UNIX_SOCKET_DIR={sockets}", "unshare", f"--root={root}", f"/{binary.name}"],
            {},
            f"{HOST}:{api.server_port}",
        )
        assert "certificate" in terraform.apply(status=1).lower()
        shutil.copy(api.authority, root / "etc/ssl/certs/ca-certificates.crt")
        check_lifecycle(terraform, api)
    files = sorted(path.name for path in root.rglob("*") if path.is_file())
    assert files == ["ca-certificates.crt", "resolv.conf", binary.name]


def test_linked_arm64_is_static(tmp_path):
    binary = unpack("linux_arm64", tmp_path)
    headers = subprocess.check_output(["readelf", "--file-header", "--program-headers", binary], text=True)
    assert "AArch64" in headers
    assert "INTERP" not in headers


def test_linked_windows_needs_only_the_systems_libraries(tmp_path):
    binary = unpack("windows_amd64", tmp_path)
    assert binary.name == "terraform-provider-notes_v0.1.0.exe"
    headers = subprocess.check_output(["objdump", "--private-headers", binary], text=True).lower()
    libraries = {line.split()[-1].removesuffix(".dll") for line in headers.splitlines() if "dll name:" in line}
    own = {"advapi32", "bcrypt", "bcryptprimitives", "crypt32", "kernel32", "ntdll", "userenv", "ws2_32"}
    assert "kernel32" in libraries
    assert {name for name in libraries if not name.startswith("api-ms-win-")} <= own


def test_emulated_arm64_applies(tmp_path, api):
    starter, variables = ["qemu-aarch64", unpack("linux_arm64", tmp_path)], {"SSL_CERT_FILE": str(api.authority)}
    check_lifecycle(Terraform(tmp_path, starter, variables, f"localhost:{api.server_port}"), api)


def supply_random_numbers(prefix):
    """Rust's standard library needs a library of Windows 10 that Wine 8.0 lacks. This one forwards its one call."""
    library, empty = prefix / "drive_c/windows/system32/bcryptprimitives.dll", prefix / "empty.o"
    if not library.exists():
        subprocess.run([ZIG, "cc", "-target", "x86_64-windows-gnu", "-c", "-xc", os.devnull, "-o", empty], check=True)
        forward = "/export:ProcessPrng=advapi32.SystemFunction036"
        subprocess.run([ZIG, "lld-link", "/dll", "/noentry", forward, f"/out:{library}", empty], check=True)


@pytest.fixture(scope="session")
def wine(tmp_path_factory, network):
    """The variables of a new Windows."""
    variables = {
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEDEBUG": "-all",
        # Wine would offer to download these two.
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }
    environment = variables | {"PATH": os.environ["PATH"], "HOME": variables["WINEPREFIX"]}
    subprocess.run(["wineserver", "--persistent"], env=environment, check=True)
    try:
        subprocess.run(["wine", "wineboot"], env=environment, check=True)
        supply_random_numbers(Path(variables["WINEPREFIX"]))
        yield environment
    finally:
        subprocess.run(["wineserver", "--kill"], env=environment, check=True)
        subprocess.run(["wineserver", "--wait"], env=environment, check=True)
        shutil.rmtree(variables["WINEPREFIX"])


@pytest.fixture
def on_windows(tmp_path, api, wine):
    # Unlike Windows, Wine 8.0 refuses a certificate that names no revocation list.
    variables = wine | {"WINEPATH": f"Z:{tmp_path}\\bin".replace("/", "\\"), "NOTES_INSECURE": "true"}
    (tmp_path / "bin").mkdir()
    return Terraform(tmp_path, ["wine", unpack("windows_amd64", tmp_path)], variables, f"localhost:{api.server_port}")


def test_emulated_windows_applies(on_windows, api):
    check_lifecycle(on_windows, api)


def test_emulated_windows_finds_a_cmd_file(on_windows, tmp_path):
    (tmp_path / "bin/tool.cmd").write_text("@echo %1> ran.txt\r\n")
    on_windows.apply(program="tool")
    assert (tmp_path / "ran.txt").read_text().split() == ["one"]


def test_emulated_windows_stops_what_a_program_started(on_windows, tmp_path):
    (tmp_path / "bin/slow.cmd").write_text("@echo started> ran.txt\r\n@ping -n 4321 127.0.0.1\r\n")
    assert "while running `slow one`" in on_windows.apply(status=1, program="slow", timeouts={"create": "10s"})
    assert (tmp_path / "ran.txt").exists()
    assert "4321 127.0.0.1" not in subprocess.check_output(["ps", "-A", "-o", "args"], text=True)


def test_emulated_windows_ends_when_its_parent_is_gone(tmp_path, wine):
    binary = unpack("windows_amd64", tmp_path)
    (tmp_path / "parent.cmd").write_text(f"@start /b {binary.name}\r\n@set /p line=\r\n")
    cookie = {"TF_PLUGIN_MAGIC_COOKIE": "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = ["timeout", "120", "wine", "cmd", "/c", "parent.cmd"]
    parent = subprocess.Popen(command, cwd=tmp_path, env=wine | cookie, **pipes)
    assert parent.stdout.readline().startswith(b"1|6|tcp|127.0.0.1:")
    # The provider holds the same pipe, so this returns only once it has ended too.
    parent.communicate(b"end\r\n", timeout=120)
