"""The fake of GKE, with what the originals' own resources call: networks, service accounts and plain REST objects."""

import json
import re
import threading

from fake_google import Fake
from loopback import Json, Object, Request

NETWORKS = "/compute/v1/projects/parity-project/global/networks"
OBJECTS = "/objects"


class Mixed(Fake):
    def __init__(self) -> None:
        super().__init__()
        self.others: Object = {}
        self.agents: dict[str, str] = {}
        """The user agent of the last call, by path."""
        self.polled = threading.Event()
        """Set once an operation on the network `slow`, which never ends, has been polled."""

    def handle(self, request: Request) -> tuple[int, Json] | None:
        self.agents[request.path] = request.headers.get("User-Agent", "")
        if request.path.endswith("/global/operations/slow"):
            self.polled.set()
            return 200, {"name": "slow", "status": "RUNNING"}
        if request.path == "/iam/projects/parity-project/serviceAccounts":
            emails = (f"{name}@parity-project.iam.gserviceaccount.com" for name in ("builder", "runner"))
            return 200, {
                "accounts": [
                    {
                        "name": f"projects/parity-project/serviceAccounts/{email}",
                        "email": email,
                        "projectId": "parity-project",
                    }
                    for email in emails
                ]
            }
        match = re.fullmatch(f"({NETWORKS}|{OBJECTS})(/[^/]+)?", request.path)
        if not match:
            return super().handle(request)
        if request.method == "POST":
            stored = json.loads(request.body)
            path = f"{request.path}/{stored.get('id') or stored['name']}"
            self.others[path] = stored
        elif request.path not in self.others:
            return 404, {"error": {"code": 404, "message": "not found"}}
        elif request.method == "GET":
            return 200, self.others[request.path]
        elif request.method == "PUT":
            stored = self.others[request.path] = json.loads(request.body)
        else:
            assert request.method == "DELETE"
            stored = self.others.pop(request.path)
        if match[1] == OBJECTS:
            return 200, stored
        stored |= {"id": "1", "selfLink": f"https://www.googleapis.com{NETWORKS}/{stored['name']}"}
        return 200, {"name": stored["name"], "status": "RUNNING" if stored["name"] == "slow" else "DONE"}
