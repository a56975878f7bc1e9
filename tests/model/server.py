"""Serves many stories' APIs on loopback, each under its own first path segment, and the CLI's state."""

import json
import sys
import threading
import traceback
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from api import PAGE_404, Api, Reply
from specs import Object


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, apis: dict[str, Api]) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.apis, self.url = apis, f"http://127.0.0.1:{self.server_port}/"
        self.state: Object = {}
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, *_: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a provider ends with its connections open
            traceback.print_exc()

    def answer(self, method: str, target: str, text: str) -> Reply:
        url = urlsplit(target)
        project, *path = url.path.strip("/").split("/")
        if project == "state":
            self.state = json.loads(text) if method == "POST" else self.state
            return 200, self.state
        if project not in self.apis:
            return PAGE_404
        try:
            return self.apis[project].handle(method, path, parse_qs(url.query).get("mask", [""])[0].split(","), text)
        except (AttributeError, KeyError, TypeError, ValueError):
            return 422, {"message": f"the body does not fit the spec: {traceback.format_exc(limit=-2)}"}


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def reply(self) -> None:
        text = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        status, body = self.server.answer(self.command, self.path, text)
        if not status:
            self.close_connection = True
            return
        payload = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if isinstance(body, bytes) else "application/json")
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = reply

    def log_message(self, *_: object) -> None:
        pass
