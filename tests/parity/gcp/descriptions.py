"""Google's message shapes, taken from its Python clients on PyPI. They are Google's, so none is committed."""

import hashlib
import json
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from gcp.proto_plus import Messages
from loopback import Object

WHEELS = """\
google-api-python-client==2.204.1 --hash=sha256:26012074fbe9191b93f910d57083be17dfa9ba9a7da6382466058a3e175873a1
google-cloud-gke-multicloud==0.9.2 --hash=sha256:821afe6e2d2e6f557cf0aae46356acf6219df1631700a8525aedd23b1b9ecbb4
"""
# Named after the pins, so that a folder filled for other versions is never read.
FOLDER = Path(__file__).resolve().parents[3] / "target" / "parity" / hashlib.sha256(WHEELS.encode()).hexdigest()[:8]
GKE = "container.v1.json"
GKE_BETA = "container.v1beta1.json"
GKE_ON_AWS = "gkemulticloud.v1.json"
LOGGING = "logging.v2.json"
"""For docs/takeover.md."""
DISCOVERED = (GKE, GKE_BETA, LOGGING)


def fetch() -> None:
    """Fill `FOLDER`, unless that has been done. The wheels are only read, never installed or imported."""
    if all((FOLDER / name).exists() for name in (*DISCOVERED, GKE_ON_AWS)):
        return
    with tempfile.TemporaryDirectory() as scratch:
        downloads = Path(scratch)
        (downloads / "wheels.txt").write_text(WHEELS)
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run(
            [*pip, "download", "--no-deps", "--only-binary=:all:", "-r", "wheels.txt"], cwd=scratch, check=True
        )
        with zipfile.ZipFile(next(downloads.glob("google_api_python_client-*"))) as wheel:
            documents = {name: wheel.read(f"googleapiclient/discovery_cache/documents/{name}") for name in DISCOVERED}
        with zipfile.ZipFile(next(downloads.glob("google_cloud_gke_multicloud-*"))) as wheel:
            gke_on_aws = describe_gke_on_aws(wheel)
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, document in documents.items():
        (FOLDER / name).write_bytes(document)
    (FOLDER / GKE_ON_AWS).write_text(json.dumps(gke_on_aws, indent=1))


def describe_gke_on_aws(wheel: zipfile.ZipFile) -> Object:
    """This API has no Discovery document in the client, so derive the same notation from its message classes."""
    modules = ("aws_resources", "aws_service", "common_resources")
    messages = Messages(wheel.read(f"google/cloud/gke_multicloud_v1/types/{module}.py") for module in modules)
    resources = ("AwsCluster", "AwsNodePool")
    return {
        "schemas": messages.schemas(*resources),
        "updateMaskPaths": {name: messages.listed_paths(f"Update{name}Request") for name in resources},
    }
