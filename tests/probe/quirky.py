"""A server with the habits of real ones. It is written apart from any spec, and no spec here knows its habits."""

import http.server
import json
import threading
from collections.abc import Callable
from typing import Any

TOKEN = "planted-provider-token"
ISSUED = "planted-issued-secret"


class Things:
    """A create is an upsert by name, an update merges, and an object that is not there answers 403."""

    def __init__(self) -> None:
        self.objects: dict[str, dict[str, Any]] = {}
        self.requests: list[tuple[str, str]] = []
        self.made = 0
        self.before_reply: Callable[[str], None] = lambda method: None

    def answer(self, method: str, key: str, body: dict[str, Any]) -> tuple[int, Any]:
        if not key:
            return (
                self.create(body) if method == "POST" else (200, [self.shown(thing) for thing in self.objects.values()])
            )
        if key not in self.objects:
            return 403, {"message": "no access"}
        if method == "DELETE":
            return 200, self.shown(self.objects.pop(key))
        return (200, self.shown(self.objects[key])) if method == "GET" else self.update(self.objects[key], body)

    def create(self, body: dict[str, Any]) -> tuple[int, Any]:
        if body.get("region", "north") not in ("north", "south"):
            return 422, {"message": f"no such region for the bearer of {TOKEN} with {body.get('password')}"}
        thing = next((thing for thing in self.objects.values() if thing["name"] == body["name"]), None)
        if thing is None:
            self.made += 1
            thing = self.objects[str(self.made)] = {
                "id": self.made,
                "size": 10,
                "units": ["a"],
                "revision": 0,
                "api_token": ISSUED,
            }
        thing |= {key: value for key, value in body.items() if key != "website"}
        return 201, self.shown(thing)

    def update(self, thing: dict[str, Any], body: dict[str, Any]) -> tuple[int, Any]:
        if any(body.get(key, thing.get(key)) != thing.get(key) for key in ("zone", "region")):
            return 422, {"message": f"it cannot move, says {TOKEN}"}
        # Null changes nothing, and so does "" for the owner.
        ignored = ("flavour",) if body.get("owner") else ("flavour", "owner")
        thing |= {key: value for key, value in body.items() if value is not None and key not in ignored}
        thing["revision"] += 1
        return 200, self.shown(thing)

    def shown(self, thing: dict[str, Any]) -> dict[str, Any]:
        shown = {key: value for key, value in thing.items() if key != "password"}
        respellings: dict[str, Callable[[Any], Any]] = {
            "email": str.lower,
            "tags": sorted,
            "webhook_secret": lambda secret: secret and "********",
            "labels": lambda labels: labels and labels | {"system/owner": "server"},
            "rules": lambda rules: rules and rules | {"checked": True},
        }
        return shown | {key: respell(shown[key]) for key, respell in respellings.items() if key in shown}


class Replacing(Things):
    """An update needs the name, and erases all that it leaves out."""

    def update(self, thing: dict[str, Any], body: dict[str, Any]) -> tuple[int, Any]:
        if "name" not in body:
            return 422, {"message": "name is required"}
        self.objects[str(thing["id"])] = body | {"id": thing["id"]}
        return 200, self.shown(self.objects[str(thing["id"])])


class Server(http.server.ThreadingHTTPServer):
    def __init__(self, things: Things) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.things, self.url = things, f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()


class Handler(http.server.BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def reply(self) -> None:
        things, text = self.server.things, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        things.requests.append((self.command, self.path))
        status, body = things.answer(
            self.command, self.path.removeprefix("/things").strip("/"), json.loads(text or "{}")
        )
        things.before_reply(self.command)
        payload = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = reply

    def log_message(self, format: str, *arguments: Any) -> None:
        pass
