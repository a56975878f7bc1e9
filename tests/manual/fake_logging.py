#!/usr/bin/env python3
"""Run a command beside a fake of Cloud Logging's exclusions and metrics, for docs/takeover.md.

It fails unless the spec made the one update, the original made every call about metrics, and nothing is left.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "parity"))

from loopback import Object, Reply, Request
from wire import Server

TOKEN = "dummy-token"
objects: dict[str, Object] = {}
calls: list[tuple[str, str, str]] = []


def answer(request: Request) -> Reply:
    if request.headers["Authorization"] != f"Bearer {TOKEN}" or not request.path.startswith("/v2/projects/acme/"):
        return Reply(403, {"error": {"code": 403, "message": f"refused: {request.target}"}})
    caller = "original" if "Terraform-Plugin-SDK" in request.headers.get("User-Agent", "") else "spec"
    calls.append((caller, request.method, request.path.split("/")[4]))
    body = json.loads(request.body or "{}")
    if request.method == "POST":
        return Reply(200, objects.setdefault(f"{request.path}/{body['name']}", body))
    if request.path not in objects:
        return Reply(404, {"error": {"code": 404, "message": "not found"}})
    if request.method == "PATCH":
        objects[request.path] |= {key: body.get(key) for key in request.query["updateMask"].split(",")}
    elif request.method == "DELETE":
        del objects[request.path]
    return Reply(200, objects.get(request.path, {}))


def main() -> int:
    server = Server(lambda request: (answer(request), None))
    address = f"127.0.0.1:{server.server_port}"
    environment = {
        "GOOGLE_OAUTH_ACCESS_TOKEN": TOKEN,
        "GOOGLE_LOGGING_CUSTOM_ENDPOINT": f"http://{address}/v2/",
        "GOOGLE_ENDPOINT": f"http://{address}",
        # A missing file ends the search for default credentials before it reaches the metadata server.
        "GOOGLE_APPLICATION_CREDENTIALS": str(Path(__file__).with_name("absent.json")),
        "GCE_METADATA_HOST": address,
    }
    if status := subprocess.run(sys.argv[1:], env=os.environ | environment, check=False).returncode:
        return status
    updates = [call for call in calls if call[1] in ("PATCH", "PUT")]
    metric_callers = {caller for caller, _, kind in calls if kind == "metrics"}
    if updates != [("spec", "PATCH", "exclusions")] or metric_callers != {"original"} or objects:
        sys.exit(f"the calls were {calls}, and these objects are left: {list(objects)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
