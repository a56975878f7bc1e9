"""HTTP on loopback: requests in, replies out, and the ways in which a connection can go wrong."""

import enum
import http.server
import json
import socket
import struct
import threading
import urllib.parse
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from email.message import Message
from typing import Any


@dataclass
class Request:
    method: str
    path: str
    query: dict[str, str]
    headers: Message
    body: bytes
    target: str  # as sent: path and query, or a whole URL when the server is asked to be a proxy


@dataclass
class Reply:
    """A `bytes` body is sent as it is, anything else as JSON."""

    status: int
    body: Any = b""
    headers: Mapping[str, str] = field(default_factory=dict)


class Mishap(enum.Enum):
    """A failure below the level of HTTP statuses."""

    RESET_BEFORE = "the connection is reset and the request has no effect"
    RESET_AFTER = "the request takes effect, then the connection is reset"
    CUT_BODY = "the request takes effect, and the connection closes halfway through the body"
    HANG = "the request has no effect and is never answered"


Responder = Callable[[Request], tuple[Reply, Mishap | None]]


class Server(http.server.ThreadingHTTPServer):
    """Serves `respond` on a free loopback port until it is closed."""

    request_queue_size = 128

    def __init__(self, respond: Responder) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.respond = respond
        self.closed = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def close(self) -> None:
        self.closed.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request: object, client_address: object) -> None:
        """Stay silent: a provider that exits simply drops its connections."""


class _Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def answer(self) -> None:
        path, _, query = self.path.partition("?")
        parameters = dict(urllib.parse.parse_qsl(query))
        request = Request(self.command, urllib.parse.unquote(path), parameters, self.headers, self.body(), self.path)
        reply, mishap = self.server.respond(request)
        if mishap:
            self.close_connection = True
        if mishap is Mishap.HANG:
            self.server.closed.wait()
        elif mishap in (Mishap.RESET_BEFORE, Mishap.RESET_AFTER):
            # Closing with a zero linger time sends RST instead of FIN.
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
        else:
            self.send(reply, cut=mishap is Mishap.CUT_BODY)

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_CONNECT = answer

    def body(self) -> bytes:
        if self.headers.get("Transfer-Encoding", "").lower() != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = b""
        while size := int(self.rfile.readline().split(b";")[0], 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def send(self, reply: Reply, cut: bool) -> None:
        if isinstance(reply.body, bytes):
            payload, headers = reply.body, {}
        else:
            payload, headers = json.dumps(reply.body).encode(), {"Content-Type": "application/json"}
        self.send_response(reply.status)
        for name, value in {**headers, "Content-Length": str(len(payload)), **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        # HTTP gives these no body; one sent anyway would be read as the start of the next response.
        if self.command != "HEAD" and reply.status not in (204, 304):
            self.wfile.write(payload[: len(payload) // 2] if cut else payload)

    def log_message(self, *_: object) -> None:
        """Stay silent: the cloud keeps its own log."""
