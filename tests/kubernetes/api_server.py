"""A real Kubernetes API server with etcd on loopback, and the CLI against it. No controller runs there."""

import base64
import json
import os
import socket
import ssl
import subprocess
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from harness.workspace import Cli, Workspace
from loopback import Cloud, Json, Object, Request

ROOT = Path(__file__).resolve().parents[2]
DEFINITIONS = Path(os.environ.get("SHARED", ROOT / "../shared")) / "reference/kubernetes"
TOKEN = "dummy-token"
NO_WAY_OUT = {"HTTP_PROXY": "http://127.0.0.1:1", "HTTPS_PROXY": "http://127.0.0.1:1", "NO_PROXY": "127.0.0.1"}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_until(condition: Callable[[], object], what: str) -> None:
    end = time.monotonic() + 300
    while not condition():
        if time.monotonic() > end:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.1)


class ApiServer:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, free_port()
        self.url, self.ca = f"https://127.0.0.1:{self.port}", folder / "tls/apiserver.crt"
        self.certificate, self.key = folder / "client.crt", folder / "client.key"
        self.kubeconfig = folder / "kubeconfig"

    def config(self, user: Object, **cluster: str) -> Object:
        """A kubeconfig for this server."""
        ca = base64.b64encode(self.ca.read_bytes()).decode()
        return {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "test",
            "clusters": [{"name": "test", "cluster": {"server": self.url, "certificate-authority-data": ca} | cluster}],
            "users": [{"name": "test", "user": user}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        }

    def call(self, method: str, path: str, body: Json = None, media: str = "application/json") -> Json:
        """The reply, or None for a 404."""
        tls = urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=self.ca))
        headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": media}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, headers, method=method)
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({}), tls).open(request, timeout=60) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as error:
            if error.code == 404:
                return None
            raise OSError(f"{method} {path}: {error.read().decode()}") from None

    def get(self, path: str) -> Json:
        return self.call("GET", path)

    def write(self, path: str, changes: Object, manager: str = "controller") -> None:
        assert self.call("PATCH", f"{path}?fieldManager={manager}", changes, "application/merge-patch+json"), path

    def kubectl(self, *arguments: str | Path, manifest: Json = None) -> None:
        text = None if manifest is None else json.dumps(manifest)
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "KUBECONFIG": str(self.kubeconfig)}
        command = ["kubectl", *arguments, *(["--filename=-"] if text else [])]
        subprocess.run(command, input=text, text=True, env=environment | NO_WAY_OUT, check=True, stdout=subprocess.PIPE)

    def define(self, *files: Path) -> None:
        names = [f"--filename={file}" for file in files]
        self.kubectl("apply", "--server-side", *names)
        self.kubectl("wait", "--for=condition=Established", "--timeout=120s", *names)

    def is_ready(self) -> bool:
        try:
            return bool(self.get("/api/v1/namespaces/default"))
        except OSError:
            return False


@contextmanager
def api_server(folder: Path) -> Iterator[ApiServer]:
    server, store, peers = ApiServer(folder), f"http://127.0.0.1:{free_port()}", f"http://127.0.0.1:{free_port()}"
    openssl = """openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /O=system:masters/CN=holder
        -keyout client.key -out client.crt -addext extendedKeyUsage=clientAuth"""
    subprocess.run(openssl.split(), cwd=folder, check=True, capture_output=True)
    (folder / "tokens.csv").write_text(f"{TOKEN},author,1,system:masters\n")
    etcd = f"""etcd --listen-client-urls={store} --advertise-client-urls={store} --listen-peer-urls={peers}
        --initial-advertise-peer-urls={peers} --initial-cluster=default={peers} --unsafe-no-fsync"""
    api = f"""kube-apiserver --etcd-servers={store} --bind-address=127.0.0.1 --secure-port={server.port} --cert-dir=tls
        --token-auth-file=tokens.csv --client-ca-file=client.crt --authorization-mode=RBAC
        --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --service-cluster-ip-range=10.96.0.0/24
        --service-account-key-file=client.key --service-account-signing-key-file=client.key
        --service-account-issuer={server.url} --disable-admission-plugins=ServiceAccount"""
    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("w"))
        environment, processes = {"PATH": os.environ["PATH"]} | NO_WAY_OUT, []
        for command in (etcd, api):
            processes.append(subprocess.Popen(command.split(), cwd=folder, env=environment, stdout=log, stderr=log))
            stack.callback(processes[-1].wait)
            stack.callback(processes[-1].kill)
        wait_until(lambda: any(it.poll() is not None for it in processes) or server.is_ready(), "the API server")
        if not server.is_ready():
            raise OSError(f"the API server stopped:\n{(folder / 'log').read_text()[-2000:]}")
        server.kubeconfig.write_text(json.dumps(server.config({"token": TOKEN})))
        yield server


class Elsewhere(Cloud):
    """Stands for every host but the API server, and refuses what is sent there."""

    has_blocks = False

    def __init__(self, source: str, settings: Object) -> None:
        self.source, self.settings = source, settings

    def provider_settings(self) -> Object:
        return self.settings

    def handle(self, request: Request) -> None:
        return None

    def objects(self) -> Object:
        return {}


@contextmanager
def workspace(folder: Path, cli: Path, provider: Path, source: str, settings: Object) -> Iterator[Workspace]:
    with Elsewhere(source, settings) as elsewhere:
        yield Workspace(folder, elsewhere, Cli(cli, timeout=600), provider)
